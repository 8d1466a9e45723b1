import { classSideOf, type CodeBase } from '../../code';
import { nameOf } from '../../common/notation';
import type { ImageAddress } from '../../lsp/image-uri';
import { Ranking } from '../../lsp/ranking';

export interface Match extends ImageAddress {
  package: string;
}

/** Answers 0 for the same name, then a prefix, the starts of words, a part, and scattered letters. */
export function fuzzyMatcher(query: string): (name: string) => number | undefined {
  const wanted = query.toLowerCase();
  return (name) => {
    const lower = name.toLowerCase();
    if (!holdsInOrder(lower, wanted)) return undefined;
    if (lower.startsWith(wanted)) return lower === wanted ? 0 : 1;
    return startsWords(name, wanted) ? 2 : lower.includes(wanted) ? 3 : 4;
  };
}

/** The best classes and methods for `name`, `Class>>selector` or `Class selector`. With no query, the user's classes. */
export function findCode(base: CodeBase, text: string, limit = 100): Match[] {
  const query = text.trim().replace(/^#/, '');
  const ranking = new Ranking<Match>(limit);
  const users = new Set([...base.packageNames()].filter((name) => base.isUsersPackage(name)));
  const add = (tier: number, { className, selector, package: name }: Match) =>
    ranking.add(nameOf({ className, selector }), tier * 2 + (users.has(name) ? 0 : 3), {
      className,
      selector,
      package: name,
    });

  const [, owner, classSide, selector = ''] =
    /^([^\s>:]+)( class\b)?(?:\s*>>\s*#?|\s+|(?<= class)$)(.*)$/.exec(query) ?? [];
  const matchClass = fuzzyMatcher(owner ?? query);
  const matchSelector = fuzzyMatcher((owner ? selector : query).replaceAll(' ', ''));
  for (const { name, package: home } of base.classes()) {
    const classTier = matchClass(name);
    if (classTier === undefined) continue;
    if (!owner) add(classTier, { className: name, package: home });
    else {
      for (const side of classSide ? [classSideOf(name)] : [name, classSideOf(name)]) {
        for (const method of base.methodsOf(side)) {
          const tier = matchSelector(method.selector);
          if (tier !== undefined) add(classTier + tier, method);
        }
      }
    }
  }
  for (const each of query && !owner ? base.selectors() : []) {
    const tier = matchSelector(each);
    // A capital asks for a class.
    if (tier !== undefined)
      for (const method of base.implementors(each)) add(tier + (/^\p{Lu}/u.test(query) ? 3 : 0), method);
  }
  return ranking.best().map(([, match]) => match);
}

function holdsInOrder(name: string, letters: string): boolean {
  let position = 0;
  for (const letter of letters) if (!(position = name.indexOf(letter, position) + 1)) return false;
  return true;
}

/** Whether `ordcol` is made of the starts of the words of `OrderedCollection`. */
function startsWords(name: string, wanted: string): boolean {
  let reached = new Set([0]);
  for (const word of name.split(/(?=\p{Lu})|(?<=:)/u)) {
    const lower = word.toLowerCase();
    const next = new Set(reached);
    for (const start of reached) {
      for (let size = 0; size < lower.length && lower[size] === wanted[start + size];)
        next.add(start + ++size);
    }
    reached = next;
  }
  return reached.has(wanted.length);
}
