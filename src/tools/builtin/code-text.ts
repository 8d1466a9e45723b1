import * as z from 'zod';
import { someOf } from '../../common/wording';
import type { Sourced } from '../../operations';
import { clip } from './text';

export const nameArgument = (description: string) => z.string().max(500).describe(description);
export const classArgument = nameArgument('`Point`, or `Point class` for the class side');
export const scopeArgument = nameArgument('Only this package; `*` is a wildcard').optional();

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
