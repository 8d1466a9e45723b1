import {
  byOwnerAndName,
  type ClassEntry,
  classVariables,
  type CodeBase,
  instanceSideOf,
  isClassSide,
  lineAround,
  literalPattern,
  type MethodEntry,
  nearestNames,
  type PackageEntry,
  referringLine,
  sendingLine,
} from '../../code';
import { byText } from '../../common/text';
import type { Backend } from '../backend';
import { bareName, isPattern, nameMatcher } from '../names';
import { askCode, checkClass, packagesNamed, type Sourced } from './queries';

/** `package` is a package's name, or a pattern with `*`. */
export interface Scope {
  package?: string;
}

/** The user's own code first. `nearest` has real names if the one asked for is unknown. */
export interface Found {
  methods: readonly MethodEntry[];
  nearest: string[];
  /** The code in one of them that was asked for. It is worked out only for those that are shown. */
  lineOf?: (method: MethodEntry) => string;
}

/** The selector may have `*` wildcards. `className` holds the search to that class and those below it. */
export type SelectorQuery = Scope & { selector: string; className?: string };

export function listPackages(backend: Backend, pattern = ''): Promise<Sourced<PackageEntry[]>> {
  const matches = nameMatcher(pattern);
  return askCode(backend, (base) =>
    base
      .packages()
      .filter(({ name }) => name && matches(name))
      .sort((a, b) => Number(b.isOwn) - Number(a.isOwn) || byText(a.name, b.name)),
  );
}

/** What the image has yet to load. A workspace that cannot be read has none. */
export async function packagesOnlyInFiles({ code }: Backend, pattern = ''): Promise<string[]> {
  const matches = nameMatcher(pattern);
  const loaded = new Set((await code.image())?.packageNames());
  const files = await code.files().catch(() => undefined);
  return [...(files?.packageNames() ?? [])]
    .filter((name) => name && matches(name) && !loaded.has(name))
    .sort(byText);
}

export function searchClasses(
  backend: Backend,
  query: Scope & { pattern: string },
): Promise<Sourced<{ classes: ClassEntry[]; nearest: string[] }>> {
  const matches = nameMatcher(query.pattern);
  const wanted = bareName(query.pattern);
  return askCode(backend, (base) => {
    const inScope = packageMatcher(base, query);
    const rank = (entry: ClassEntry) =>
      entry.name === wanted ? 0 : base.isOwnPackage(entry.package) ? 1 : 2;
    const classes = [...base.classes()]
      .filter((each) => matches(each.name) && inScope(each.package))
      .map((entry) => ({ entry, rank: rank(entry) }))
      .sort((a, b) => a.rank - b.rank || byText(a.entry.name, b.entry.name))
      .map(({ entry }) => entry);
    return {
      classes,
      nearest: classes.length > 0 || base.classNamed(wanted) ? [] : nearestNames(wanted, base.classNames()),
    };
  });
}

export function findImplementors(backend: Backend, query: SelectorQuery): Promise<Sourced<Found>> {
  return askCode(backend, (base) => bySelector(base, 'implementors', query));
}

export function findSenders(backend: Backend, query: SelectorQuery): Promise<Sourced<Found>> {
  return askCode(backend, (base) => {
    const { selectors, ...rest } = bySelector(base, 'senders', query);
    const lineOf = (method: MethodEntry) => {
      const { sends, symbols } = method.summary;
      const isWanted = (each: string) => selectors.has(each);
      return sendingLine(method, sends.find(isWanted) ?? symbols.find(isWanted) ?? '');
    };
    return { ...rest, lineOf };
  });
}

