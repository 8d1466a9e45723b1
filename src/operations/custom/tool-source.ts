import { asStringLiteral } from '../../common/notation';
import { withLf } from '../../common/text';
import { type Node, parseScript, PSEUDO_VARIABLES, type Span, walk } from '../../language';
import { withoutMark } from '../evaluation';

// The source that New Tool gives the person to edit. Their own text goes in as it is, or as a string literal.

export interface ToolArgument {
  name: string;
  type: 'string' | 'integer' | 'number' | 'boolean';
  /** A literal for the test to pass. */
  example: string;
  description?: string;
}

/** What a new tool does. */
export interface Handler {
  parameter: string;
  arguments: ToolArgument[];
  /** Temporaries and statements, indented for the block. */
  body: string;
  /** The text that it answers for the examples, if that is known. */
  answer?: string;
}

const INDENT = '\t\t\t';

/** A working tool to start from. */
export const GREETING: Handler = {
  parameter: 'args',
  arguments: [{ name: 'name', type: 'string', example: "'Pharo'", description: 'Whom to greet' }],
  body: `${INDENT}McpToolResult successText: 'Hello, ' , (args at: 'name')`,
  answer: 'Hello, Pharo',
};

/** Calls another tool of the image, always with these arguments. */
export function callHandler(tool: string, args: Record<string, unknown>): Handler {
  const body = `${INDENT}(McpServer default toolNamed: ${asStringLiteral(tool)}) executeWith: ${literalOf(args)}`;
  return { parameter: 'args', arguments: [], body };
}

function literalOf(json: unknown): string {
  if (typeof json === 'string') return asStringLiteral(json);
  if (typeof json === 'number' || typeof json === 'boolean') return String(json).replace('e+', 'e');
  if (Array.isArray(json)) return `{ ${json.map(literalOf).join('. ')} }`;
  if (typeof json !== 'object' || json === null) return 'nil';
  return dictionaryOf(Object.entries(json).map(([key, value]) => [key, literalOf(value)]));
}

function dictionaryOf(pairs: [key: string, source: string][]): string {
  return pairs.length === 0 ? 'Dictionary new' : `${associationsOf(pairs)} asDictionary`;
}

function associationsOf(pairs: [key: string, source: string][]): string {
  return `{ ${pairs.map(([key, source]) => `${asStringLiteral(key)} -> ${source}`).join('. ')} }`;
}

/** Code as it is typed in a Playground, where variables need no declaration. */
export class Script {
  private readonly text: string;
  private readonly body;
  private readonly nodes: Node[] = [];
  /** By each undeclared variable, whether it is read before it is assigned. */
  private readonly undeclared = new Map<string, boolean>();

  constructor(source: string) {
    this.text = withLf(withoutMark(source)).trim();
    const { body, problems } = parseScript(this.text);
    if (problems[0]) throw new Error(`This code has a syntax error: ${problems[0].message}`);
    if (body.statements.length === 0) throw new Error('There is no code to make a tool of.');
    this.body = body;
    walk(body, (node) => void this.nodes.push(node));
    this.findUndeclared();
  }

  /** The variables whose values come from outside it. */
  get inputs(): string[] {
    return [...this.undeclared].flatMap(([name, isInput]) => (isInput ? name : []));
  }

  /** A handler that takes `inputs` as arguments, and answers the script's value as text. */
  asHandler(inputs: ToolArgument[]): Handler {
    const names = new Set(this.nodes.flatMap((node) => (node.kind === 'variable' ? node.name : [])));
    const parameter = unusedName('args', (name) => names.has(name));
    const temporaries = [...this.body.temporaries.map(({ name }) => name), ...this.undeclared.keys()];
    const lines = [
      ...(temporaries.length > 0 ? [`| ${temporaries.join(' ')} |`] : []),
      ...inputs.map(({ name }) => `${name} := ${parameter} at: ${asStringLiteral(name)}.`),
      this.statements(),
    ];
    return { parameter, arguments: inputs, body: lines.map((line) => INDENT + line).join('\n') };
  }

