export interface Span {
  start: number;
  end: number;
}

/**
 * The part of `source` to underline for a failure. An error at the very end or of no width still gets a
 * visible character, and one with no position gets the whole source.
 */
export function errorSpan(source: string, range: Span | undefined): Span {
  const length = source.trimEnd().length;
  if (!range) return { start: Math.min(source.length - source.trimStart().length, length), end: length };
  if (range.start >= length) {
    const last = /.$/su.exec(source.slice(Math.max(0, length - 2), length))?.[0] ?? '';
    return { start: length - last.length, end: length };
  }
  const [first = ''] = source.slice(range.start, range.start + 2);
  return { start: range.start, end: Math.max(Math.min(range.end, length), range.start + first.length) };
}
