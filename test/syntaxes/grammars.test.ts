import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import oniguruma from 'vscode-oniguruma';
import textmate from 'vscode-textmate';
import { describe, expect, test } from 'vitest';
import manifest from '../../package.json';

const root = join(import.meta.dirname, '../..');
const read = (path: string) => readFileSync(join(root, path), 'utf8');
const { grammars, languages, snippets } = manifest.contributes;
const MARKDOWN = 'text.html.markdown';

await oniguruma.loadWASM(
  readFileSync(createRequire(import.meta.url).resolve('vscode-oniguruma/release/onig.wasm')),
);

const registry = new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  getInjections: (scope) =>
    grammars.filter((each) => each.injectTo?.includes(scope)).map((each) => each.scopeName),
  loadGrammar(scope) {
    const path = grammars.find(({ scopeName }) => scopeName === scope)?.path;
    const text = path ? read(path) : JSON.stringify({ scopeName: MARKDOWN, patterns: [] });
    return Promise.resolve(textmate.parseRawGrammar(text, 'grammar.json'));
  },
});

/** The scopes of each piece of text, and whether all that was opened is closed at the end. */
async function tokenize(scope: string, text: string) {
  const grammar = (await registry.loadGrammar(scope))!;
  const scopes = new Map<string, string>();
  let state = textmate.INITIAL;
  for (const line of text.split('\n')) {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    for (const token of tokens)
      scopes.set(line.slice(token.startIndex, token.endIndex).trim(), token.scopes.join(' '));
    state = ruleStack;
  }
  return { scopes, isClosed: state.depth === 1 };
}

function scopesAre(scope: string, cases: [text: string, piece: string, expected: string][]): void {
  test.each(cases)('in %j, %s is %s', async (text, piece, expected) => {
    const { scopes, isClosed } = await tokenize(scope, text);
    expect(scopes.get(piece)?.split(' ').at(-1)).toContain(expected);
    expect(isClosed).toBe(true);
  });
}

describe('Smalltalk', () =>
  scopesAre('source.smalltalk', [
    ['a size', 'size', 'entity.name.function.unary'],
    ['a size', 'a', 'variable.other'],
    ['a foo; yourself', 'yourself', 'entity.name.function.unary'],
    ['a at: b', 'at:', 'entity.name.function.keyword'],
    ['a at: b', 'b', 'variable.other'],
    ['été:=3', 'été', 'variable.other'],
    ['^ self', 'self', 'variable.language'],
    ['selfish', 'selfish', 'variable.other'],
    ['Point new', 'Point', 'entity.name.type'],
    ['| a b |', 'b', 'variable.other.local'],
    ['a | b | c', '|', 'keyword.operator.binary'],
    ['[ :a :b | | c | ]', 'b', 'variable.parameter'],
    ['[ :a :b | | c | ]', 'c', 'variable.other.local'],
    ["'it''s \" ['", "''", 'constant.character.escape'],
    ['"it\'s [" 1', "it's [", 'comment'],
    ['[ $] ]', '$]', 'constant.character'],
    ['$" , $\'', "$'", 'constant.character'],
    ['[$$]', '$$', 'constant.character'],
    ['#(a (b $) [) #(nil))', 'b', 'constant.other.symbol'],
    ['#at:put:', '#at:put:', 'constant.other.symbol'],
    ['#[1 255]', '255', 'constant.numeric'],
    ['16r1F + 1.5e-3', '16r1F', 'constant.numeric'],
    ['16r1F + 1.5e-3', '1.5e-3', 'constant.numeric'],
    ['3.14s2', '3.14s2', 'constant.numeric'],
    ['a-1', '-', 'keyword.operator'],
    ['\t<primitive: 60>', 'primitive:', 'storage.type.annotation'],
    ['a\n\t< b', '<', 'keyword.operator'],
    ['Point class >> zero', 'zero', 'entity.name.function'],
  ]));

describe('STON', () =>
  scopesAre('source.ston', [
    ["Point { #x : 'a\\'}' }", "\\'", 'constant.character.escape'],
    ['Point { #x : #y }', '#x', 'support.type.property-name'],
    ['Point { #x : #y }', '#y', 'constant.other.symbol'],
    ['[ @1, -2.5e3, nil ]', '-2.5e3', 'constant.numeric'],
    ['[ @1, -2.5e3, nil ]', '@1', 'variable.other.reference'],
  ]));

describe('Tonel', () => {
  const next = "\n{ #category : 'b' }\nA >> next [ ]";
  scopesAre('source.tonel', [
    ['"I\'m ""a"" ["\nClass { #name : #A }', 'Class', 'storage.type'],
    ['A class >> at: index [ ^ $] ]', 'index', 'variable.parameter'],
    ['A >> >> other [ ^ other size ]', 'size', 'entity.name.function.unary'],
    [`A >> a [ #( ] ). ']' "]" ]${next}`, 'next', 'entity.name.function.tonel'],
    [`A >> broken [\n\t[ ( \n${next}`, 'next', 'entity.name.function.tonel'],
  ]);

  test('every method of our own sources is seen as one', async () => {
    const files = readdirSync(join(root, 'src/smalltalk'), { recursive: true, encoding: 'utf8' });
    const classes = files.filter((file) => file.endsWith('.class.st'));
    expect(classes.length).toBeGreaterThan(20);
    for (const file of classes) {
      const { scopes, isClosed } = await tokenize('source.tonel', read(join('src/smalltalk', file)));
      expect(isClosed, file).toBe(true);
      expect(scopes.get('#category'), file).toBe(
        'source.tonel meta.map.ston support.type.property-name.ston',
      );
    }
  });
});

describe('Markdown', () => {
  scopesAre(MARKDOWN, [
    ['```smalltalk\n^ self\n```', 'self', 'variable.language.smalltalk'],
    ['~~~ Pharo\n\n^ self\n~~~', 'self', 'variable.language.smalltalk'],
    ['```tonel\nA >> b: c [ ]\n```', 'c', 'variable.parameter.tonel'],
    ['```ston\n{ #a : 1 }\n```', '#a', 'property-name.ston'],
    ["```st\n'open\n```\nafter", 'after', MARKDOWN],
    ['```stylus\nself', 'self', MARKDOWN],
  ]);
});

test('the manifest names files that exist, and no id that belongs to vscode-pharo', () => {
  const paths = [...languages.map((each) => each.configuration), ...snippets.map((each) => each.path)];
  for (const path of paths) expect(JSON.parse(read(path)), path).not.toEqual({});
  expect(languages.map(({ id }) => id)).not.toContain('pharo');
  expect(JSON.stringify(manifest)).not.toMatch(/"(source\.pharo"|pharo\.)/);
});
