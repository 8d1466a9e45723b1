import type { Location, Range } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { once } from '../common/once';
import {
  isCodeFile,
  parseDeclared,
  parseMethod,
  parseDeclaredScript,
  readCodeFile,
  walk,
  type CodeFile,
  type MethodNode,
  type Node,
  type Problem,
  type SequenceNode,
  type Span,
} from '../language';
import { parseImageUri } from './image-uri';

/** One method or script in a document. */
export interface Unit {
  span: Span;
  className?: string;
  selector?: string;
  /** Parses at the first call. */
  root(): MethodNode | SequenceNode;
}

interface Reading {
  file?: CodeFile;
  units: Unit[];
  problems: Problem[];
}

/** One version of a document's text. It is read as code when something first asks. */
export class Source {
  private readonly lines: TextDocument;
  private readonly reading = once(() => read(this.uri, this.text));

  constructor(
    readonly uri: string,
    readonly text: string,
  ) {
    this.lines = TextDocument.create(uri, 'smalltalk', 0, text);
  }

  get isInImage(): boolean {
    return parseImageUri(this.uri) !== undefined;
  }

  /** Absent for a method of the image, whose text is its source alone. */
  get file(): CodeFile | undefined {
    return this.reading().file;
  }

  get units(): Unit[] {
    return this.reading().units;
  }

  get problems(): Problem[] {
    return this.reading().problems;
  }

  unitAt(offset: number): Unit | undefined {
    return this.units.find(({ span }) => touches(span, offset));
  }

  range({ start, end }: Span): Range {
    return { start: this.lines.positionAt(start), end: this.lines.positionAt(end) };
  }

  location(span: Span): Location {
    return { uri: this.uri, range: this.range(span) };
  }

  /** The identifier around an offset, which may be empty. */
  wordAt(offset: number): Span {
    let [start, end] = [offset, offset];
    while (WORD.test(this.text.charAt(start - 1))) start--;
    while (WORD.test(this.text.charAt(end))) end++;
    return { start, end };
  }
}

function read(uri: string, text: string): Reading {
  const address = parseImageUri(uri);
  if (address?.selector !== undefined) {
    const { method, problems } = parseMethod(text);
    return { units: [{ ...address, span: { start: 0, end: text.length }, root: () => method }], problems };
  }
  const path = pathOf(uri);
  const file = readCodeFile(path && isCodeFile(path) ? path : 'untitled.st', text);
  const methods = file.methods.map((method) => ({
    span: method.span,
    className: method.className,
    selector: method.selector,
    root: once(() => parseDeclared(file, text, method).method),
  }));
  const scripts = file.scripts.map((span) => ({
    span,
    root: once(() => parseDeclaredScript(file, text, span).body),
  }));
  return { file, units: [...methods, ...scripts], problems: file.problems };
}

const WORD = /[\p{L}\p{N}_]/u;

/** A cursor just after something is still on it. */
export const touches = (span: Span, offset: number): boolean => span.start <= offset && offset <= span.end;

export function pathOf(uri: string): string | undefined {
  const parsed = URI.parse(uri);
  return parsed.scheme === 'file' ? parsed.fsPath : undefined;
}

/** Parents come before their children. */
export function nodesOf(root: Node): Node[] {
  const nodes: Node[] = [];
  walk(root, (node: Node) => void nodes.push(node));
  return nodes;
}
