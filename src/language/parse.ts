import type { MethodNode, Problem, SequenceNode, Span } from './ast';
import type { CodeFile, MethodDeclaration } from './declarations';
import { MAX_TEXT_LENGTH, TOO_LONG } from './limits';
import type { ParserOptions } from './literal-parser';
import { Parser } from './parser';

export interface ParsedMethod {
  method: MethodNode;
  problems: Problem[];
}

export interface ParsedScript {
  body: SequenceNode;
  problems: Problem[];
}

/** A parser at the start of `span`, which is all of the text unless given. */
export function parserOn(text: string, span?: Span, options?: ParserOptions): Parser {
  const parser = new Parser(text, options);
  const start = Math.min(Math.max(span?.start ?? 0, 0), text.length);
  const end = Math.min(Math.max(span?.end ?? text.length, start), text.length);
  const isTooLong = end - start > MAX_TEXT_LENGTH;
  if (isTooLong) parser.problems.push({ message: TOO_LONG, span: { start, end: start } });
  parser.scanner.moveTo(start, isTooLong ? start : end);
  return parser;
}

/** Parses a pattern and a body. Never throws. */
export function parseMethod(text: string, span?: Span): ParsedMethod {
  const parser = parserOn(text, span);
  return { method: parser.method(parser.pattern()), problems: parser.problems };
}

/** Where a method's selector and arguments are, without the comments before and after them. */
export function patternSpanOf(text: string): Span {
  const { start, end } = parserOn(text).pattern();
  return { start, end };
}

/** Parses temporaries and statements. Never throws. */
export function parseScript(text: string, span?: Span): ParsedScript {
  const parser = parserOn(text, span);
  return { body: parser.script(), problems: parser.problems };
}

/** Parses a method of a file, with positions in that file. */
export function parseDeclared(
  file: Pick<CodeFile, 'format'>,
  text: string,
  { patternSpan, bodySpan }: Pick<MethodDeclaration, 'patternSpan' | 'bodySpan'>,
): ParsedMethod {
  const isTonel = file.format === 'tonel';
  const span = isTonel ? patternSpan : { start: patternSpan.start, end: bodySpan.end };
  const parser = parserOn(text, span, { doublesBangs: file.format === 'chunk' });
  const pattern = parser.pattern();
  if (isTonel) parser.scanner.moveTo(bodySpan.start, Math.min(bodySpan.end, text.length));
  return { method: parser.method(pattern), problems: parser.problems };
}

/** Parses one of a file's `scripts`, with positions in that file. */
export function parseDeclaredScript(file: Pick<CodeFile, 'format'>, text: string, span: Span): ParsedScript {
  const parser = parserOn(text, span, { doublesBangs: file.format === 'chunk' });
  return { body: parser.script(), problems: parser.problems };
}
