import { withLf } from '../../common/text';
import { fenced } from '../../tools/format/excerpts';

const CODE_FIELDS = new Set(['expression', 'source', 'definition']);

/** Every argument of a call, uncut, as Markdown in which code reads as code and no value is markup. */
export function describeArguments(value: unknown): string {
  const plain: string[] = [];
  const blocks: string[] = [];
  const visit = (each: unknown, path: string, field: string): void => {
    if (typeof each === 'string' && (CODE_FIELDS.has(field) || /[\r\n]/.test(each))) {
      plain.push(...(CODE_FIELDS.has(field) ? [] : [`${path}: below`]));
      blocks.push(fenced(withLf(each)));
    } else if (typeof each === 'object' && each !== null && Object.keys(each).length > 0) {
      for (const [key, inner] of Object.entries(each)) {
        visit(inner, path ? `${path}.${key}` : key, Array.isArray(each) ? field : key);
      }
    } else if (path) plain.push(`${path}: ${JSON.stringify(each)}`);
  };
  visit(value, '', '');
  return [...(plain.length > 0 ? [fenced(plain.join('\n'), 'text')] : []), ...blocks].join('\n\n');
}
