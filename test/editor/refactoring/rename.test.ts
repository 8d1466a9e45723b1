import { expect, test } from 'vitest';
import { describeClass } from '../../../src/code';
import { mayConcern, warningsAboutFiles } from '../../../src/editor/refactoring/concerns';
import { placesOfLocal, renameableAt, tidyName, waysToRename } from '../../../src/editor/refactoring/rename';
import { imageUri } from '../../../src/lsp/image-uri';
import { Source } from '../../../src/lsp/source';
import type { ProjectStatus } from '../../../src/operations';
import { kiosk, shop } from '../../lsp/trade';
import { placeIn } from './place';

/** The text with a local renamed, or else what the image would be asked. */
async function rename(marked: string, newName = 'fresh', file?: string) {
  const { source, known, span } = await placeIn(marked, file);
  const target = renameableAt(source, span.start, known);
  if (target.kind !== 'local')
    return waysToRename(target, source, known).map((way) => Object.values(way).join(' '));
  return placesOfLocal(target, newName, known)
    .sort((a, b) => b.start - a.start)
    .reduce((text, { start, end }) => text.slice(0, start) + newName + text.slice(end), source.text);
}

test.each([
  ['| t | t := 1. "t" ^ ‸t + #t', '| fresh | fresh := 1. "t" ^ fresh + #t'],
  ['[ :e‸ | e ]. [ :e | e ]. [ :fresh | 1 ]', '[ :fresh | fresh ]. [ :e | e ]. [ :fresh | 1 ]'],
  ['<primitive: 60 error: #code> ^ co‸de', '<primitive: 60 error: #fresh> ^ fresh'],
])('renames the local in %s', async (body, expected) =>
  expect(await rename(kiosk(body))).toBe(kiosk(expected)),
);

test('renames an argument in the pattern too, and a variable of a script', async () => {
  expect(await rename(kiosk('^ argu‸ment'))).toBe(kiosk('^ argument').replaceAll('argument', 'fresh'));
  expect(await rename('a := 1. a := a‸ + 1', 'b', 'try.st')).toBe('b := 1. b := b + 1');
});

test.each([
  ['| t u | ^ t‸', 'u', 'another meaning'],
  ['| t | [ :e | ‸t ]', 'e', 'another meaning'],
  ['[ :e‸ | 1 ]', 'argument', 'another meaning'],
  ['| t | ^ t‸', 'stock', 'another meaning'],
  ['| t | ^ t‸ + Date', 'Date', 'another meaning'],
  ['| t | ^ t‸', 'self', 'cannot be the name'],
  ['| t | ^ t‸', 'a b', 'cannot be the name'],
  ['| t | ^ t‸ + )', 'u', 'syntax error'],
  ['^ se‸lf', 'u', 'Only a class'],
  ['^ 1‸2', 'u', 'Only a class'],
  ['^ self unhear‸dOf', 'u', 'No method is named unheardOf'],
])('refuses %s as %s', (body, name, reason) => expect(rename(kiosk(body), name)).rejects.toThrow(reason));

test.each([
  ['Sh‸op new', ['rename-class Shop']],
  ['^ sto‸ck', ['rename-variable Shop stock']],
  ['^ Ta‸x', ['rename-variable Shop Tax']],
  ['argument sell: 1 t‸o: 2', ['rename-method Shop sell:to:']],
  ['^ #op‸en', ['rename-method Shop class open']],
  ['self tot‸al', ['rename-method Shop total', 'rename-method Shop total hierarchy']],
  [
    'argument tot‸al',
    [
      expect.stringMatching(/^rename-method \w+ total$/),
      'rename-method Bill total hierarchy',
      'rename-method Shop total hierarchy',
    ],
  ],
])('asks the image for %s', async (body, expected) => expect(await rename(kiosk(body))).toEqual(expected));

test("finds a class side's variable in the definition, and refuses a class in a script", async () => {
  const text = shop.replace('#classVars', "#classInstVars : [ 'so‸le' ],\n\t#classVars");
  expect(await rename(text, 'x', 'Shop.class.st')).toEqual(['rename-variable Shop class sole']);
  await expect(rename('Sh‸op new', 'x', 'try.st')).rejects.toThrow('in a Tonel file');
});

test.each([
  ["Class { #name : 'Jar', #instVars : [ 'to‸tal' ], #classInstVars : [ 'total' ] }", 'Jar total'],
  ["Class { #name : 'Jar', #instVars : [ 'total' ], #classInstVars : [ 'to‸tal' ] }", 'Jar class total'],
  ["Class { #name : 'Jar', #classVars : [ 'Bi‸ll' ] }", 'Jar Bill'],
])('a variable in %s is not taken for its namesake', async (text, expected) =>
  expect(await rename(text, 'x', 'Jar.class.st')).toEqual([`rename-variable ${expected}`]),
);

test("a slot in the image's definition is not taken for a selector", async () => {
  const file = "Class { #name : 'Jar', #instVars : [ 'total' ], #classInstVars : [ 'total' ] }‸";
  const { known } = await placeIn(file, 'Jar.class.st');
  const source = new Source(imageUri({ className: 'Jar' }), describeClass(known.classNamed('Jar')!));
  const targets = [source.text.indexOf('total'), source.text.lastIndexOf('total')].map((offset) =>
    renameableAt(source, offset, known),
  );
  expect(targets).toMatchObject([
    { kind: 'member', side: 'Jar' },
    { kind: 'member', side: 'Jar class' },
  ]);
});

test('takes a selector as it is written in code', () => {
  expect([' #at:put: ', 'at: put:', '+'].map(tidyName)).toEqual(['at:put:', 'at:put:', '+']);
});

test('warns of the files that will not follow the image', async () => {
  const { known } = await placeIn(kiosk('Shop new').replace("'Trade'", "'Fair'"));
  const problems = [{ file: '/src/Trade/Till.class.st', line: 3 }];
  const project = { packages: ['Trade'], problems, conflicts: [] } as unknown as ProjectStatus;
  expect(
    warningsAboutFiles(
      { kind: 'rename-class', className: 'Shop' },
      { files: known.files!, image: known.files! },
      [project],
    ),
  ).toEqual([
    'Till.class.st:3 cannot be loaded, so the refactoring does not see its code.',
    'Files that are not linked to the image keep Shop: Kiosk>>run:, Kiosk.',
  ]);
});

test('unsaved text matters if it may use the name', () => {
  const request = { kind: 'rename-method', className: 'Shop', selector: 'sell:to:' } as const;
  expect(['a sell: 1 to: 2', 'Shop new'].map((text) => mayConcern(request, text))).toEqual([true, false]);
});
