import { describeClass } from '../../code';
import { asComment } from '../../common/notation';
import { withLf } from '../../common/text';
import { count, someOf } from '../../common/wording';
import {
  type Change,
  changesOf,
  countChanges,
  type RecoveryNotice,
  type Replay,
  subjectOf,
} from '../../operations';
import { describeReplay } from '../../tools/format/recovery';

/** A notice as a person reads it. A toast shows the first line, and the log has the rest. */
export function noticeText(notice: RecoveryNotice): string {
  switch (notice.kind) {
    case 'restarted': {
      const code = notice.replay ? ` ${replayText(notice.replay)}` : '';
      return notice.isFromCheckpoint
        ? `The image was started again from the checkpoint that was restored.${code}\nOther objects made since then are gone.`
        : `The image was started again from its last save.${code}\nOther objects made since that save are gone.`;
    }
    case 'unsavedChanges':
      return `Earlier runs of this image left ${countChanges({ length: notice.count })} unsaved.`;
    case 'unjournaled':
      return notice.reason;
  }
}

export function replayText(replay: Replay): string {
  const { applied, missing } = replay;
  const left = changesOf(replay.left.map(({ set }) => set));
  const summary = `${countChanges(applied)} came back${left.length > 0 ? `, and ${count(left.length)} did not` : ''}.`;
  const lost =
    missing.length > 0
      ? ` Not restored: ${someOf(
          missing.map(({ subject }) => subject),
          2,
        )}.`
      : '';
  return `${summary}${lost}\n${describeReplay(replay)}`;
}

/** One side of a diff of these changes. Both sides have the same headings, which keeps them aligned. */
export function changesAsText(changes: Change[], side: 'before' | 'after'): string {
  const texts = changes.map(
    (change) =>
      `${asComment(`${subjectOf(change)}, by ${change.who}`)}\n${stateAsText(change, side) ?? ''}\n`,
  );
  return withLf(texts.join('\n'));
}

function stateAsText(change: Change, side: 'before' | 'after'): string | undefined {
  switch (change.kind) {
    case 'method':
      return change[side]
        ? `${asComment(`protocol: ${change[side].protocol}`)}\n${change[side].source}`
        : undefined;
    case 'class':
      return change[side] ? describeClass(change[side]) : undefined;
    case 'comment':
      return change[side] ? asComment(change[side].text) : undefined;
    case 'package':
      return change[side]?.name;
  }
}
