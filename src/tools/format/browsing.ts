import { asComment, nameOf } from '../../common/notation';
import { count, didYouMean, someOf } from '../../common/wording';
import type { ClassDescription, Found, MethodVersions, Sourced } from '../../operations';
import { clip, page } from './limits';

/** A heading, with whether the answer is from files, and what it may have missed. */
export function sourced(heading: string, { origin, gaps }: Sourced<unknown>): string {
  const unread = gaps.map((gap) => clip(gap, 160));
  return [
    origin === 'files' && "From the workspace's files, as no image is connected.",
    gaps.length > 0 && `Not wholly readable: ${someOf(unread, 3)}.`,
    heading,
  ]
    .filter(Boolean)
    .join('\n');
}

/** Words after a label, in lines that a page can be cut between. */
export function wrap(label: string, words: string[]): string[] {
  const perLine = 40;
  return Array.from(
    { length: Math.ceil(words.length / perLine) },
    (_, line) => `${label}: ${words.slice(line * perLine, (line + 1) * perLine).join(' ')}`,
  );
}

export function classLines({ comment, superclasses, subclasses, users, sides }: ClassDescription): string[] {
  return [
    ...wrap('Superclasses', superclasses),
    ...wrap('Subclasses', subclasses),
    ...wrap('Used by', users),
    ...(comment.trim() ? `"${comment.trim()}"`.split('\n') : []),
    ...sides.flatMap(({ className, protocols }) =>
      protocols.length === 0
        ? []
        : [className, ...protocols.flatMap(({ name, selectors }) => wrap(`  ${name}`, selectors))],
    ),
  ];
}

export function methodPage(title: string, answer: Sourced<Found>, offset?: number, advice = ''): string {
  const { methods, nearest, lineOf } = answer.value;
  return page(
    sourced(`${title}: ${count(methods.length)}${didYouMean(nearest)}${advice}`, answer),
    methods,
    offset,
    (method) => (lineOf ? `${nameOf(method)}: ${lineOf(method)}` : nameOf(method)),
  );
}

export function versionsPage({ versions, ...method }: MethodVersions, offset?: number): string {
  const removed = versions.some((each) => each.isCurrent) ? '' : ', which was removed';
  const lines = versions.flatMap(({ source, protocol, stamp, isCurrent }, index) => {
    const back = index + Number(Boolean(removed));
    const facts = [isCurrent ? 'Current' : `${back} back`, stamp, protocol && `protocol ${protocol}`];
    return ['', asComment(facts.filter(Boolean).join(', ')), ...source.trimEnd().split('\n')];
  });
  return page(`Versions of ${nameOf(method)}${removed}, newest first: ${versions.length}`, lines, offset);
}
