import type { Problem, Span } from './ast';
import { MAX_NESTING, TOO_DEEP } from './limits';
import { matchAt, restOfLine, skipSeparators } from './text';

/** Strings, symbols, numbers and booleans are all text here, and `nil` is null. */
export interface StonValue extends Span {
  value: string | null | StonValue[] | StonMap;
}
export type StonMap = Map<string, StonValue>;

const WORD = /#?([\p{L}\p{N}_./+-]+)/uy;
const ESCAPES: Record<string, string> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' };

/**
 * Reads the map that opens at `start`, in the STON of Tonel or the JSON of FileTree.
 * After a problem, `map` has the entries before it.
 */
export function readStonMap(text: string, start: number): { map: StonMap; end: number; problem?: Problem } {
  const reader = new StonReader(text, start);
  const map: StonMap = new Map();
  reader.entries(map, 0);
  return { map, end: reader.at, problem: reader.problem };
}

export function textOf(node: StonValue | undefined): string | undefined {
  return typeof node?.value === 'string' ? node.value : undefined;
}

export function textsOf(node: StonValue | undefined): string[] {
  return Array.isArray(node?.value) ? node.value.flatMap((element) => textOf(element) ?? []) : [];
}

class StonReader {
  problem: Problem | undefined;

  constructor(
    private readonly text: string,
    public at: number,
  ) {}

  entries(map: StonMap, depth: number): void {
    if (!this.take('{')) return this.fail('Expected {.');
    this.items('}', () => {
      const key = textOf(this.value(depth));
      if (key === undefined || !this.take(':')) return this.fail('Expected a key and a colon.');
      const value = this.value(depth);
      if (!this.problem) map.set(key, value);
    });
  }

  private items(closer: string, item: () => void): void {
    if (this.take(closer)) return;
    do item();
    while (!this.problem && this.take(','));
    if (!this.problem && !this.take(closer)) this.fail(`Expected a comma or ${closer}.`);
  }

  private value(depth: number): StonValue {
    const start = (this.at = skipSeparators(this.text, this.at));
    const value = this.contents(depth + 1);
    return { start, end: this.at, value };
  }

  private contents(depth: number): StonValue['value'] {
    const { text } = this;
    if (depth > MAX_NESTING) this.fail(TOO_DEEP);
    if (this.problem) return null;
    if (text.startsWith("#'", this.at)) this.at++;
    const first = text[this.at];
    if (first === "'" || first === '"') return this.quoted(first);
    if (first === '{') {
      const map: StonMap = new Map();
      this.entries(map, depth);
      return map;
    }
    if (this.take('[')) {
      const list: StonValue[] = [];
      this.items(']', () => list.push(this.value(depth)));
      return list;
    }
    const word = matchAt(WORD, text, this.at);
    if (!word) {
      this.fail('Expected a value.');
      return null;
    }
    this.at += word[0].length;
    if (word[0] === 'nil' || word[0] === 'null') return null;
    const next = skipSeparators(text, this.at);
    const isTag = /^[A-Z]/.test(word[0]) && (text[next] === '[' || text[next] === '{');
    if (!isTag) return word[1] ?? '';
    this.at = next;
    return this.contents(depth + 1);
  }

  /** A string ends on its line, so a lost quote is reported where it is. */
  private quoted(quote: string): string {
    const { text } = this;
    let end = this.at + 1;
    for (; text[end] !== quote; end += text[end] === '\\' ? 2 : 1) {
      if (end < text.length && text[end] !== '\n' && text[end] !== '\r') continue;
      this.fail(`This string has no closing ${quote}.`);
      return '';
    }
    const raw = text.slice(this.at + 1, end);
    this.at = end + 1;
    if (!raw.includes('\\')) return raw;
    return raw.replace(/\\(u[\da-fA-F]{4}|.)/gs, (_, escape: string) =>
      escape.length > 1 ? String.fromCharCode(parseInt(escape.slice(1), 16)) : (ESCAPES[escape] ?? escape),
    );
  }

  private take(character: string): boolean {
    const next = skipSeparators(this.text, this.at);
    if (this.text[next] !== character) return false;
    this.at = next + 1;
    return true;
  }

  private fail(message: string): void {
    this.problem ??= { message, span: restOfLine(this.text, skipSeparators(this.text, this.at)) };
  }
}
