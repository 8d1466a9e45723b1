import { readFile, stat } from 'node:fs/promises';
import { type Position, type Range, TextDocument } from 'vscode-languageserver-textdocument';
import { withLf } from '../common/text';
import { decode, MAX_TEXT_LENGTH, type MethodDeclaration, readCodeFile } from '../language';
import type { DebugSite } from '../operations';

/** An editor's text for a file's path or another document's URI, if it is open. */
export type OpenText = (path: string) => string | undefined;

/** `range` is the whole expression. `position` is in it, on the line of the message that is sent. */
export interface Spot {
  position: Position;
  range: Range;
}

/** The source of a method or an expression as it lies in a document, and the way between the two. */
export class Excerpt {
  /** The first `head` characters lie at `start`, and the others from `rest` on. */
  constructor(
    private readonly document: TextDocument,
    readonly source: string,
    private readonly start = 0,
    private readonly head = source.length,
    private readonly rest = start + head,
  ) {}

  /** In a document that holds nothing else. */
  static alone(source: string): Excerpt {
    return new Excerpt(documentOf(source), source);
  }

  /** Answers nothing if the text has something else at that place. */
  static at(text: string, position: Position, source: string): Excerpt | undefined {
    const document = documentOf(text);
    const start = document.offsetAt(position);
    const wanted = withLf(source);
    return document.getText().startsWith(wanted, start) ? new Excerpt(document, wanted, start) : undefined;
  }

  spotOf({ range, line }: DebugSite): Spot {
    const [start, end] = [this.positionOf(range.start), this.positionOf(range.end)];
    const lineStart = documentOf(this.source).offsetAt({ line: line - 1, character: 0 });
    const firstOnLine = lineStart + Math.max(this.source.slice(lineStart).search(/\S/), 0);
    return {
      position: range.start < lineStart ? this.positionOf(firstOnLine) : start,
      range: { start, end },
    };
  }

  coversLine(line: number): boolean {
    return this.positionOf(0).line <= line && line <= this.positionOf(this.source.trimEnd().length).line;
  }

  /** The offset in the source that is nearest to a position in the document. */
  offsetOf(position: Position): number {
    const offset = this.document.offsetAt(position);
    if (offset < this.rest) return Math.max(Math.min(offset - this.start, this.head), 0);
    return Math.min(this.head + offset - this.rest, this.source.trimEnd().length);
  }

  /** The same as a line of the source, from 1. */
  lineOf(position: Position): number {
    return documentOf(this.source).positionAt(this.offsetOf(position)).line + 1;
  }

  private positionOf(offset: number): Position {
    return this.document.positionAt(
      offset <= this.head ? this.start + offset : this.rest + offset - this.head,
    );
  }
}

export interface FileMethod {
  className: string;
  selector: string;
  /** From its category to its closing bracket. */
  firstLine: number;
  lastLine: number;
  excerpt: Excerpt;
}

/** Answers nothing for any other kind of file. */
export function tonelMethods(path: string, text: string): FileMethod[] | undefined {
  const document = documentOf(text);
  const file = readCodeFile(path, document.getText());
  return file.format === 'tonel' ? file.methods.map((method) => fileMethod(document, method)) : undefined;
}

/** Answers nothing for a file that is gone or too large to be code. */
export async function readText(path: string, openText: OpenText): Promise<string | undefined> {
  try {
    return (
      openText(path) ?? ((await stat(path)).size > MAX_TEXT_LENGTH ? undefined : decode(await readFile(path)))
    );
  } catch {
    return undefined;
  }
}

function fileMethod(document: TextDocument, method: MethodDeclaration): FileMethod {
  const { className, selector, source, span, patternSpan, bodySpan } = method;
  const head = patternSpan.end - patternSpan.start;
  // Where the body touches its bracket, the source has a space in the bracket's place.
  const gap = source[head] === document.getText()[bodySpan.start] ? 0 : 1;
  return {
    className,
    selector,
    firstLine: document.positionAt(span.start).line,
    lastLine: document.positionAt(span.end).line,
    excerpt: new Excerpt(document, source, patternSpan.start, head, bodySpan.start - gap),
  };
}

const documentOf = (text: string) => TextDocument.create('', 'smalltalk', 0, withLf(text));
