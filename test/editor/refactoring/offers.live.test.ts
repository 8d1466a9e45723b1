import { cp, mkdtemp, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { URI } from 'vscode-uri';
import { critiqueMarks } from '../../../src/editor/language/critique-marks';
import { formatted } from '../../../src/editor/language/formatting';
import { offersAt, offersForSelection } from '../../../src/editor/refactoring/offers';
import { pagesOf } from '../../../src/editor/refactoring/plan-text';
import { imageText, imageUri } from '../../../src/lsp/image-uri';
import { Knowledge } from '../../../src/lsp/knowledge';
import { Source } from '../../../src/lsp/source';
import { formatSource, openProject, refactor, valueOf } from '../../../src/operations';
import { type Client, createClient } from '../../support/live';
import { copyImage, livePharo } from '../../support/pharo';

const context = { who: 'test' };

const sample = `Class {
	#name : 'LifeSample',
	#superclass : 'LifeRule',
	#instVars : [ 'idle', 'board' ],
	#package : 'Life'
}

{ #category : 'a' }
LifeSample >> twice: aBoard unused: anObject [
	"😀 Twice the same."
	| spare sum |
	sum := aBoard population + 1.
	board := aBoard population + 1.
	^ sum + (self half: 4) + (self half: 6)
]

{ #category : 'a' }
LifeSample >> half: aNumber [
	^aNumber/2
]

{ #category : 'a' }
LifeSample >> isNone [
	"😀" ^ board size = 0 or: [ births size = 0 ]
]
`.replaceAll('\n', '\r\n');

describe.skipIf(!livePharo)("the editor's requests, in a linked project", () => {
  let live: Client;
  let file: string;

  beforeAll(async () => {
    const [copy, folder] = [await copyImage(), await realpath(await mkdtemp(join(tmpdir(), 'pm-')))];
    await cp(join(import.meta.dirname, '../../../examples'), folder, { recursive: true });
    await writeFile((file = join(folder, 'src/Life/LifeSample.class.st')), sample);
    live = createClient(copy, {}, [folder]);
    await live.image.launch(copy);
    valueOf(await openProject(live, {}, context));
    return async () => {
      await live.image.dispose();
      live.code.dispose();
      await Promise.all([copy.remove(), rm(folder, { recursive: true })]);
    };
  });

  const inFile = (text = sample) => new Source(URI.file(file).toString(), text);
  async function inImage(selector?: string): Promise<Source> {
    const address = { className: 'LifeSample', selector };
    return new Source(imageUri(address), imageText((await live.code.image())!, address)!);
  }

  /** The preview's text after the action, at ‸ or from « to ». */
  async function preview(source: Source, marked: string, title: string, answers: object): Promise<string> {
    const start = source.text.indexOf(marked.replace(/[‸«»]/g, '')) + marked.search(/[‸«]/);
    const end = start + Math.max(0, marked.indexOf('»') - marked.indexOf('«') - 1);
    const known = new Knowledge(await live.code.files(), await live.code.image(), source.isInImage);
    const offers = [...offersForSelection(source, { start, end }), ...offersAt(source, start, known)];
    const { request, questions } = offers.find((each) => each.title.startsWith(title))!;
    const proposed = Object.fromEntries(questions.map(({ field, value }) => [field, value]));
    const plan = valueOf(await refactor(live, { ...request, ...proposed, ...answers }, context));
    return pagesOf(plan.changes, () => 'page')
      .map(({ after }) => after)
      .join('');
  }

  test.each([
    [
      'board := «aBoard population + 1»',
      'Extract Method',
      { newName: 'more:' },
      'board := self more: aBoard',
    ],
    ['board := «aBoard population» + 1', 'Extract Temporary', { newName: 'n' }, 'board := n + 1'],
    ['spare s‸um', 'Inline Temporary', {}, '^ aBoard population + 1 + (self half: 4)'],
    ['self ha‸lf: 6', 'Inline This Send', {}, '(self half: 4) + (6/2)'],
    ['unused: an‸Object', 'Remove Parameter', {}, '>> twice: aBoard ['],
    ['tw‸ice:', 'Add a Parameter', {}, 'unused: anObject with: '],
    ['tw‸ice:', 'Rename Protocol', { newName: 'b' }, "{ #category : 'b' }"],
  ])('%s: %s, in the file and in the image', async (marked, title, answers, expected) => {
    for (const source of [inFile(), await inImage('twice:unused:')])
      expect(await preview(source, marked, title, answers)).toContain(expected);
  });

  test.each([
    ['>> ha‸lf:', 'Inline half: into', {}, '(4/2) + (6/2)'],
    ['>> ha‸lf:', 'Push half: Up', {}, 'LifeRule >> half: aNumber'],
    ['>> ha‸lf:', 'Move half:', { target: 'LifeBoard class' }, 'LifeBoard class >> half: aNumber'],
    ["'bo‸ard'", 'Push board Up', {}, "'survivals',\n\t\t'board'"],
    ['#super‸class', 'Extract Superclass', { newName: 'LifeBase' }, "#superclass : 'LifeBase'"],
    ['#super‸class', 'Rename Package', { newName: 'Vita' }, "Package { #name : 'Vita' }"],
  ])('%s: %s', async (marked, title, answers, expected) =>
    expect(await preview(inFile(), marked, title, answers)).toContain(expected),
  );

  async function marks(source: Source): Promise<string[]> {
    const found = await critiqueMarks(live, (await live.code.image())!, source, context);
    return found.map(({ rule, span }) => `${rule.name} ${source.text.slice(span.start, span.end)}`);
  }

  test('each critique is marked in its place, and none in a method that the image has otherwise', async () => {
    const inIsNone = ['ReUseIsEmptyNotSizeRule board size = 0', 'ReUseIsEmptyNotSizeRule births size = 0'];
    const all = await marks(inFile());
    expect(all).toEqual(
      expect.arrayContaining([
        ...inIsNone,
        'ReTemporaryNeitherReadNorWrittenRule spare',
        'ReIvarNeitherReadNorWrittenRule idle',
      ]),
    );
    expect(await marks(await inImage('isNone'))).toEqual(expect.arrayContaining(inIsNone));
    expect(await marks(await inImage())).toContain('ReIvarNeitherReadNorWrittenRule idle');
    expect(await marks(inFile(sample.replace('"😀" ^', '^')))).not.toContain(inIsNone[0]);
  });

  test('a file that is formatted has the same code and comments, and is not changed by a second time', async () => {
    const format = async (text: string) => {
      const whole = { start: 0, end: text.length };
      const { edits, skipped } = await formatted(inFile(text), whole, (code) =>
        formatSource(live, code, context),
      );
      expect(skipped).toEqual([]);
      return edits.reduceRight(
        (all, { span, text }) => all.slice(0, span.start) + text + all.slice(span.end),
        text,
      );
    };
    const once = await format(sample);
    expect(once).toContain('\t^ aNumber / 2\n]');
    expect(once.replace(/\s/g, '')).toBe(sample.replace(/\s/g, ''));
    expect(await format(once)).toBe(once);
    expect(await readFile(file, 'utf8')).toBe(sample);
  });
});
