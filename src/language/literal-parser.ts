import type { LiteralNode, Problem, Span } from './ast';
import { MAX_NESTING, MAX_PROBLEMS, TOO_DEEP } from './limits';
import { Scanner, type Token } from './scanner';
import { matchAt } from './text';

/** Embedded fonts and pictures have hundreds of thousands of bytes, too many to take token by token. */
const PLAIN_BYTES = /(?:[ \t\r\n]*(?:25[0-5]|2[0-4]\d|1?\d?\d)(?=[ \t\r\n])){1,200}/y;

export interface ParserOptions {
  /** The text is a file-out, where `!!` stands for `!`. */
  doublesBangs?: boolean;
  /** Give up at the first problem. */
  isStrict?: boolean;
}

export function isConstant(name: string): boolean {
  return name === 'nil' || name === 'true' || name === 'false';
}

/** The lower half of the parser: problems, nesting and literals. */
export class LiteralParser {
  readonly problems: Problem[] = [];
  readonly scanner: Scanner;
  /** Set by a problem and cleared by a period, so that one slip is reported once. */
  protected isRecovering = false;
  private hasGivenUp = false;
  private depth = 0;

  constructor(
    text: string,
    private readonly options: ParserOptions = {},
  ) {
    this.scanner = new Scanner(text, options.doublesBangs);
  }

  at(token: Token): boolean {
    return this.scanner.token === token;
  }

  protected take(token: Token): boolean {
    if (this.scanner.token !== token) return false;
    this.scanner.next();
    return true;
  }

  protected tokenSpan(): Span {
    return { start: this.scanner.start, end: this.scanner.end };
  }

  /** Reports at the current token. What the scanner has against that token comes first. */
  protected complain(message: string): void {
    const { scanner } = this;
    if (this.at('error')) this.report(scanner.error, this.tokenSpan());
    else if (this.at('end')) this.report(message, { start: scanner.previousEnd, end: scanner.previousEnd });
    else this.report(message, this.tokenSpan());
  }

  protected report(message: string, span: Span): void {
    if (this.isRecovering || this.hasGivenUp) return;
    this.isRecovering = true;
    this.problems.push({ message, span });
    if (this.options.isStrict || this.problems.length >= MAX_PROBLEMS) this.giveUp();
  }

  /** Past the limit on nesting, the rest of the text is skipped. */
  protected enter(): void {
    if (++this.depth <= MAX_NESTING) return;
    this.isRecovering = false;
    this.report(TOO_DEEP, this.tokenSpan());
    this.giveUp();
  }

  protected leave(): void {
    this.depth--;
  }

  private giveUp(): void {
    this.hasGivenUp = true;
    this.scanner.moveTo(this.scanner.limit);
  }

  /** Takes the bracket that matches the one at `start`, or reports that one. */
  protected close(closer: ')' | ']' | '}', opener: string, start: number): void {
    if (this.take(closer)) return;
    this.report(`This ${opener} has no closing ${closer}.`, { start, end: start + opener.length });
  }

  /** The literal at the cursor, if there is one. `nil`, `true` and `false` are left to the caller. */
  protected literal(): LiteralNode | undefined {
    const { token } = this.scanner;
    if (token === 'number' || token === 'string' || token === 'symbol' || token === 'character')
      return this.leaf(token);
    if (token === '#(') return this.literalArray();
    return token === '#[' ? this.byteArray() : undefined;
  }

  protected leaf(type: LiteralNode['type']): LiteralNode {
    const { scanner } = this;
    const node: LiteralNode = {
      kind: 'literal',
      start: scanner.start,
      end: scanner.end,
      type,
      value: scanner.value(),
    };
    scanner.next();
    return node;
  }

  private literalArray(): LiteralNode {
    const { scanner } = this;
    const { start, token, inLiteralArray } = scanner;
    const elements: LiteralNode[] = [];
    scanner.inLiteralArray = true;
    scanner.next();
    this.enter();
    while (!this.at(')') && !this.at('end')) {
      if (this.at('error')) {
        this.complain('');
        this.take('error');
      } else if (this.at('(')) elements.push(this.literalArray());
      else elements.push(this.literal() ?? this.leaf(isConstant(scanner.source()) ? 'constant' : 'symbol'));
    }
    this.leave();
    scanner.inLiteralArray = inLiteralArray;
    this.close(')', token, start);
    return { kind: 'literal', start, end: scanner.previousEnd, type: 'array', value: '', elements };
  }

  private byteArray(): LiteralNode {
    const { scanner } = this;
    const { start } = scanner;
    scanner.next();
    while (!this.at(']') && !this.at('end')) {
      const plainEnd = scanner.start + (matchAt(PLAIN_BYTES, scanner.text, scanner.start)?.[0].length ?? 0);
      if (plainEnd > scanner.start && plainEnd <= scanner.limit) scanner.moveTo(plainEnd);
      else if (this.at('number') && isByte(scanner.source())) scanner.next();
      else {
        this.complain('A byte array holds only integers from 0 to 255.');
        if (!this.at('end')) scanner.next();
      }
    }
    this.close(']', '#[', start);
    return { kind: 'literal', start, end: scanner.previousEnd, type: 'bytes', value: '' };
  }
}

function isByte(number: string): boolean {
  if (number.includes('.')) return false;
  const mark = number.indexOf('r');
  const value = mark < 0 ? Number(number) : parseInt(number.slice(mark + 1), Number(number.slice(0, mark)));
  return Number.isInteger(value) && value >= 0 && value <= 255;
}
