import { classSideOf, type ClassEntry, type CodeBase, type MethodEntry } from '../../code';
import type { Knowledge } from '../../lsp/knowledge';

export interface FoundClass {
  entry: ClassEntry;
  /** Sorted by selector. An inherited test's method is in a superclass or a trait. */
  tests: { selector: string; method: MethodEntry }[];
}

const ROOT = 'TestCase';

export const isTestSelector = (selector: string): boolean => /^test[^:]*$/.test(selector);

/** The test classes of the workspace's files, and the user's own in the image, sorted by name. */
export function findTestClasses(known: Knowledge): FoundClass[] {
  const names = new Set(Array.from(known.files?.classes() ?? [], ({ name }) => name));
  if (known.image) for (const name of ownTestClasses(known.image)) names.add(name);
  return [...names].sort().flatMap((name) => findTestClass(known, name) ?? []);
}

/** Follows SUnit's rules as far as they can be read from source. At a run, the image has the last word. */
export function findTestClass(known: Knowledge, name: string): FoundClass | undefined {
  const entry = known.classNamed(name);
  if (!entry || !isTestCase(known, name) || isAbstract(known, name)) return undefined;
  const chain = known.chain(name);
  const sources = inheritsTests(known, name) ? chain : [name];
  const selectors = new Set(sources.flatMap((each) => selectorsOf(known, each)));
  const tests = [...selectors].sort().flatMap((selector) => {
    const method = known.lookup(name, selector);
    return method ? { selector, method } : [];
  });
  return tests.length > 0 ? { entry, tests } : undefined;
}

function ownTestClasses(image: CodeBase): string[] {
  const names = new Set([ROOT]);
  for (const name of names) for (const subclass of image.subclassesOf(name)) names.add(subclass);
  return [...names].filter(
    (name) =>
      image.isOwnPackage(image.classNamed(name)?.package ?? '') ||
      image.methodsOf(name).some(({ isOwn, selector }) => isOwn && isTestSelector(selector)),
  );
}

/** Where the superclasses lead out of what is known, the last one's name decides. */
function isTestCase(known: Knowledge, name: string): boolean {
  const superclasses = known.chain(name).slice(1);
  const last = superclasses.at(-1) ?? '';
  return superclasses.includes(ROOT) || (!known.classNamed(last) && /Test(Case|s)?$/.test(last));
}

/** Understands `^ true`, and a comparison of the receiver or its name with this class. */
function isAbstract(known: Knowledge, name: string): boolean {
  if (name === ROOT) return true;
  const code = classMethodCode(known, name, 'isAbstract');
  const words: string[] = code.match(/[\p{L}\p{N}_]+/gu) ?? [];
  return constantOf(code) ?? (words.includes(name) && !/~[=~]/.test(code));
}

function inheritsTests(known: Knowledge, name: string): boolean {
  const [, superclass = ROOT] = known.chain(name);
  return (
    constantOf(classMethodCode(known, name, 'shouldInheritSelectors')) ??
    (isAbstract(known, superclass) || selectorsOf(known, name).length === 0)
  );
}

/** Without its comments. Empty if no known class has it. */
function classMethodCode(known: Knowledge, name: string, selector: string): string {
  const methods = known
    .chain(name)
    .map((each) => known.first((base) => base.ownMethod(classSideOf(each), selector)));
  return methods.find(Boolean)?.source.replace(/"[^"]*"/g, '') ?? '';
}

function constantOf(code: string): boolean | undefined {
  const word = /^\w+\s*\^\s*(true|false)[\s.]*$/.exec(code)?.[1];
  return word === undefined ? undefined : word === 'true';
}

/** The class's own test selectors, with those of its traits. */
function selectorsOf(known: Knowledge, name: string): string[] {
  const holders = new Set([name]);
  for (const holder of holders) {
    for (const base of known.bases) for (const trait of base.traitsOf(holder)) holders.add(trait.name);
  }
  return [...holders]
    .flatMap((holder) => known.methods((base) => base.methodsOf(holder)))
    .map(({ selector }) => selector)
    .filter(isTestSelector);
}