  private findUndeclared(): void {
    const scopes = this.nodes.flatMap((node) => {
      const declared =
        node.kind === 'block' ? node.parameters : node.kind === 'sequence' ? node.temporaries : [];
      const span = node === this.body ? { start: 0, end: Infinity } : node;
      return declared.map(({ name, start }) => ({ name, start: Math.min(start, span.start), end: span.end }));
    });
    const targets = new Map(
      this.nodes.flatMap((node) => (node.kind === 'assignment' ? [[node.variable, node.end] as const] : [])),
    );
    // An assignment takes effect at its end: `n := 2 * n` reads `n` first.
    const uses = this.nodes
      .filter((node) => node.kind === 'variable')
      .map((node) => ({ ...node, isRead: !targets.has(node), at: targets.get(node) ?? node.start }))
      .sort((a, b) => a.at - b.at);
    for (const { name, start, isRead } of uses) {
      const isDeclared = scopes.some((each) => each.name === name && each.start <= start && start < each.end);
      if (isDeclared || PSEUDO_VARIABLES.has(name) || /^\p{Lu}/u.test(name)) continue;
      if (!this.undeclared.has(name)) this.undeclared.set(name, isRead);
    }
  }

  /** The text without its temporaries, with each value that it answers made a result. */
  private statements(): string {
    const { text, body } = this;
    const edits: (Span & { text: string })[] = [];
    const insert = (at: number, added: string) => edits.push({ start: at, end: at, text: added });
    const answer = (value: Node, start: number, end: number) => {
      const isTight = value.kind === 'variable' || value.kind === 'literal';
      insert(start, `McpToolResult successText: ${isTight ? '' : '('}`);
      insert(end, `${isTight ? '' : ')'} asString`);
    };
    const last = body.statements.at(-1)!;
    const blank = blankedOf(text, this.nodes);
    const bars = /^\s*\|[^|]*\|/.exec(blank)?.[0] ?? '';
    if (bars) edits.push({ start: blank.indexOf('|'), end: bars.length, text: '' });
    // A node's span leaves out the parentheses around it.
    const before = (at: number) => at - /(?:\([\s(]*)?$/.exec(blank.slice(0, at))![0].length;
    const after = (at: number) => at + /^(?:[\s)]*\))?/.exec(blank.slice(at))![0].length;
    if (last.kind !== 'return') answer(last, before(last.start), after(last.end));
    for (const node of this.nodes)
      if (node.kind === 'return') answer(node.value, before(node.value.start), after(node.value.end));
    // Line ends inside a literal are data, and are not indented.
    for (const { index } of blank.matchAll(/\n/g))
      if (index >= bars.length) edits.push({ start: index, end: index + 1, text: `\n${INDENT}` });
    return edits
      .sort((a, b) => b.start - a.start || b.end - a.end)
      .reduce((result, edit) => result.slice(0, edit.start) + edit.text + result.slice(edit.end), text)
      .trim();
  }
}

/** The text with `x` for each character of a literal and a space for each of a comment, which leaves the punctuation. */
function blankedOf(text: string, nodes: Node[]): string {
  const characters = text.split('');
  for (const node of nodes) if (node.kind === 'literal') characters.fill('x', node.start, node.end);
  return characters.join('').replace(/"[^"]*"/g, (comment) => comment.replace(/[^\n]/g, ' '));
}

/** `name`, or else the first of `name2`, `name3`… that is free. */
export function unusedName(name: string, isTaken: (name: string) => boolean): string {
  let candidate = name;
  for (let number = 2; isTaken(candidate); number++) candidate = `${name}${number}`;
  return candidate;
}

export function toolMethod(selector: string, name: string, description: string, handler: Handler): string {
  const properties = handler.arguments.map(({ name, type, description }): [string, string] => [
    name,
    description ? `(McpSchema ${type}: ${asStringLiteral(description)})` : `McpSchema ${type}`,
  ]);
  const required = properties.map(([key]) => asStringLiteral(key)).join(' ');
  const schema = `\t\tinputSchema: (McpSchema\n${INDENT}object: ${associationsOf(properties)}\n${INDENT}required: #( ${required} ))`;
  return [
    selector,
    '\t<mcpTool>',
    '\t^ McpTool',
    `\t\tname: ${asStringLiteral(name)}`,
    `\t\tdescription: ${asStringLiteral(description)}`,
    ...(properties.length > 0 ? [schema] : []),
    `\t\thandler: [ :${handler.parameter} |`,
    `${handler.body} ]`,
  ].join('\n');
}

export function testMethod(
  selector: string,
  toolClass: string,
  toolSelector: string,
  handler: Handler,
): string {
  const examples = dictionaryOf(handler.arguments.map(({ name, example }) => [name, example]));
  return [
    selector,
    '',
    '\t| result |',
    `\tresult := ${toolClass} ${toolSelector} executeWith: ${examples}.`,
    '\tself deny: result isError.',
    handler.answer === undefined
      ? '\tself denyEmpty: result content'
      : `\tself assert: result content first text equals: ${asStringLiteral(handler.answer)}`,
  ].join('\n');
}
