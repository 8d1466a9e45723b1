import { mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { type Client, createClient } from '../../support/live';

const FROM_FILES = "From the workspace's files, as no image is connected.\n";

const method = (owner: string, protocol: string, pattern: string, body: string) =>
  `\n{ #category : '${protocol}' }\n${owner} >> ${pattern} [\n\t${body}\n]\n`;

const sample = {
  'src/Zoo/Animal.class.st':
    `"\nI eat.\n"\nClass { #name : 'Animal', #superclass : 'Object', #traits : 'TNamed - {#nickname} @ {#label -> #name}',
      #instVars : [ 'legs' ], #classVars : [ 'Count' ], #classInstVars : [ 'all' ], #category : 'Zoo', #package : 'Zoo' }\n` +
    method('Animal class', 'instance creation', 'legs: n', '^ self new setLegs: n') +
    method('Animal', 'private', 'setLegs: n', 'legs := n') +
    method('Animal', 'printing', 'speak', `^ 'Hello from an ANIMAL'`),
  'src/Zoo/Bird.class.st':
    `Class { #name : #Bird, #superclass : #Animal, #category : #Zoo }\n` +
    method('Bird', 'printing', 'speak', '| legs2 | legs2 := legs. ^ super speak , Animal name'),
  'src/Zoo/TNamed.trait.st':
    `Trait { #name : 'TNamed', #category : 'Zoo', #package : 'Zoo' }\n` +
    method('TNamed', 'naming', 'name', '^ #speak') +
    method('TNamed', 'naming', 'nickname', '^ 1'),
  'src/Zoo-Extras/String.extension.st':
    `Extension { #name : 'String' }\n` + method('String', '*Zoo-Extras', 'asBird', '^ Bird new speak'),
  'node_modules/x/Hidden.class.st': `Class { #name : 'Hidden', #superclass : 'Object', #category : 'X' }`,
};

let folder: string;
let client: Client;

async function write(name: string, text: string): Promise<void> {
  await mkdir(path.dirname(path.join(folder, name)), { recursive: true });
  await writeFile(path.join(folder, name), text);
}

const ask = async (name: string, args: object = {}) =>
  (await client.call(name, args)).text.replace(FROM_FILES, '');

beforeEach(async () => {
  folder = await mkdtemp(path.join(tmpdir(), 'pharo-mcp-'));
  for (const [name, text] of Object.entries(sample)) await write(name, text);
  client = createClient({ home: path.join(folder, '.home') }, {}, [folder]);
});
afterEach(async () => {
  client.code.dispose();
  await rm(folder, { recursive: true });
});

describe('with no image, the tools answer from files', () => {
  it('and say so', async () => {
    expect((await client.call('list-packages')).text).toBe(
      `${FROM_FILES}Packages (classes, methods): 2\nZoo (3, 6)\nZoo-Extras (0, 1)`,
    );
    expect(await ask('list-classes', { package: 'Zoo' })).toBe('Classes in Zoo: 3\nAnimal\nBird\nTNamed');
    expect(await ask('describe-class', { className: 'Aminal' })).toBe(
      "There is no class named Aminal in the workspace's files, and no image is connected.\nDid you mean Animal?",
    );
  });

  it.each([
    ['check-code', { source: '3 + 4' }, { className: '', package: null, offset: '' }],
    ['find-references', { name: 'legs' }, { className: ' ', package: '', offset: '0' }],
    ['list-packages', {}, { pattern: null, offset: null }],
    ['search-methods', { className: 'Bird', pattern: '' }, { includeSuper: 'false' }],
  ])('%s takes blanks as left out', async (name, args, blanks) => {
    const plain = await client.call(name, args);
    expect(plain.isError).toBe(false);
    expect(await client.call(name, { ...args, ...blanks })).toEqual(plain);
  });

  it('describe-class', async () => {
    expect(await ask('describe-class', { className: 'Animal' })).toMatchInlineSnapshot(`
      "Object << #Animal
      	traits: TNamed - {#nickname} @ {#label -> #name};
      	slots: { #legs };
      	sharedVariables: { #Count };
      	package: 'Zoo'.
      Object class << Animal class
      	slots: { #all }
      Superclasses: Object
      Subclasses: Bird
      "I eat."
      Animal class
        instance creation: legs:
      Animal
        printing: speak
        private: setLegs:"
    `);
    expect(await ask('describe-class', { className: 'TNamed' })).toContain('Used by: Animal');
    expect(await ask('describe-class', { className: 'String' })).toBe(
      'String is only extended here.\nString\n  *Zoo-Extras: asBird',
    );
  });

  it('method-source follows superclasses, and traits with their aliases and removals', async () => {
    const source = (className: string, selector: string) => ask('method-source', { className, selector });
    expect(await source('Bird class', 'legs:')).toMatch(
      /^"Animal class>>legs:, protocol instance creation, package Zoo"\nlegs: n\n/,
    );
    expect(await source('Bird', 'label')).toMatch(/^"TNamed>>name,/);
    expect(await source('Bird', 'nickname')).toContain('There is no method in Bird named nickname');
  });

  it('the searches', async () => {
    expect(await ask('search-classes', { pattern: '*a*l' })).toBe('Classes: 1\nAnimal (Zoo)');
    expect(await ask('search-methods', { className: 'Bird', pattern: 'LEG', includeSuper: true })).toBe(
      'Matching methods: 1\nAnimal>>setLegs:',
    );
    expect(await ask('find-implementors', { selector: 'Bird>>#speak' })).toBe(
      'Implementors: 2\nAnimal>>speak\nBird>>speak',
    );
    expect(await ask('find-implementors', { selector: 'setLegs' })).toBe(
      'Implementors: 0\nDid you mean setLegs:?',
    );
    expect(await ask('find-senders', { selector: '#speak' })).toBe(
      'Senders: 3\nBird>>speak: | legs2 | legs2 := legs. ^ super speak , Animal name\nString>>asBird: ^ Bird new speak\nTNamed>>name: ^ #speak',
    );
    expect(await ask('find-senders', { selector: 'speak', package: 'Zoo-*' })).toBe(
      'Senders: 1\nString>>asBird: ^ Bird new speak',
    );
    expect(await ask('find-senders', { selector: 'speak', package: 'Zo' })).toContain('no package named Zo ');
    expect(await ask('find-references', { name: 'legs', className: 'Bird' })).toMatch(
      /^References: 2\nAnimal>>setLegs:: legs := n\nBird>>speak: .*legs2 := legs\./,
    );
    expect(await ask('find-references', { name: 'Animal' })).toMatch(
      /^References: 1\nBird>>speak: .*Animal name$/,
    );
    expect(await ask('search-source', { text: 'an animal' })).toBe(
      "Methods: 1\nAnimal>>speak: ^ 'Hello from an ANIMAL'",
    );
    expect(await ask('search-source', { text: 'an animal', matchCase: true })).toBe('Methods: 0');
    expect(await ask('search-source', { text: '.*' })).toBe('Methods: 0');
  });

  it('implementors and senders take wildcards and a hierarchy', async () => {
    const implementors = (args: object) => ask('find-implementors', args);
    expect(await implementors({ selector: '*legs*' })).toBe(
      'Implementors: 2\nAnimal>>setLegs:\nAnimal class>>legs:',
    );
    expect(await implementors({ selector: '*' })).toMatch(/^Implementors: 0/);
    expect(await implementors({ selector: 'speak', className: 'Bird' })).toBe('Implementors: 1\nBird>>speak');
    expect(await implementors({ selector: 'speak', className: 'Object' })).toMatch(/^Implementors: 2/);
    expect(await implementors({ selector: 'speak', className: 'TNamed' })).toMatch(/^Implementors: 2/);
    expect(await implementors({ selector: 'name', className: 'Animal' })).toBe(
      'Implementors: 1\nTNamed>>name',
    );
    expect(await implementors({ selector: '*legs:', className: 'Animal class' })).toBe(
      'Implementors: 1\nAnimal class>>legs:',
    );
    expect(await implementors({ selector: 'speak', className: 'Brid' })).toContain('Did you mean Bird?');
    expect(await ask('find-senders', { selector: 'set*', className: 'Animal' })).toBe(
      'Senders: 1\nAnimal class>>legs:: ^ self new setLegs: n',
    );
    expect(await ask('list-classes', { package: 'Z*' })).toBe('Classes in Z*: 3\nAnimal\nBird\nTNamed');
  });

  it('search-source points from a selector to its senders', async () => {
    await write(
      'src/Zoo/Object.extension.st',
      `Extension { #name : 'Object' }${method('Object', '*Zoo', 'feed', 'self give: 1 to: 2')}`,
    );
    expect(await ask('search-source', { text: '#give:to:' })).toBe(
      'Methods: 0\nThe keywords of give:to: stand apart where it is sent, so use find-senders. It has 1 sender.',
    );
    expect(await ask('search-source', { text: 'take:from:' })).toBe('Methods: 0');
  });

  it('read-code gives classes, methods and outlines', async () => {
    const names = ['Bird', 'Animal class', 'Bird>>#setLegs:', 'TNamed>>n*', 'Zoo*', 'Brid', 'Bird>>x*'];
    expect(await ask('read-code', { names })).toMatchInlineSnapshot(`
      "There is no class or package named Brid in the workspace's files, and no image is connected.
      Did you mean Bird?
      No method of Bird matches x*.

      Animal << #Bird
      	package: 'Zoo'

      "Protocol printing"
      Bird >> speak
      	| legs2 | legs2 := legs. ^ super speak , Animal name

      Object << #Animal
      	traits: TNamed - {#nickname} @ {#label -> #name};
      	slots: { #legs };
      	sharedVariables: { #Count };
      	package: 'Zoo'.
      Object class << Animal class
      	slots: { #all }
      "I eat."

      "Protocol instance creation"
      Animal class >> legs: n
      	^ self new setLegs: n

      Animal >> setLegs: n
      	legs := n

      TNamed >> name
      	^ #speak

      TNamed >> nickname
      	^ 1

      Package Zoo: 3 classes, 6 methods
      Object << #Animal { legs } "I eat."
        Animal class: legs:
        Animal: setLegs: speak
      Animal << #Bird
        Bird: speak
      Trait << #TNamed
        TNamed: name nickname

      Package Zoo-Extras: 0 classes, 1 method
      Extensions
        String: asBird"
    `);
    expect(await client.call('read-code', { names: ['Bird>>spek'] })).toMatchObject({
      isError: true,
      text: expect.stringContaining('Did you mean speak?') as string,
    });
  });

  it('read-code pages without losing a line, and says what size holds the rest', async () => {
    const lines = Array.from({ length: 900 }, (_, index) => `self note: '${index} é😀'.`);
    const methods = [
      method('Big', 'x', 'long', lines.join('\n\t')),
      ...lines.slice(0, 200).map((line, index) => method('Big', 'x', `m${index}`, line)),
    ];
    await write(
      'src/Zoo/Big.class.st',
      `Class { #name : 'Big', #superclass : 'Object', #category : 'Zoo' }${methods.join('')}`,
    );
    const pages: string[] = [];
    for (let offset: number | undefined = 0; offset !== undefined;) {
      const { text } = await client.call('read-code', { names: ['Big'], offset });
      expect(Buffer.byteLength(text)).toBeLessThanOrEqual(8000);
      pages.push(text);
      offset = Number(/pass offset (\d+)/.exec(text)?.[1]) || undefined;
    }
    const code = (text: string) => text.split('\n').filter((line) => line.includes('note:'));
    const maxBytes = Number(/maxBytes (\d+)/.exec(pages[0] ?? '')?.[1]);
    const whole = await ask('read-code', { names: ['Big'], maxBytes });
    expect(code(whole)).toHaveLength(1100);
    expect(code(pages.join('\n'))).toEqual(code(whole));
  });

  it('find-method ranks by words, and shows a use', async () => {
    expect(
      await ask('find-method', { words: 'store the legs', example: { receiver: '', result: '' } }),
    ).toMatch(
      /^Best first:\n(.*\n)?Animal>>setLegs: \(1 sender\)\n {2}Used in Animal class>>legs:: \^ self new setLegs: n$/,
    );
    expect(await ask('find-method', { words: '???' })).toMatch(/^No method fits/);
    expect(await ask('find-method', {})).toMatch(/^Give words/);
  });

  it('check-code finds syntax errors, and does not flag the classes of Pharo', async () => {
    expect(await ask('check-code', { source: '(1 + ' })).toMatch(
      /^Problems: \d.*\nSyntax error: .*\nline 1: /,
    );
    expect(await ask('check-code', { source: 'OrderedCollection new add: 1' })).toMatch(
      /^Problems: 0\. Pharo's own/,
    );
    expect(await ask('check-code', { package: 'Zoo' })).toContain('No Pharo image is connected');
  });
});

describe('a query after an edit', () => {
  const implementors = () => ask('find-implementors', { selector: 'fly' });
  const bat = `Class { #name : 'Bat', #superclass : 'Animal', #category : 'Sky' }\n${method('Bat', 'x', 'fly', '^ 1')}`;
  // Only Linux hands over a write's event by the time that the write returns.
  const expectSoon = (text: string) =>
    expect
      .poll(implementors, process.platform === 'linux' ? { timeout: 500, interval: 1000 } : {})
      .toBe(text);

  it('sees files and folders that come, change, move and go', async () => {
    await expectSoon('Implementors: 0');
    await write('new/deep/Sky/Bat.class.st', bat);
    await expectSoon('Implementors: 1\nBat>>fly');
    await rename(path.join(folder, 'new'), path.join(folder, 'moved'));
    await expectSoon('Implementors: 1\nBat>>fly');
    await write('moved/deep/Sky/Bat.class.st', bat.replaceAll('Bat', 'Bee'));
    await expectSoon('Implementors: 1\nBee>>fly');
    await rm(path.join(folder, 'moved'), { recursive: true });
    await expectSoon('Implementors: 0');
    expect(await ask('list-packages')).not.toContain('Sky');
  });

  it('forgets the old name of a file whose name changes only in case', async () => {
    await write('Sky/Bat.class.st', bat);
    await expectSoon('Implementors: 1\nBat>>fly');
    await rename(path.join(folder, 'Sky/Bat.class.st'), path.join(folder, 'Sky/BAT.class.st'));
    const paths = (await client.code.paths()).filter((file) => /bat\.class/i.test(file));
    expect(paths).toEqual([path.join(folder, 'Sky/BAT.class.st')]);
  });

  it("sees an open editor's text, and the file again when it closes", async () => {
    const file = path.join(folder, 'src', 'Zoo', 'Bird.class.st');
    client.code.setText(file, bat);
    expect(await implementors()).toBe('Implementors: 1\nBat>>fly');
    client.code.setText(file, undefined);
    expect(await ask('search-classes', { pattern: 'B' })).toBe('Classes: 1\nBird (Zoo)');
  });

  it('names a broken file, and keeps its other methods', async () => {
    await write('Sky/Bat.class.st', bat + method('Bat', 'x', 'broken', '^ (1 +'));
    expect(await implementors()).toMatch(
      /^Not wholly readable: Bat.class.st \(line \d+: .*\)\.\nImplementors: 1\nBat>>fly$/,
    );
  });

  it('forgets a folder that leaves the workspace', async () => {
    await ask('list-packages');
    client.code.setFolders([path.join(folder, 'src', 'Zoo-Extras')]);
    expect(await ask('list-packages')).toBe('Packages (classes, methods): 1\nZoo-Extras (0, 1)');
  });
});
