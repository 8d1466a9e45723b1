import { shorten, withLf } from '../../common/text';

/** An extension is not told how wide an editor is. One beside another shows about this many columns. */
const NARROW_COLUMNS = 50;

/** A result as one line, in which a line end is still seen. */
export function inlineText(text: string): string {
  return shorten(withLf(text).trim().replace(/\n/g, '⏎').replace(/\s+/g, ' '), 160);
}

/** Where a result is drawn. It is `crowded` if it may then lie beyond the editor's edge. */
export function placeOf(text: string, line: string, nextLine?: string): 'after' | 'below' | 'crowded' {
  if (line.replaceAll('\t', '    ').length + text.length <= NARROW_COLUMNS) return 'after';
  return nextLine?.trim() === '' ? 'below' : 'crowded';
}
