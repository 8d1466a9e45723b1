import { withLf } from '../../common/text';
import { count } from '../../common/wording';
import { describeFailure, type Evaluation, type Located, type Printed, type Range } from '../../operations';
import { byteLength, clip, fit } from './limits';
import { describeEarlierOutput } from './transcript';

const EXCERPT_WIDTH = 120;

/** What an agent reads of an evaluation, in at most `maxBytes`. The value or failure comes first. */
export function describeEvaluation(source: string, evaluation: Evaluation, maxBytes: number): string {
  return describeOutcome(source, evaluation, maxBytes, describeValue);
}

/** The same for any request that ran `source`, given how to describe its value in so many bytes. */
export function describeOutcome<Value>(
  source: string,
  outcome: Located<Value>,
  maxBytes: number,
  describe: (value: Value, bytes: number) => string,
): string {
  const { failure, range, notices = [], transcript, earlierTranscript, changeSet } = outcome;
  const lines = notices.map((notice) => `Note: ${notice}`);
  if (changeSet) lines.unshift(`Change set ${changeSet.id}.`);
  const notes = fit(lines.join('\n'), maxBytes >> 2, '[Notes cut.]');
  const output = transcript ? `Transcript:\n${transcript.trimEnd()}` : '';
  const earlier = earlierTranscript ? describeEarlierOutput(earlierTranscript, maxBytes >> 2) : '';

  const room = maxBytes - byteLength(notes) - byteLength(earlier) - 3;
  const mainRoom = room - Math.min(byteLength(output), room >> 1);
  const main = failure
    ? fit(describeFailure(failure, range && excerpt(source, range)), mainRoom, '[Cut.]')
    : describe(outcome.value, mainRoom);
  const outputNote = `[Cut: the Transcript got ${count(transcript?.length ?? 0)} characters. Pass maxBytes for more.]`;
  return [main, notes, earlier, fit(output, room - byteLength(main), outputNote)].filter(Boolean).join('\n');
}

function describeValue({ className, text = '', cut, size }: Printed, bytes: number): string {
  const printed = withLf(text);
  const kind = `${className}${size === undefined ? '' : `, size ${count(size)}`}`;
  const whole = `${printed}\n(${kind})`;
  if (!cut && byteLength(whole) <= bytes) return whole;
  const note = `...\n(${clip(kind, 120)}) [Cut. Evaluate a part of it, or pass maxBytes.]`;
  return clip(printed, bytes - byteLength(note)) + note;
}

/** The line of `source` where `range` starts, with carets under the range. */
export function excerpt(source: string, range: Range): string {
  const before = source.slice(0, range.start).split(/\r\n?|\n/);
  const head = Array.from(before.at(-1) ?? '').slice(-EXCERPT_WIDTH / 2);
  const tail = Array.from(/^[^\r\n]*/.exec(source.slice(range.start))?.[0] ?? '').slice(0, EXCERPT_WIDTH);
  const marked = Math.min(Array.from(source.slice(range.start, range.end)).length, tail.length);
  const label = `line ${before.length}: `;
  const text = [...head, ...tail].join('').replaceAll('\t', ' ');
  return `${label}${text}\n${' '.repeat(label.length + head.length)}${'^'.repeat(Math.max(marked, 1))}`;
}
