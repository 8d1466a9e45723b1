import { type ClassDefinition, describeClass } from '../../code';
import { type MessageNode, type Node, parseScript, type Problem, slotName, type Span } from '../../language';
import type { ClassParts } from '../../operations';

/** Why a text was not saved, with the places to mark. */
export class Refusal extends Error {
  constructor(readonly problems: Problem[]) {
    super(problems[0]?.message);
  }
}

export interface DefinitionEdit {
  name: string;
  parts: ClassParts;
  /** The variables that the class has and the text lacks. */
  dropped: string[];
}

const KEYWORDS = ['layout:', 'traits:', 'slots:', 'sharedVariables:', 'sharedPools:', 'tag:', 'package:'];
const SHAPE = "A definition reads: Object << #Name slots: { #a. #b }; package: 'Name'";
const EVALUATE = 'Evaluate the definition and send it install instead.';

/**
 * Reads a fluid class definition as data: nothing in it is evaluated. What `defineClass` cannot express must be
 * as the class has it already.
 */
export function readDefinition(
  text: string,
  find: (name: string) => ClassDefinition | undefined,
): DefinitionEdit {
  const now = new Definition(text);
  const old = find(now.name);
  const was = old && new Definition(describeClass(old));
  const isSame = (key: string) => now.sourceOf(key) === (was?.sourceOf(key) ?? '');

  for (const key of ['layout:', 'sharedPools:']) {
    if (!isSame(key)) refuse(now.placeOf(key), `Saving cannot change ${key} ${EVALUATE}`);
  }
  const home = now.string('package:');
  if (!home) refuse(now.placeOf('package:'), "A class needs a package, as in package: 'Name'.");
  const variables = {
    slots: now.variables('slots:', old?.slots),
    classSlots: now.variables('class slots:', old?.classSlots),
    classVariables: now.variables('sharedVariables:', old?.classVariables),
  };
  return {
    name: now.name,
    parts: {
      ...variables,
      superclass: now.superclass === was?.superclass ? undefined : now.superclass,
      traits: isSame('traits:') ? undefined : now.traits(),
      package: home,
      tag: now.string('tag:'),
    },
    dropped: (['slots', 'classSlots', 'classVariables'] as const).flatMap((key) =>
      (old?.[key] ?? []).map(slotName).filter((name) => !variables[key].includes(name)),
    ),
  };
}

class Definition {
  readonly name: string;
  readonly superclass: string;
  private readonly head: Span;
  /** By keyword, with `class ` before those of the class side. */
  private readonly values = new Map<string, Node>();

  constructor(private readonly text: string) {
    const { body, problems } = parseScript(text);
    if (problems.length > 0) throw new Refusal(problems);
    const [first, second, third] = body.statements;
    if (!first || third) refuse(third ?? body, SHAPE);
    const head = (this.head = this.readSide(first, '', KEYWORDS));
    const [name] = head.arguments;
    if (!head.receiver || name?.kind !== 'literal' || name.type !== 'symbol') refuse(head, SHAPE);
    this.name = name.value;
    this.superclass = this.slice(head.receiver);
    if (head.receiver.kind !== 'variable' && this.superclass !== 'nil') refuse(head.receiver, SHAPE);
    if (!second) return;
    const side = this.readSide(second, 'class ', ['slots:']).arguments[0] ?? second;
    if (![`${this.name} class`, `${this.name} classTrait`].includes(this.slice(side))) {
      refuse(side, `Only the class side of ${this.name} can follow its definition.`);
    }
  }

  placeOf(key: string): Span {
    return this.values.get(key) ?? this.head;
  }

  /** Empty where the part says nothing. */
  sourceOf(key: string): string {
    const node = this.values.get(key);
    return node ? this.slice(node).replace(/^(\{ ?\}|FixedLayout)$/, '') : '';
  }

  string(key: string): string {
    const node = this.values.get(key);
    if (!node) return '';
    if (node.kind !== 'literal' || !['string', 'symbol'].includes(node.type))
      refuse(node, `${key} takes a string.`);
    return node.value;
  }

  variables(key: string, known: string[] = []): string[] {
    const node = this.values.get(key);
    if (!node) return [];
    const elements = node.kind === 'array' || node.kind === 'literal' ? node.elements : undefined;
    if (!elements) refuse(node, 'Variables are listed as { #a. #b }.');
    const special = known.filter((each) => each.startsWith('#')).map(squeeze);
    return elements.map((each) => {
      if (special.includes(this.slice(each))) return slotName(this.slice(each));
      if (each.kind === 'variable') refuse(each, `Write #${each.name}.`);
      const isPlain = each.kind === 'literal' && each.type === 'symbol';
      if (isPlain && !special.map(slotName).includes(each.value)) return each.value;
      return refuse(each, `Saving takes plain names, and keeps special variables as they are. ${EVALUATE}`);
    });
  }

  traits(): string[] {
    const names = (node: Node): string[] => {
      if (node.kind === 'variable') return [node.name];
      if (node.kind === 'array') return node.elements.flatMap(names);
      if (node.kind === 'message' && node.selector === '+' && node.receiver) {
        return [node.receiver, ...node.arguments].flatMap(names);
      }
      return refuse(node, `Saving takes traits as TOne + TOther. ${EVALUATE}`);
    };
    const node = this.values.get('traits:');
    return node ? names(node) : [];
  }

  /** Answers the `<<` message. */
  private readSide(statement: Node, prefix: string, keywords: string[]): MessageNode {
    const isKeyword = statement.kind === 'message' && statement.selector !== '<<';
    const messages = statement.kind === 'cascade' ? statement.messages : isKeyword ? [statement] : [];
    const head = statement.kind === 'cascade' || isKeyword ? statement.receiver : statement;
    if (head?.kind !== 'message' || head.selector !== '<<') refuse(statement, SHAPE);
    for (const message of messages) {
      const { selector, arguments: values, selectorParts } = message;
      const place = selectorParts[0] ?? message;
      if (!values[0] || !keywords.includes(selector)) {
        refuse(place, `${selector} is not one of ${keywords.join(' ')} Put a semicolon between parts.`);
      }
      if (this.values.has(prefix + selector)) refuse(place, `${selector} is given twice.`);
      this.values.set(prefix + selector, values[0]);
    }
    return head;
  }

  private slice({ start, end }: Span): string {
    return squeeze(this.text.slice(start, end));
  }
}

const squeeze = (text: string) => text.replace(/\s+/g, ' ');

export function refuse({ start, end }: Span, message: string): never {
  throw new Refusal([{ message, span: { start, end } }]);
}
