import { withLf } from '../common/text';
import type { Span } from './ast';
import type { CodeFile } from './declarations';
import { parserOn } from './parse';
import { summarize } from './summary';

export const UNCLASSIFIED = 'as yet unclassified';

/** Adds a method whose source lies in one piece, as in FileTree and file-outs. Answers whether it is sound. */
export function addPlainMethod(
  file: CodeFile,
  text: string,
  span: Span,
  className: string,
  protocol: string,
): boolean {
  const doublesBangs = file.format === 'chunk';
  const parser = parserOn(text, span, { doublesBangs });
  const pattern = parser.pattern();
  const method = parser.method(pattern);
  const isBroken = parser.problems.length > 0;
  file.problems.push(...parser.problems);
  if (!method.selector) return false;
  const source = withLf(text.slice(span.start, span.end));
  file.methods.push({
    className,
    selector: method.selector,
    protocol: protocol || UNCLASSIFIED,
    source: doublesBangs ? source.replaceAll('!!', '!') : source,
    summary: summarize(method),
    span,
    patternSpan: { start: pattern.start, end: pattern.end },
    bodySpan: { start: pattern.end, end: span.end },
    isBroken,
  });
  return !isBroken;
}
