import { endOfQuoted, isSeparator } from './text';

export type Token =
  | 'name'
  | 'keyword'
  | 'binary'
  | 'number'
  | 'string'
  | 'symbol'
  | 'character'
  | Punctuation
  | ':='
  | '#('
  | '#['
  | 'error'
  | 'end';
type Punctuation = '(' | ')' | '[' | ']' | '{' | '}' | '.' | ';' | ':' | '^';

const LETTER = 1;
const DIGIT = 2;
const BINARY = 3;
const PUNCTUATION = 4;

const classes = new Uint8Array(256);
for (let code = 0; code < 256; code++) {
  const character = String.fromCharCode(code);
  if (/[\p{L}_]/u.test(character)) classes[code] = LETTER;
  else if (/\d/.test(character)) classes[code] = DIGIT;
  else if ('+-/\\*~<>=@,%|&?!·÷±×'.includes(character)) classes[code] = BINARY;
  else if ('()[]{}.;:^'.includes(character)) classes[code] = PUNCTUATION;
}
const punctuation = new Map(
  (['(', ')', '[', ']', '{', '}', '.', ';', ':', '^'] as const).map((p) => [p.charCodeAt(0), p]),
);
const wideLetter = /\p{L}/uy;

const BANG = 33;
const DOUBLE_QUOTE = 34;
const HASH = 35;
const DOLLAR = 36;
const QUOTE = 39;
const MINUS = 45;
const PERIOD = 46;
const COLON = 58;
const EQUALS = 61;
const UNDERSCORE = 95;

/** A cursor over the tokens of a part of a text. It allocates nothing until a token's value is asked for. */
export class Scanner {
  token: Token = 'end';
  start = 0;
  end = 0;
  /** Where the token before this one ended. */
  previousEnd = 0;
  limit = 0;
  /** Why the token is an `error`. */
  error = '';
  /** Inside a literal array, a bare `at:put:` is one name. */
  inLiteralArray = false;

  /** In a file-out, `!!` stands for `!`. */
  constructor(
    readonly text: string,
    private readonly doublesBangs = false,
  ) {}

  /** Goes on with the first token from `offset`. */
  moveTo(offset: number, limit = this.limit): void {
    this.end = offset;
    this.limit = limit;
    this.next();
  }

  /** The token as written. */
  source(): string {
    const source = this.text.slice(this.start, this.end);
    return this.doublesBangs ? source.replaceAll('!!', '!') : source;
  }

