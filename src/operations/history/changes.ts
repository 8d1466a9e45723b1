import { structuredPatch } from 'diff';
import { describeClass } from '../../code';
import { withLf } from '../../common/text';
import { subjectOf } from '../../image/journal';
import type { Change } from '../../image/protocol';

type Edit = Pick<Change, 'kind' | 'before' | 'after'>;

/** One side of a change as text with LF line ends, or nothing where the thing does not exist. */
export function textOf(edit: Edit, side: 'before' | 'after'): string | undefined {
  const state = edit[side];
  if (!state) return undefined;
  const text =
    'source' in state
      ? state.source
      : 'text' in state
        ? state.text
        : 'slots' in state
          ? describeClass(state)
          : state.name;
  return withLf(text);
}

/** Each thing once, from how it was before the first change to how it is after the last. */
export function netChanges<Each extends Edit>(changes: Each[]): Each[] {
  const net = new Map<string, Each>();
  for (const change of changes) {
    const subject = subjectOf(change as Edit as Change);
    const first = net.get(subject);
    net.set(subject, first ? { ...change, before: first.before } : change);
  }
  return [...net.values()].filter((each) => each.before || each.after);
}

/** The lines of a compact diff: `+` added, `-` removed, `~` changed. */
export function describeDiff(changes: Edit[]): string[] {
  return netChanges(changes).flatMap((change) => {
    const [before, after] = [textOf(change, 'before'), textOf(change, 'after')];
    const subject = subjectOf(change as Change);
    if (after === undefined) return [`- ${subject}`];
    if (before === undefined && change.kind === 'package') return [`+ ${subject}`];
    return [
      `${before === undefined ? '+' : '~'} ${subject}${protocolNote(change)}`,
      ...changedLines(before ?? '', after),
    ];
  });
}

function protocolNote({ before, after }: Edit): string {
  const [from, to] = [before, after].map((state) =>
    state && 'protocol' in state ? state.protocol : undefined,
  );
  return from !== undefined && from !== to ? ` (from protocol ${from} to ${to})` : '';
}

function changedLines(before: string, after: string): string[] {
  const lines = (text: string) => (text ? `${text}\n` : '');
  // Past this many edits, finding the shortest diff takes too long.
  const patch = structuredPatch('', '', lines(before), lines(after), '', '', {
    context: 0,
    maxEditLength: 2000,
  });
  return patch ? patch.hunks.flatMap((hunk) => hunk.lines.map((line) => `  ${line}`)) : ['  (rewritten)'];
}
