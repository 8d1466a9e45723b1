import type { Span } from './ast';

const strictUtf8 = new TextDecoder('utf-8', { fatal: true });

/** Reads UTF-8, or UTF-16 with a byte order mark, or else Windows-1252. Drops the mark and keeps the line ends. */
export function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return new TextDecoder().decode(bytes);
  try {
    return strictUtf8.decode(bytes);
  } catch {
    // Without `stream`, some versions of Node take a shortcut that reads 0x80 to 0x9F as control codes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/** Pharo's separators, and a byte order mark. */
export function isSeparator(code: number): boolean {
  return (
    code === 32 || code === 9 || code === 10 || code === 13 || code === 12 || code === 0 || code === 0xfeff
  );
}

export function isLineEnd(code: number): boolean {
  return code === 10 || code === 13;
}

/** The first offset from `start` that holds no separator. */
export function skipSeparators(text: string, start: number): number {
  while (start < text.length && isSeparator(text.charCodeAt(start))) start++;
  return start;
}

/** Moves `end` back over separators, but not before `start`. */
export function trimmedEnd(text: string, start: number, end: number): number {
  while (end > start && isSeparator(text.charCodeAt(end - 1))) end--;
  return end;
}

/** From `start` to the end of its line. */
export function restOfLine(text: string, start: number): Span {
  let end = start;
  while (end < text.length && !isLineEnd(text.charCodeAt(end))) end++;
  return { start, end };
}

/** Runs a sticky or global pattern from an offset. */
export function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** The offset after the quote that closes the one at `start`, where two quotes stand for one, or -1. */
export function endOfQuoted(text: string, start: number, limit = text.length): number {
  const quote = text.charAt(start);
  for (let at = start + 1; ; at++) {
    at = text.indexOf(quote, at) + 1;
    if (at === 0 || at > limit) return -1;
    if (at === limit || text[at] !== quote) return at;
  }
}
