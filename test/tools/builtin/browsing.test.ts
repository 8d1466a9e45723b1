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
      'Senders: 3\nBird>>speak\nString>>asBird\nTNamed>>name',
    );
    expect(await ask('find-senders', { selector: 'speak', package: 'Zoo-*' })).toBe(
      'Senders: 1\nString>>asBird',
    );
    expect(await ask('find-senders', { selector: 'speak', package: 'Zo' })).toContain('no package named Zo ');
    expect(await ask('find-references', { name: 'legs', className: 'Bird' })).toBe(
      'References: 2\nAnimal>>setLegs:\nBird>>speak',
    );
    expect(await ask('find-references', { name: 'Animal' })).toBe('References: 1\nBird>>speak');
    expect(await ask('search-source', { text: 'an animal' })).toBe(
      "Methods: 1\nAnimal>>speak: ^ 'Hello from an ANIMAL'",
    );
    expect(await ask('search-source', { text: 'an animal', matchCase: true })).toBe('Methods: 0');
    expect(await ask('search-source', { text: '.*' })).toBe('Methods: 0');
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