/** With `className`, only the methods of its hierarchy count: many classes have a variable called `name`. */
export function findReferences(
  backend: Backend,
  query: Scope & { name: string; className?: string },
): Promise<Sourced<Found>> {
  const name = instanceSideOf(bareName(query.name));
  return askCode(backend, (base) => {
    const owner =
      query.className === undefined ? undefined : instanceSideOf(checkClass(base, query.className));
    const isRelated = (other: string) =>
      owner === undefined || base.behaviorsOf(other).has(owner) || base.behaviorsOf(owner).has(other);
    const all = base.sorted('references', name).filter((each) => isRelated(instanceSideOf(each.className)));
    const names = () =>
      owner ? classVariables(owner, [base]).byName.keys() : [...base.classNames(), ...base.globals];
    return {
      methods: inPackages(base, query, all),
      nearest: all.length > 0 ? [] : nearestNames(name, names()).filter((each) => each !== name),
      lineOf: (method) => referringLine(method, name),
    };
  });
}

/** `senders` is set if the text is a known selector of several keywords, which stand apart where it is sent. */
export function searchSource(
  backend: Backend,
  query: Scope & { text: string; matchCase?: boolean },
): Promise<Sourced<Found & { senders?: { selector: string; count: number } }>> {
  const { text, matchCase } = query;
  const selector = selectorOf(text);
  return askCode(backend, (base) => {
    const pattern = literalPattern(text, matchCase);
    const isSelector =
      /^([\p{L}\d_]+:){2,}$/u.test(selector) &&
      base.senderCount(selector) + base.implementors(selector).length > 0;
    return {
      methods: inPackages(base, query, base.search(text, matchCase).sort(byOwnerAndName)),
      nearest: [],
      lineOf({ source }) {
        const start = Math.max(source.search(pattern), 0);
        return lineAround(source, { start, end: start });
      },
      senders: isSelector
        ? { selector, count: inPackages(base, query, base.senders(selector)).length }
        : undefined,
    };
  });
}

function bySelector(
  base: CodeBase,
  kind: 'implementors' | 'senders',
  query: SelectorQuery,
): Found & { selectors: Set<string> } {
  const wanted = selectorOf(query.selector);
  const selectors = isPattern(wanted)
    ? [...(kind === 'senders' ? base.sentSelectors() : base.selectors())].filter(nameMatcher(wanted))
    : [wanted];
  const all = isPattern(wanted)
    ? [...new Set(selectors.flatMap((each) => base[kind](each)))].sort(byOwnerAndName)
    : base.sorted(kind, wanted);
  const isUnknown = all.length === 0 && base.implementors(wanted).length === 0;
  return {
    methods: inPackages(base, query, inHierarchy(base, query.className, all)),
    nearest: isUnknown ? nearestNames(wanted, base.selectors()) : [],
    selectors: new Set(selectors),
  };
}

/** Takes `Point>>#x` for `x` too. */
function selectorOf(text: string): string {
  return bareName(text.replace(/^\s*\p{Lu}[\p{L}\d_]*( class)?\s*>>(?=\s*\S)/u, ''));
}

/** `Point` stands for both sides, and `Point class` for the class side alone. */
function inHierarchy(
  base: CodeBase,
  className: string | undefined,
  methods: readonly MethodEntry[],
): readonly MethodEntry[] {
  if (className === undefined) return methods;
  const name = bareName(className);
  // The files may have subclasses of a class that only Pharo has.
  const root = base.subclassesOf(name).length > 0 ? name : checkClass(base, name);
  const names = base.hierarchyOf(root);
  return methods.filter(
    (each) =>
      names.has(instanceSideOf(each.className)) && (!isClassSide(root) || isClassSide(each.className)),
  );
}

function inPackages(base: CodeBase, scope: Scope, methods: readonly MethodEntry[]): readonly MethodEntry[] {
  if (!scope.package) return methods;
  const inScope = packageMatcher(base, scope);
  return methods.filter((each) => inScope(each.package));
}

export function packageMatcher(base: CodeBase, scope: Scope): (name: string) => boolean {
  if (!scope.package) return () => true;
  const chosen = new Set(packagesNamed(base, scope.package));
  return (name) => chosen.has(name);
}
