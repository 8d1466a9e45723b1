import { classSideOf, type CodeBase, describeClass, instanceSideOf, type MethodEntry } from '../../code';
import { byText } from '../../common/text';
import type { Backend } from '../backend';
import { bareName } from '../names';
import { askCode, checkClass, checkPackage, noSuch, type Sourced } from './queries';

/** The class, method or package that was asked for does not exist. */
export class UnknownName extends Error {}

export interface ClassExcerpt {
  name: string;
  /** Absent for a class that the files only extend. */
  definition?: string;
  comment: string;
  /** The class side first, then by protocol, with extensions last. */
  methods: MethodEntry[];
}

export interface PackageExcerpt {
  name: string;
  classes: { name: string; superclass: string | null; comment: string }[];
  extensions: MethodEntry[];
}

export interface TestExcerpt {
  className: string;
  /** The tests, with `setUp` and `tearDown`. */
  tests: MethodEntry[];
  /** What they seem to run, judging by selectors and class names. Nearest first. */
  reached: MethodEntry[];
}

const MAX_REACHED_METHODS = 60;

/** A class, and the test class that is named after it, if there is one. */
export function classExcerpt(
  backend: Backend,
  className: string,
): Promise<Sourced<ClassExcerpt & { tests?: ClassExcerpt }>> {
  return askCode(backend, (base) => {
    const name = instanceSideOf(known(() => checkClass(base, className)));
    const tests = [`${name}Test`, `${name}Tests`].find((each) => base.classNamed(each));
    return { ...excerptOf(base, name), tests: tests === undefined ? undefined : excerptOf(base, tests) };
  });
}

/** Finds an inherited method too. */
export function methodExcerpt(
  backend: Backend,
  className: string,
  selector: string,
): Promise<Sourced<MethodEntry>> {
  return askCode(backend, (base) => known(() => methodOf(base, checkClass(base, className), selector)));
}

export function packageExcerpt(backend: Backend, packageName: string): Promise<Sourced<PackageExcerpt>> {
  return askCode(backend, (base) =>
    packageExcerptOf(
      base,
      known(() => checkPackage(base, packageName)),
    ),
  );
}

export function packageExcerptOf(base: CodeBase, name: string): PackageExcerpt {
  return {
    name,
    classes: [...base.classes()]
      .filter((each) => each.package === name)
      .map((each) => ({ name: each.name, superclass: each.superclass, comment: base.commentOf(each.name) }))
      .sort((a, b) => byText(a.name, b.name)),
    extensions: [...base.methods()]
      .filter((each) => each.package === name && base.classNamed(each.className)?.package !== name)
      .sort((a, b) => byText(a.className, b.className) || byText(a.selector, b.selector)),
  };
}

/** One test, or all of a class. Runs nothing. */
export function testExcerpt(
  backend: Backend,
  testClass: string,
  selector?: string,
): Promise<Sourced<TestExcerpt>> {
  return askCode(backend, (base) => {
    const className = instanceSideOf(known(() => checkClass(base, testClass)));
    const selectors = selector ? [selector] : testSelectorsOf(base, className);
    if (selectors.length === 0) throw new UnknownName(`${className} has no tests.`);
    const asked = selectors.map((each) => known(() => methodOf(base, className, each)));
    const fixture = ['setUp', 'tearDown']
      .flatMap((each) => base.lookup(className, each) ?? [])
      .filter((each) => each.isOwn || each.className === className);
    const tests = [...new Set([...asked, ...fixture])];
    return { className, tests, reached: reachedFrom(base, className, tests) };
  });
}

export function selectorsOf(base: CodeBase, className: string): string[] {
  const methods = [...base.behaviorsOf(className)].flatMap((each) => base.methodsOf(each));
  return [...new Set(methods.map((each) => each.selector))];
}

/** Inherited ones too, but not what `TestCase` itself has, such as `testSelector`. */
export function testSelectorsOf(base: CodeBase, className: string): string[] {
  const isTest = (selector: string) => /^test\w*$/.test(selector) && !base.lookup('TestCase', selector);
  return selectorsOf(base, className).filter(isTest).sort();
}

function known<Value>(lookUp: () => Value): Value {
  try {
    return lookUp();
  } catch (cause) {
    throw new UnknownName((cause as Error).message, { cause });
  }
}

export function methodOf(base: CodeBase, className: string, text: string): MethodEntry {
  const selector = bareName(text);
  const method = base.lookup(className, selector);
  if (!method) throw noSuch(base, `method in ${className}`, selector, selectorsOf(base, className));
  return method;
}

export function excerptOf(base: CodeBase, name: string): ClassExcerpt {
  const entry = base.classNamed(name);
  const inOrder = (a: MethodEntry, b: MethodEntry) =>
    Number(isExtension(a)) - Number(isExtension(b)) ||
    byText(a.protocol, b.protocol) ||
    byText(a.selector, b.selector);
  return {
    name,
    definition: entry && describeClass(entry),
    comment: base.commentOf(name),
    methods: [classSideOf(name), name].flatMap((side) => base.methodsOf(side).sort(inOrder)),
  };
}

function isExtension(method: MethodEntry): boolean {
  return method.protocol.startsWith('*');
}

/** Follows sends into the classes that the code names. From the user's tests, it stays in the user's code. */
function reachedFrom(base: CodeBase, testClass: string, tests: MethodEntry[]): MethodEntry[] {
  const staysInOwnCode = tests.some((each) => each.isOwn);
  const found = new Set(tests);
  const classes = new Set<string>();
  const addClass = (name: string) => {
    for (const each of staysInOwnCode ? base.behaviorsOf(name) : [name]) classes.add(each);
  };
  const belongs = (method: MethodEntry) =>
    (method.isOwn || !staysInOwnCode) &&
    (classes.has(instanceSideOf(method.className)) || (method.isOwn && isExtension(method)));

  addClass(testClass);
  addClass(testClass.replace(/Tests?$/, ''));
  const most = tests.length + MAX_REACHED_METHODS;
  for (let size = 0; size < found.size && found.size < most;) {
    size = found.size;
    const summaries = Array.from(found, (each) => each.summary);
    for (const name of summaries.flatMap((each) => each.variables)) if (base.classNamed(name)) addClass(name);
    const sends = new Set(summaries.flatMap((each) => [...each.sends, ...each.symbols]));
    if (sends.has('new')) sends.add('initialize');
    if (sends.has('printString')) sends.add('printOn:');
    for (const selector of sends)
      for (const each of base.implementors(selector).filter(belongs)) found.add(each);
  }
  return [...found].slice(tests.length, most);
}
