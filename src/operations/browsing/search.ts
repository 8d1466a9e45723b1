import {
  type ClassEntry,
  classVariables,
  type CodeBase,
  instanceSideOf,
  literalPattern,
  type MethodEntry,
  nearestNames,
  type PackageEntry,
} from '../../code';
import { byText } from '../../common/text';
import type { Backend } from '../backend';
import { bareName, nameMatcher } from '../names';
import { askCode, checkClass, noSuch, type Sourced } from './queries';

/** `package` is a package's name, or a pattern with `*`. */
export interface Scope {
  package?: string;
}

/** The user's own code first. `nearest` has real names if the one asked for is unknown. */
export interface Found {
  methods: MethodEntry[];
  nearest: string[];
}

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

export function findImplementors(
  backend: Backend,
  query: Scope & { selector: string },
): Promise<Sourced<Found>> {
  const selector = selectorOf(query.selector);
  return askCode(backend, (base) =>
    found(base, query, base.implementors(selector), () => nearSelectors(base, selector)),
  );
}

export function findSenders(backend: Backend, query: Scope & { selector: string }): Promise<Sourced<Found>> {
  const selector = selectorOf(query.selector);
  return askCode(backend, (base) =>
    found(base, query, base.senders(selector), () => nearSelectors(base, selector)),
  );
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
    const methods = base.references(name).filter((each) => isRelated(instanceSideOf(each.className)));
    const names = () =>
      owner ? classVariables(owner, [base]).byName.keys() : [...base.classNames(), ...base.globals];
    return found(base, query, methods, () => nearestNames(name, names()).filter((each) => each !== name));
  });
}

export function searchSource(
  backend: Backend,
  query: Scope & { text: string; matchCase?: boolean },
): Promise<Sourced<Found>> {
  return askCode(backend, (base) => found(base, query, base.search(query.text, query.matchCase), () => []));
}

/** The line of a method where the text first stands, cut around it. */
export function lineWith(method: MethodEntry, text: string, matchCase?: boolean): string {
  const { source } = method;
  const at = Math.max(source.search(literalPattern(text, matchCase)), 0);
  const start = Math.max(source.lastIndexOf('\n', at - 1) + 1, at - 50);
  const [line = ''] = source.slice(start, at + 90).split('\n');
  return line
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '');
}

/** Takes `Point>>#x` for `x` too. */
function selectorOf(text: string): string {
  return bareName(text.replace(/^\s*\p{Lu}[\p{L}\d_]*( class)?\s*>>(?=\s*\S)/u, ''));
}

function nearSelectors(base: CodeBase, selector: string): string[] {
  return base.implementors(selector).length > 0 ? [] : nearestNames(selector, base.selectors());
}

function packageMatcher(base: CodeBase, scope: Scope): (name: string) => boolean {
  if (!scope.package) return () => true;
  const wanted = bareName(scope.package);
  const names = [...base.packageNames()];
  const chosen = new Set(
    names.filter(wanted.includes('*') ? nameMatcher(wanted) : (name) => name === wanted),
  );
  if (chosen.size === 0) throw noSuch(base, 'package', wanted, names);
  return (name) => chosen.has(name);
}

function found(base: CodeBase, scope: Scope, all: MethodEntry[], nearest: () => string[]): Found {
  const inScope = packageMatcher(base, scope);
  const methods = all
    .filter((each) => inScope(each.package))
    .sort(
      (a, b) =>
        Number(b.isOwn) - Number(a.isOwn) ||
        byText(a.className, b.className) ||
        byText(a.selector, b.selector),
    );
  return { methods, nearest: all.length === 0 ? nearest() : [] };
}
