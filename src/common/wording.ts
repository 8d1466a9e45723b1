export const count = (amount: number): string => amount.toLocaleString('en-US');

/** `1 test`, `1,200 tests`. */
export function counted(amount: number, noun: string): string {
  return `${count(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

/** `a, b and 3 more`, naming at most `most`. */
export function someOf(names: readonly string[], most: number): string {
  const rest = names.length - most;
  return names.slice(0, most).join(', ') + (rest > 0 ? ` and ${count(rest)} more` : '');
}

/** A line to add to a message, or nothing. */
export function didYouMean(nearest: readonly string[] = []): string {
  return nearest.length > 0 ? `\nDid you mean ${nearest.join(', ')}?` : '';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}

export function formatDuration(milliseconds: number): string {
  const rounded = Math.round(milliseconds);
  return rounded < 1000 ? `${rounded} ms` : `${(rounded / 1000).toFixed(1)} s`;
}

export function formatSize(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 1024)} KB` : `${Math.round(bytes / 2 ** 20)} MB`;
}

/** `just now`, `5 min ago`, `3 h ago` or `2 days ago`. */
export function formatAge(time: number | Date, now = Date.now()): string {
  const minutes = Math.floor((now - Number(time)) / 60_000);
  if (minutes < 1) return 'just now';
  if (minutes < 120) return `${minutes} min ago`;
  return minutes < 48 * 60 ? `${Math.floor(minutes / 60)} h ago` : `${Math.floor(minutes / 1440)} days ago`;
}

/** The time of day, with the date if that is not today. */
export function formatTime(time: number | string | Date): string {
  const date = new Date(time);
  return date.toDateString() === new Date().toDateString()
    ? date.toLocaleTimeString()
    : date.toLocaleString();
}