  /** The token without its `#`, `$` or quotes. */
  value(): string {
    let source = this.source();
    if (this.token === 'character') return source.slice(1);
    if (this.token === 'symbol')
      source = source.slice(source.charCodeAt(1) === HASH ? source.search(/[^#]/) : 1);
    return source.charCodeAt(0) === QUOTE ? source.slice(1, -1).replaceAll("''", "'") : source;
  }

  next(): void {
    const { text, limit } = this;
    let at = (this.previousEnd = this.end);
    for (; at < limit; at++) {
      const code = text.charCodeAt(at);
      if (code === DOUBLE_QUOTE) {
        const close = text.indexOf('"', at + 1);
        if (close < 0 || close >= limit) break;
        at = close;
      } else if (!isSeparator(code)) break;
    }
    this.start = at;
    this.token = at < limit ? this.scan(at) : this.until(at, 'end');
  }

  private scan(at: number): Token {
    const code = this.text.charCodeAt(at);
    switch (this.classAt(at)) {
      case LETTER: {
        if (this.inLiteralArray) return this.until(this.endOfSelector(at), 'name');
        const end = this.endOfName(at);
        const isKeyword = this.codeAt(end) === COLON && this.codeAt(end + 1) !== EQUALS;
        return isKeyword ? this.until(end + 1, 'keyword') : this.until(end, 'name');
      }
      case DIGIT:
        return this.number(at);
      case BINARY:
        if (code === MINUS && this.classAt(at + 1) === DIGIT) return this.number(at + 1);
        return this.until(this.endOfBinary(at), 'binary');
      case PUNCTUATION:
        if (code === COLON && this.codeAt(at + 1) === EQUALS) return this.until(at + 2, ':=');
        return this.until(at + 1, punctuation.get(code) ?? 'error');
    }
    if (code === QUOTE) return this.quoted(at, 'string');
    if (code === HASH) return this.afterHash(at);
    if (code === DOLLAR) return this.character(at + 1);
    if (code === DOUBLE_QUOTE) return this.fail(this.limit, 'This comment has no closing ".');
    const point = this.text.codePointAt(at) ?? code;
    const name = `U+${point.toString(16).toUpperCase().padStart(4, '0')}`;
    return this.fail(
      this.endOfCharacter(at),
      `The character ${name} is allowed only in a string or a comment.`,
    );
  }

  private character(at: number): Token {
    if (at >= this.limit) return this.fail(at, 'Expected a character after $.');
    const code = this.codeAt(at);
    const next = this.codeAt(at + 1);
    const isPair = (this.doublesBangs && code === BANG && next === BANG) || (code === 13 && next === 10);
    return this.until(isPair ? at + 2 : this.endOfCharacter(at), 'character');
  }

  private afterHash(at: number): Token {
    while (this.codeAt(at) === HASH) at++;
    const kind = this.classAt(at);
    if (kind === LETTER) return this.until(this.endOfSelector(at), 'symbol');
    if (kind === BINARY) return this.until(this.endOfBinary(at), 'symbol');
    const character = at < this.limit ? this.text[at] : '';
    if (character === "'") return this.quoted(at, 'symbol');
    if (character === '(') return this.until(at + 1, '#(');
    if (character === '[') return this.until(at + 1, '#[');
    return this.fail(at, 'Expected a symbol or an array after #.');
  }

  private quoted(at: number, token: Token): Token {
    const end = endOfQuoted(this.text, at, this.limit);
    return end < 0 ? this.fail(this.limit, `This ${token} has no closing '.`) : this.until(end, token);
  }

  private number(start: number): Token {
    let radix = 10;
    let at = this.endOfDigits(start, radix);
    if (this.isOneOf('r', at)) {
      radix = Number(this.text.slice(start, at));
      if (!(radix >= 2)) return this.fail(at + 1, 'A radix must be 2 or more.');
      const digits = this.codeAt(at + 1) === MINUS ? at + 2 : at + 1;
      at = this.endOfDigits(digits, radix);
      if (at === digits) return this.fail(at, `Expected a digit of radix ${radix}.`);
    }
    if (this.codeAt(at) === PERIOD && this.isDigit(at + 1, radix)) at = this.endOfDigits(at + 1, radix);
    if (this.isOneOf('edq', at)) {
      const digits = this.codeAt(at + 1) === MINUS ? at + 2 : at + 1;
      if (this.isDigit(digits, 10)) at = this.endOfDigits(digits, 10);
    } else if (this.isOneOf('s', at) && this.classAt(at + 1) !== LETTER) {
      at = this.endOfDigits(at + 1, 10);
    }
    return this.until(at, 'number');
  }

  private endOfDigits(start: number, radix: number): number {
    let at = start;
    while (
      this.isDigit(at, radix) ||
      (at > start && this.codeAt(at) === UNDERSCORE && this.isDigit(at + 1, radix))
    )
      at++;
    return at;
  }

  private isDigit(at: number, radix: number): boolean {
    const code = this.codeAt(at);
    if (code >= 48 && code <= 57) return code - 48 < radix;
    const lower = code | 32;
    return lower >= 97 && lower <= 122 && lower - 87 < radix;
  }

  private endOfName(at: number): number {
    const { text, limit } = this;
    while (at < limit) {
      const code = text.charCodeAt(at);
      if (code < 256) {
        const kind = classes[code];
        if (kind !== LETTER && kind !== DIGIT) break;
        at++;
      } else if (this.classAt(at) === LETTER) at = this.endOfCharacter(at);
      else break;
    }
    return at;
  }

  private endOfSelector(at: number): number {
    for (;;) {
      if (this.classAt(at) === LETTER) at = this.endOfName(at);
      if (this.codeAt(at) !== COLON) return at;
      at++;
    }
  }

  private endOfBinary(at: number): number {
    while (this.classAt(at) === BINARY) at++;
    return at;
  }

  private endOfCharacter(at: number): number {
    return Math.min(this.limit, at + ((this.text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1));
  }

  private classAt(at: number): number {
    const code = this.codeAt(at);
    if (code < 256) return classes[code] ?? 0;
    wideLetter.lastIndex = at;
    return wideLetter.test(this.text) ? LETTER : 0;
  }

  private codeAt(at: number): number {
    return at < this.limit ? this.text.charCodeAt(at) : 0;
  }

  private isOneOf(characters: string, at: number): boolean {
    return at < this.limit && characters.includes(this.text.charAt(at));
  }

  private until(end: number, token: Token): Token {
    this.end = end;
    return token;
  }

  private fail(end: number, message: string): Token {
    this.error = message;
    return this.until(end, 'error');
  }
}
