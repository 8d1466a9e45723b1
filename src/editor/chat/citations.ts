import type { CodeBase } from '../../code';
import type { ImageAddress } from '../../lsp/image-uri';

export const OPEN_COMMAND = 'pharoMcp.openCited';

const SELECTOR = String.raw`(?:[\p{L}_][\p{L}\d_]*:)+|[\p{L}_][\p{L}\d_]*|[-+*/\\~<>=@%|&?!,]+`;
const NAME = String.raw`(\p{Lu}[\p{L}\d_]*(?: class)?)(?: ?>> ?#?(${SELECTOR}))?`;
const WHOLE_NAME = new RegExp(`^${NAME}$`, 'u');
const ANY_NAME = new RegExp(String.raw`(?<![\p{L}\d_])${NAME}`, 'gu');
const SPAN = /(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/g;
const FENCE = /^[\s>]*(?:[-*] |\d+\. )?(`{3,}(?!.*`)|~{3,})(.*)/;

/** Reads `Point`, `Point>>x` and `Point class >> #x:y:`. */
export function parseName(text: string): ImageAddress | undefined {
  const [, className, selector] = WHOLE_NAME.exec(text) ?? [];
  return className === undefined ? undefined : { className, selector };
}

/** Everything in a text that has the shape of such a name. */
export function namesIn(text: string): (ImageAddress & { index: number })[] {
  return Array.from(text.matchAll(ANY_NAME), ({ 1: className = '', 2: selector, index }) => ({
    className,
    selector,
    index,
  }));
}

/** Where it is defined, which for an inherited method is another class. */
export function definitionOf(
  base: CodeBase,
  { className, selector }: ImageAddress,
): ImageAddress | undefined {
  if (selector !== undefined) {
    const method = base.lookup(className, selector);
    return method && { className: method.className, selector };
  }
  const entry = base.classNamed(className);
  return entry && { className: entry.name };
}

/** Passes Markdown on as it streams in, with a link around each code span that names code that exists. */
export class CitationLinker {
  private line = '';
  /** How much of `line` has been passed on. */
  private done = 0;
  private fence?: string;

  constructor(private readonly find: (name: ImageAddress) => ImageAddress | undefined) {}

  push(text: string): string {
    let output = '';
    for (const piece of text.split(/(?<=\n)/)) {
      this.line += piece;
      output += piece.endsWith('\n') ? this.finish() : this.advance(false);
    }
    return output;
  }

  /** Answers what was held back. */
  finish(): string {
    const output = this.advance(true);
    const [, marks, rest = ''] = FENCE.exec(this.line) ?? [];
    if (!this.fence) this.fence = marks;
    else if (marks?.startsWith(this.fence) && !rest.trim()) this.fence = undefined;
    this.line = '';
    this.done = 0;
    return output;
  }

  private advance(isWhole: boolean): string {
    const { line } = this;
    let output = '';
    const passTo = (end: number) => {
      output += line.slice(this.done, end);
      this.done = end;
    };
    if (this.fence) {
      passTo(line.length);
      return output;
    }
    const start = this.done;
    for (const match of line.slice(start).matchAll(SPAN)) {
      const [span, , content = ''] = match;
      const at = start + match.index;
      // More backticks may follow, and an earlier run of them may still be closed.
      if (!isWhole && (at + span.length === line.length || line.slice(this.done, at).includes('`'))) break;
      passTo(at);
      output += /\[[^\]]*$/.test(line.slice(0, at)) ? span : this.link(span, content);
      this.done += span.length;
    }
    const open = isWhole ? -1 : line.indexOf('`', this.done);
    passTo(open < 0 ? line.length : open);
    return output;
  }

  private link(span: string, content: string): string {
    const name = parseName(content);
    const found = name && this.find(name);
    if (!found) return span;
    return `[${span}](command:${OPEN_COMMAND}?${encodeURIComponent(JSON.stringify([found]))} "Open the source")`;
  }
}
