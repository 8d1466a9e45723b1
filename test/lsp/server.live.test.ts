import { describe, expect, test } from 'vitest';
import type { CodeAction } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { imageText, parseImageUri } from '../../src/lsp/image-uri';
import { createCodeIndex, evaluate } from '../../src/operations';
import { livePharo } from '../support/pharo';
import { useImage } from '../support/shared-image';
import { openClient } from './client';

const bag = (body: string) =>
  `Class { #name : 'Sack', #superclass : 'OrderedCollection', #package : 'Trade' }\n{ #category : 'a' }\nSack >> run [ ${body} ]\n`;

describe.skipIf(!livePharo)('the language server with an image', () => {
  const live = useImage();

  test('knows its classes, opens their source and follows its changes', async () => {
    const client = await openClient({ 'Sack.class.st': bag('') }, (folder) =>
      createCodeIndex(live.image, [folder]),
    );
    const inSack = (body: string) => client.type('Sack.class.st', bag(body));

    const wrong = await inSack(
      'Transcript show: firstIndex. OrderedColection new. lastIndx. self at: 1 putt: 2; run',
    );
    expect(await wrong.marks()).toEqual([
      'unknown-global OrderedColection',
      'unknown-variable lastIndx',
      'unknown-selector at: 1 putt:',
    ]);
    const diagnostics = await wrong.diagnostics();
    const [fix] = await wrong.ask<CodeAction[]>('codeAction', {
      range: diagnostics[2]!.range,
      context: { diagnostics },
    });
    expect(TextDocument.applyEdits(wrong.document, fix!.edit!.changes![wrong.uri]!)).toContain(
      'at: 1 put: 2',
    );

    expect((await (await inSack('self addFi‸')).completions())[0]).toBe('addFirst: ${1:newObject}');
    expect(await (await inSack('Poi‸nt')).hover()).toContain('Object << #Point');
    expect(await (await inSack('Poi‸nt')).places('definition')).toEqual([
      'pharo-image:/Point/Point.definition.st',
    ]);
    expect(await (await inSack('Sack na‸me')).places('definition')).toEqual([
      'pharo-image:/Class/instance/name.st',
    ]);

    const [uri = ''] = await (await inSack('self addFi‸rst: 1')).places('definition');
    expect(uri).toBe('pharo-image:/OrderedCollection/instance/addFirst%3A.st');
    const source = imageText((await client.index.image())!, parseImageUri(uri)!)!;
    const method = await client.type(uri, source.replace('makeRoomAtFirst', 'makeRoom‸AtFirst'));
    expect(await method.marks()).toEqual([]);
    expect(await method.places('definition')).toEqual([
      'pharo-image:/OrderedCollection/instance/makeRoomAtFirst.st',
    ]);
    expect(await method.places('references')).toContain(uri);

    const early = await inSack('self brandNew');
    expect(await early.marks()).toEqual(['unknown-selector brandNew']);
    await evaluate(live.image, { source: "Point compile: 'brandNew ^ 1'", mode: 'do' }, { who: 'test' });
    await expect.poll(early.marks, { timeout: 60_000 }).toEqual([]);
  });
});
