export function withLf(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

/** Pharo's line end as an LF. A CRLF is one everywhere, and may be data, so it stays. No offset moves. */
export function crToLf(text: string): string {
  return text.replace(/\r(?!\n)/g, '\n');
}

/** An order that is the same in every locale. */
export const byText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** At most `limit` UTF-16 units, ending in an ellipsis if cut, and never in half a character. */
export function shorten(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

export function oneLine(text: string, limit: number): string {
  return shorten(text.replace(/\s+/g, ' ').trim(), limit);
}
