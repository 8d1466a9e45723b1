import { classSideOf, type CodeBase } from '../../code';
import type { MethodSummary } from '../../image/protocol';
import type { Backend } from '../backend';
import type { CallContext } from '../call';
import { compileMethods, defineClass } from '../editing';
import { evaluate } from '../evaluation';
import { undoChanges } from '../history/change-sets';
import { type Handler, Script, testMethod, type ToolArgument, toolMethod, unusedName } from './tool-source';

export { callHandler, GREETING, type Handler } from './tool-source';

export interface NewTool {
  name: string;
  description: string;
  package: string;
  handler: Handler;
}

const MAX_EXPRESSION_LENGTH = 20_000;
const MAX_EXAMPLE_LENGTH = 1000;

const ARGUMENT_TYPES: [className: RegExp, type: ToolArgument['type']][] = [
  [/^(Byte|Wide)String$/, 'string'],
  [/^(Small|LargePositive|LargeNegative)Integer$/, 'integer'],
  [/^(Small|Boxed)Float64$/, 'number'],
  [/^(True|False)$/, 'boolean'],
];

/** The expression is not run. Each variable that it takes from the workspace becomes an argument of its value's type. */
export async function expressionHandler(
  { image }: Backend,
  expression: string,
  context: CallContext,
): Promise<Handler> {
  if (expression.length > MAX_EXPRESSION_LENGTH)
    throw new Error('A tool can be made of at most 20,000 characters of code. Move some into methods.');
  const script = new Script(expression);
  const inputs: ToolArgument[] = [];
  for (const name of script.inputs) {
    const request = { source: name, mode: 'print', maxCharacters: MAX_EXAMPLE_LENGTH } as const;
    const { value } = await evaluate(image, request, context);
    const type = ARGUMENT_TYPES.find(([className]) => className.test(value?.className ?? ''))?.[1];
    if (!value?.text || !type) {
      throw new Error(
        `The variable ${name} would be an argument of the tool, so it must hold a string, a number or a boolean. Give it one, or include the code that assigns it.`,
      );
    }
    inputs.push({ name, type, example: value.cut ? "'text'" : value.text });
  }
  return script.asHandler(inputs);
}

/** Writes the `<mcpTool>` method and its test, and their classes if need be. If it fails, none is left. */
export async function createTool(
  backend: Backend,
  base: CodeBase,
  { name, description, package: home, handler }: NewTool,
  context: CallContext,
): Promise<{ method: MethodSummary; test: MethodSummary }> {
  const packages = new Set(base.packageNames());
  const testHome = packages.has(`${home}Tests`) ? `${home}Tests` : `${home}-Tests`;
  const classIn = (wanted: string, owner: string) =>
    unusedName(wanted, (each) => base.isGlobal(each) && base.classNamed(each)?.package !== owner);
  const toolClass = classIn(
    `${upperCamel(home)
      .replace(/Tools$/, '')
      .replace(/^(?!\p{Lu})/u, 'My')}Tools`,
    home,
  );
  const testClass = classIn(`${toolClass}Test`, testHome);
  const selectorIn = (className: string, wanted: string) => ({
    className,
    selector: unusedName(wanted, (each) => base.lookup(className, each) !== undefined),
  });
  const stem = upperCamel(name).replace(/^(?![A-Z])/, 'My');
  const method = selectorIn(classSideOf(toolClass), `${stem[0]!.toLowerCase()}${stem.slice(1)}Tool`);
  const test = selectorIn(testClass, `test${stem}`);

  const classes = [
    { name: toolClass, package: home, comment: 'Each of my class-side <mcpTool> methods answers a tool.' },
    { name: testClass, package: testHome, superclass: 'TestCase', comment: `I test ${toolClass}.` },
  ];
  const edits = [
    { ...method, protocol: 'tools', source: toolMethod(method.selector, name, description, handler) },
    { ...test, protocol: 'tests', source: testMethod(test.selector, toolClass, method.selector, handler) },
  ].map(({ selector, ...edit }) => ({
    ...edit,
    replaces: { className: edit.className, selector, source: null },
  }));
  const defined: number[] = [];
  try {
    for (const { name: className, ...parts } of classes) {
      if (base.classNamed(className)) continue;
      const { changeSet } = await defineClass(backend, className, parts, context);
      if (changeSet !== undefined) defined.unshift(changeSet);
    }
    const [problem] = (await compileMethods(backend, edits, context)).problems;
    if (problem) throw new Error(`The tool was not made: ${problem.message}`);
  } catch (error) {
    for (const id of defined) await undoChanges(backend, id, context);
    throw error;
  }
  return { method, test };
}

function upperCamel(text: string): string {
  return (text.match(/[\p{L}\p{N}]+/gu) ?? [])
    .map((word) => word.replace(/^./u, (first) => first.toUpperCase()))
    .join('');
}
