import { describe, expect, test } from 'vitest';
import {
  childrenOf,
  MAX_NESTING,
  MAX_TEXT_LENGTH,
  nodeAt,
  parseMethod,
  parseScript,
  summarizeMethod,
  walk,
  type Node,
} from '../../src/language';

function outline(node: Node): string {
  if (node.kind === 'variable') return node.name;
  if (node.kind === 'literal' && !node.elements) return `${node.type}:${node.value}`;
  const head = 'selector' in node ? node.selector : node.kind === 'literal' ? node.type : node.kind;
  return `(${[head, ...childrenOf(node).map(outline)].join(' ')})`;
}

describe('sound code', () => {
  test.each([
    ['a b + c d at: e f * g put: h', '(at:put: (+ (b a) (d c)) (* (f e) g) h)'],
    ['a:=b := c', '(assignment a (assignment b c))'],
    ['a b c; + d; e: f', '(cascade (b a) (c) (+ d) (e: f))'],
    ['a-1 - -2', '(- (- a number:1) number:-2)'],
    ['1.2.3', 'number:1.2 number:3'],
    ['16r-1F.8 + 2r1e-3 + 1.5s2 + 3s', '(+ (+ (+ number:16r-1F.8 number:2r1e-3) number:1.5s2) number:3s)'],
    ['2sqrt. 2exp', '(sqrt number:2) (exp number:2)'],
    ["'it''s'. #'a b'. ##a. #at:put:. #->", "string:it's symbol:a b symbol:a symbol:at:put: symbol:->"],
    [
      `$]. $". $'. $😀. [$$]`,
      `character:] character:" character:' character:😀 (block (sequence character:$))`,
    ],
    [
      '#(at:put: (nil [) #[1] -1 ;)',
      '(array symbol:at:put: (array constant:nil symbol:[) bytes: number:-1 symbol:;)',
    ],
    ['[:a :b || t | t]. [:a]. [|| ]', '(block a b (sequence t t)) (block a (sequence)) (block (sequence))'],
    ['.{ a. . b. }.. ^ "a ""b""" 𝒳 × größe nil', '(array a b) (return (× 𝒳 (nil größe)))'],
  ])('%s', (source, expected) => {
    const { body, problems } = parseScript(source);
    expect(problems).toEqual([]);
    expect(body.statements.map(outline).join(' ')).toBe(expected);
  });

  test('pragmas stand before or after the temporaries', () => {
    const { method, problems } = parseMethod('| other <first> | t | <primitive: 1 error: code> ^ code');
    expect(problems).toEqual([]);
    expect(outline(method)).toBe(
      '(| other (first) (primitive:error: number:1 code) (sequence t (return code)))',
    );
  });
});

describe('a slip is reported once, at its place', () => {
  test.each([
    ['a foo: . b', '.', 'Expected an expression.'],
    ['a 1 + 2', '1', 'Expected a period or a message here.'],
    ['(a foo: [ b ) bar', '[', 'This [ has no closing ].'],
    ['a ] b', ']', 'This ] closes nothing.'],
    ["a , 'b", "'b", "This string has no closing '."],
    ['a "b', '"b', 'This comment has no closing ".'],
    ['#(1 (2)', '#(', 'This #( has no closing ).'],
    ['#[1 256]', '256', 'A byte array holds only integers from 0 to 255.'],
    ['#[0 199 255 1000 1 ]', '1000', 'A byte array holds only integers from 0 to 255.'],
    ['#[1 "two" 16rFF 2.5 3 ]', '2.5', 'A byte array holds only integers from 0 to 255.'],
    ['a; b', ';', 'A cascade needs a message before its semicolon.'],
    ['a b\nc := 1', ':=', 'Only a variable can be assigned to. Is a period missing?'],
    ['a\u00a0b', '\u00a0', 'The character U+00A0 is allowed only in a string or a comment.'],
    ['2r2', '2r', 'Expected a digit of radix 2.'],
  ])('%s', (source, place, message) => {
    const { problems } = parseScript(source);
    expect(problems.map(({ message, span }) => [source.slice(span.start, span.end), message])).toEqual([
      [place, message],
    ]);
  });

  test('and the statements after it are parsed', () => {
    const { body, problems } = parseScript('a +. ) . b c');
    expect(problems).toHaveLength(2);
    expect(body.statements.map(outline)).toEqual(['(+ a (error))', '(c b)']);
  });
});

describe('positions', () => {
  test('count UTF-16 units from the start of the whole text', () => {
    const text = "skipped '😀' , (a foo) bar";
    const { body } = parseScript(text, { start: 8, end: text.length });
    const path = nodeAt(body, text.indexOf('foo'));
    expect(path.slice(1).map(({ start, end }) => text.slice(start, end))).toEqual([
      text.slice(8),
      '(a foo) bar',
      'a foo',
    ]);
  });

  test('an unclosed block reaches the cursor', () => {
    const text = 'a do: [ :each | ';
    expect(nodeAt(parseScript(text).body, text.length).map(({ kind }) => kind)).toContain('block');
  });
});

describe('limits', () => {
  test('nesting up to the limit is sound', () => {
    expect(parseScript('['.repeat(MAX_NESTING) + ']'.repeat(MAX_NESTING)).problems).toEqual([]);
  });

  test.each(['[', '(', '{', '#(', 'a := '])('deeper nesting of %s is refused', (opener) => {
    const { problems } = parseScript(opener.repeat(100_000));
    expect(problems.map(({ message }) => message)).toEqual([
      'The nesting here is deeper than the limit of 256 levels.',
    ]);
  });

  test('a long chain of messages needs no deep stack', () => {
    const source = `m ^ a${' + b'.repeat(50_000)}`;
    let messages = 0;
    walk(parseMethod(source).method, (node) => (messages += Number(node.kind === 'message')));
    expect(messages).toBe(50_000);
    expect(summarizeMethod(source).sends).toEqual(['+']);
  });

  test('a text that is too long is refused', () => {
    expect(parseScript(' '.repeat(MAX_TEXT_LENGTH + 1)).problems[0]?.message).toContain('16 million');
  });
});

test('a summary has the sends, the symbols and the free names', () => {
  const summary = summarizeMethod(`at: key <tag: #one> | t |
    t := [ :each | each + count ] value: key.
    total := each ifNil: [ Point new x: #(two (three:) 'no' nil); y: #four; x: self ]`);
  expect(summary.selector).toBe('at:');
  expect(summary.sends.toSorted()).toEqual(['+', 'ifNil:', 'new', 'value:', 'x:', 'y:']);
  expect(summary.symbols.toSorted()).toEqual(['four', 'one', 'tag:', 'three:', 'two']);
  expect(summary.variables.toSorted()).toEqual(['Point', 'count', 'each', 'total']);
  expect(summarizeMethod('123').selector).toBeUndefined();
});
