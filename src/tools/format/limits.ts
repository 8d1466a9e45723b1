import { count } from '../../common/wording';
import type { ToolResult } from '../tool';

/** Copilot moves a larger result to a file, where the model has to go and read it. */
export const DEFAULT_BYTES = 8000;

export const byteLength = (text: string): number => Buffer.byteLength(text);

/** The longest start of `text` that fits, never half a character. */
export function clip(text: string, bytes: number): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(Math.max(bytes, 0)));
  return text.slice(0, read);
}

/** Fits `text` into `bytes`, ending with `note` if it had to be cut. */
export function fit(text: string, bytes: number, note: string): string {
  return byteLength(text) <= bytes ? text : `${clip(text, bytes - byteLength(note) - 1)}\n${note}`;
}

/** Puts notes before and after an answer, each cut to `noteBytes`, without pushing the answer over its limit. */
export function surround(
  result: ToolResult,
  { head = [], tail = [] }: { head?: string[]; tail?: string[] },
  noteBytes: number,
): ToolResult {
  const noteOf = (lines: string[]) =>
    lines.length > 0 ? [{ type: 'text' as const, text: fit(lines.join('\n'), noteBytes, '[Cut.]') }] : [];
  const [before, after] = [noteOf(head), noteOf(tail)];
  const taken = [...before, ...after].reduce((sum, { text }) => sum + byteLength(text) + 1, 0);
  if (taken === 0) return result;
  // A longer answer is one whose caller asked for more.
  const content = result.content.map((item) =>
    item.type === 'text' && byteLength(item.text) <= DEFAULT_BYTES
      ? { ...item, text: fit(item.text, DEFAULT_BYTES - taken, '[Cut to make room for the note.]') }
      : item,
  );
  return { ...result, content: [...before, ...content, ...after] };
}

/** As many lines from `offset` on as fit under the heading, and how to get the rest. */
export function page<Line>(
  heading: string,
  lines: readonly Line[],
  offset = 0,
  describe: (line: Line) => string = String,
  { bytes = DEFAULT_BYTES, unit = 'Lines', orElse = '' } = {},
): string {
  if (offset > 0 && offset >= lines.length) {
    throw new Error(
      `The offset ${offset} is past the end: there are ${count(lines.length)} ${unit.toLowerCase()}.`,
    );
  }
  const roomForFooter = 100 + orElse.length;
  let room = bytes - roomForFooter - byteLength(heading);
  const shown: string[] = [];
  for (let index = offset; index < lines.length; index++) {
    const line = describe(lines[index] as Line);
    const fitted = shown.length === 0 ? fit(line, room - 1, '[This line was cut.]') : line;
    room -= byteLength(fitted) + 1;
    if (room < 0) break;
    shown.push(fitted);
  }
  const next = offset + shown.length;
  const footer = `[${unit} ${offset + 1}-${next} of ${count(lines.length)}. For more, pass offset ${next}.${orElse}]`;
  return [heading, ...shown, ...(next < lines.length ? [footer] : [])].join('\n');
}
