import type { Arguments } from './types';

export const isTemplate = (uri: string): boolean => uri.includes('{');

/** The same for templates that differ only in what they call their variables. */
export const shapeOf = (uri: string): string => uri.replace(/\{\w+\}/g, '{}');

/**
 * The values of a template's variables in a URI. Each ends where the text after it first stands, and the last
 * takes the rest, so that the selectors `/` and `//` work even when a client has not escaped them.
 */
export function matchTemplate(template: string, uri: string): Arguments | undefined {
  const [prefix = '', ...parts] = template.split(/\{(\w+)\}/);
  if (!uri.startsWith(prefix)) return undefined;
  const values: [string, string][] = [];
  let start = prefix.length;
  for (let index = 0; index < parts.length; index += 2) {
    const [name = '', after = ''] = parts.slice(index);
    const end = index + 2 === parts.length ? uri.length - after.length : uri.indexOf(after, start + 1);
    if (end <= start || !uri.startsWith(after, end)) return undefined;
    values.push([name, decode(uri.slice(start, end))]);
    start = end + after.length;
  }
  return start === uri.length ? Object.fromEntries(values) : undefined;
}

/** What is no escape stands for itself: `%` is a selector too. */
function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
