import { classSideOf, type CodeBase } from '../../code';
import { byText } from '../../common/text';
import type { Backend } from '../backend';
import { bareName } from '../names';
import { selectorsOf, testSelectorsOf } from './excerpts';
import { askCode } from './queries';

export type NameQuery =
  | { kind: 'package' | 'class' | 'classOrSide' | 'testClass' }
  | { kind: 'selector' | 'test'; className: string | undefined };

/** The names that hold what was typed. Those that start with it come first, and among them the user's own. */
export async function completeName(backend: Backend, query: NameQuery, typed: string): Promise<string[]> {
  const { value } = await askCode(backend, (base) => {
    const { names, isNear } = candidates(base, query, typed);
    return matchingNames(names, typed, isNear);
  });
  return value;
}

export function matchingNames(
  names: Iterable<string>,
  typed: string,
  isNear: (name: string) => boolean = () => true,
): string[] {
  const wanted = bareName(typed).toLowerCase();
  const rank = (name: string, lower: string) =>
    lower === wanted ? 0 : (lower.startsWith(wanted) ? 1 : 3) + Number(!isNear(name));
  return [...names]
    .filter((name) => name !== '' && name.toLowerCase().includes(wanted))
    .map((name) => ({ name, rank: rank(name, name.toLowerCase()) }))
    .sort((a, b) => a.rank - b.rank || byText(a.name, b.name))
    .map(({ name }) => name);
}

function candidates(
  base: CodeBase,
  query: NameQuery,
  typed: string,
): { names: Iterable<string>; isNear?: (name: string) => boolean } {
  const isOwnClass = (name: string) => base.isOwnPackage(base.classNamed(name)?.package ?? '');
  switch (query.kind) {
    case 'package':
      return { names: base.packageNames(), isNear: (name) => base.isOwnPackage(name) };
    case 'class':
      return { names: base.classNames(), isNear: isOwnClass };
    case 'classOrSide': {
      const names = base.classNames();
      const [first = ''] = bareName(typed).split(' ');
      return { names: names.has(first) ? [...names, classSideOf(first)] : names, isNear: isOwnClass };
    }
    case 'testClass': {
      const isTestClass = (name: string) =>
        base.superclassesOf(name).some((each) => /Test(Case)?$/.test(each));
      return { names: [...base.classNames()].filter(isTestClass), isNear: isOwnClass };
    }
    case 'test':
      return { names: query.className ? testSelectorsOf(base, bareName(query.className)) : [] };
    case 'selector': {
      if (!query.className) return { names: base.selectors() };
      const className = bareName(query.className);
      return { names: selectorsOf(base, className), isNear: (each) => !!base.ownMethod(className, each) };
    }
  }
}
