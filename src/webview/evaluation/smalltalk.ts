import { StreamLanguage, type StringStream } from '@codemirror/language';
import { highlightCode, tagHighlighter, tags } from '@lezer/highlight';

interface State {
  /** The string, symbol or comment that the previous line left open. */
  open?: { quote: string; style: string };
}

const RESERVED = new Set(['self', 'super', 'thisContext', 'thisProcess', 'true', 'false', 'nil']);
const NAME = /^[\p{L}_][\p{L}\p{N}_]*/u;
const NUMBER = /^(?:\d+r[\dA-Z]+(?:\.[\dA-Z]+)?|\d+(?:\.\d+)?)(?:e-?\d+|s\d*)?/;
const SYMBOL = /^#+(?:[\p{L}_][\p{L}\p{N}_:]*|[-+*/\\~<>=@%|&?!,]+)/u;

function token(stream: StringStream, state: State): string | null {
  if (!state.open) {
    if (stream.match('"')) state.open = { quote: '"', style: 'comment' };
    else if (stream.match("'")) state.open = { quote: "'", style: 'string' };
    else if (stream.match("#'")) state.open = { quote: "'", style: 'atom' };
    else return plainToken(stream);
  }
  const { quote, style } = state.open;
  while (!stream.eol()) {
    if (stream.next() === quote && !stream.eat(quote)) {
      state.open = undefined;
      break;
    }
  }
  return style;
}

function plainToken(stream: StringStream): string | null {
  if (stream.eatSpace()) return null;
  if (stream.match(/^\$.?/u)) return 'string';
  if (stream.match(SYMBOL) || stream.match('#')) return 'atom';
  if (stream.match(NUMBER)) return 'number';
  if (stream.match(':=') || stream.match('^')) return 'keyword';
  if (stream.match(/^:[\p{L}_][\p{L}\p{N}_]*/u)) return 'variableName';
  if (stream.match(NAME)) {
    if (stream.match(/^:(?!=)/)) return 'propertyName';
    if (RESERVED.has(stream.current())) return 'keyword';
    return /^\p{Lu}/u.test(stream.current()) ? 'className' : null;
  }
  stream.match(/^./su);
  return null;
}

export const smalltalk = StreamLanguage.define<State>({
  name: 'smalltalk',
  startState: () => ({}),
  token,
  languageData: {
    commentTokens: { block: { open: '"', close: '"' } },
    closeBrackets: { brackets: ['(', '[', '{', "'", '"'] },
  },
});

/** Classes rather than colours, so that the style sheet can follow the theme. */
export const highlighter = tagHighlighter([
  { tag: tags.comment, class: 'st-comment' },
  { tag: tags.string, class: 'st-string' },
  { tag: tags.atom, class: 'st-symbol' },
  { tag: tags.number, class: 'st-number' },
  { tag: tags.keyword, class: 'st-reserved' },
  { tag: tags.variableName, class: 'st-argument' },
  { tag: tags.propertyName, class: 'st-selector' },
  { tag: tags.className, class: 'st-global' },
]);

/** Splits source into runs of text, each with its class or none. */
export function highlight(source: string): { text: string; className: string }[] {
  const runs: { text: string; className: string }[] = [];
  highlightCode(
    source,
    smalltalk.parser.parse(source),
    highlighter,
    (text, className) => runs.push({ text, className }),
    () => runs.push({ text: '\n', className: '' }),
  );
  return runs;
}
