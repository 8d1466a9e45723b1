/** Takes a name with or without `#`, a quoted symbol, and `Point  class` for `Point class`. */
export function bareName(text: string): string {
  return text
    .trim()
    .replace(/^#'(.*)'$|^#/, '$1')
    .replace(/\s+/g, ' ')
    .replace(/ classTrait$/, ' class');
}

/** Whether a selector has wildcards. `*` and `**` are selectors themselves. */
export function isPattern(selector: string): boolean {
  return selector.includes('*') && /[\p{L}\d_:]/u.test(selector);
}

/** Matches a part of a name, or the whole if the pattern has a `*`, ignoring case. */
export function nameMatcher(text: string): (name: string) => boolean {
  const pattern = bareName(text).toLowerCase();
  const [first = '', ...parts] = pattern.split('*');
  const last = parts.pop();
  return (name) => {
    const lower = name.toLowerCase();
    if (lower.includes(pattern)) return true;
    if (last === undefined || !lower.startsWith(first)) return false;
    let position = first.length;
    for (const part of parts) {
      position = lower.indexOf(part, position);
      if (position < 0) return false;
      position += part.length;
    }
    return lower.length - last.length >= position && lower.endsWith(last);
  };
}
