import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { freshClient, freshCopy, launched } from '../support/fresh-images';
import { type Client, quote } from '../support/live';
import { livePharo } from '../support/pharo';

const defineNote = `(Object << #Note slots: { #text }; package: 'Sample') install compile: 'answer ^ 42'`;

async function kill(client: Client): Promise<void> {
  process.kill(client.image.pid ?? NaN, 'SIGKILL');
  await expect.poll(() => client.image.state.kind).toBe('lost');
}

/** An image with the class Note as change set 1. */
async function withNote() {
  const copy = await freshCopy();
  const client = await launched(copy);
  await client.print(defineNote);
  return { copy, client };
}

const compile = (client: Client, className: string, ...sources: string[]) =>
  client.call('compile-methods', { methods: sources.map((source) => ({ className, source })) });

describe.skipIf(!livePharo)('a journal', () => {
  it('is not the one that was saved in the image with the bridge stopped', async () => {
    const { client } = await withNote();
    await client.evaluate(`PharoMcpCurrentJob spawn: 'person' at: 40 do: [
      PharoMcpBridge stop. (Delay forMilliseconds: 300) wait. Smalltalk snapshot: true andQuit: true ]`);
    await expect.poll(() => client.image.state.kind, { timeout: 30_000 }).toBe('lost');
    await client.print(`Note compile: 'added ^ 7'`);
    for (const round of [1, 2]) {
      await kill(client);
      expect([round, await client.print('Note new added')]).toEqual([round, '7']);
    }
  });

  it('outlasts a backup, and the opening of that backup', async () => {
    const { copy, client } = await withNote();
    await client.print(`Smalltalk backupTo: 'spare'. 1`);
    await launched({ ...copy, image: path.join(path.dirname(copy.image), 'spare.image') });
    await kill(client);
    expect(await client.print(`{ Note new answer. Smalltalk imageFile basename }`)).toBe(
      `#(42 '${path.basename(copy.image)}')`,
    );
  });

  it('brings back a method of 2.2 MB that replaced another', async () => {
    const { client } = await withNote();
    for (const letter of 'ab') await compile(client, 'Note', `big ^ '${letter.repeat(2_200_000)}'`);
    await kill(client);
    expect(await client.print('{ Note new big size. Note new big last }')).toBe('#(2200000 $b)');
  });

  it('is replayed for two clients, and both are told, whoever calls first', async () => {
    const { copy, client } = await withNote();
    const [second, watcher] = [await launched(copy), freshClient(copy)];
    await watcher.image.attachWhenRunning(copy.image);
    for (const each of [client, second, watcher]) await each.evaluate('1');
    await kill(client);
    await expect.poll(() => second.image.state.kind).toBe('lost');
    expect((await second.evaluate('Note new answer')).text).toMatch(/^42\n.*3 code changes came back/s);
    await expect.poll(() => watcher.image.state.kind, { timeout: 30_000 }).toBe('connected');
    for (const each of [client, watcher]) {
      expect((await each.evaluate('Note new answer')).text).toMatch(/^42\n.*started again.*Another client/s);
    }
  });
});

describe.skipIf(!livePharo)('replay by change sets', () => {
  it('keeps nothing of a call that was never answered, and offers what an evaluation had done', async () => {
    const { client } = await withNote();
    const hook = `noteCompilationOf: aMethod meta: isMeta aMethod selector = #fatal ifTrue: [ Smalltalk exit: 9 ]`;
    await compile(client, 'Note class', hook);
    expect((await compile(client, 'Note', 'one ^ 1', 'two ^ 2', 'fatal ^ 3')).isError).toBe(true);
    expect((await client.evaluate('Note selectors')).text).toMatch(
      /^#\(#answer\).*none of it was kept: #3 Note>>one/s,
    );

    await client.evaluate(`Note compile: 'half ^ 1'. Smalltalk exit: 9`);
    expect((await client.evaluate('Note selectors')).text).toMatch(
      /^#\(#answer\).*Note>>half \(Its call was never/s,
    );
    await client.call('recover-changes', { action: 'apply' });
    expect(await client.print('Note new half')).toBe('1');
  });

  it.each([
    ['String', '= other ^ self asLowercase == other asLowercase', 'String>>='],
    [
      'Integer',
      `printString ^ self = 42 ifTrue: [ 'no' ] ifFalse: [ super printString ]`,
      'Integer>>printString',
    ],
  ])('leaves out and names an edit to %s that breaks the image', async (className, source, subject) => {
    const { client } = await withNote();
    await compile(client, className, source);
    const { text } = await client.call('restart-image');
    expect(text).toContain(`did not: #2 ${subject} (`);
    expect(await client.print(`{ Note new answer. 'a' = 'a'. 42 printString }`)).toBe(`#(42 true '42')`);
  });

  it('takes and leaves single sets, and never replaces newer code unasked', async () => {
    const { copy, client } = await withNote();
    for (const selector of ['two', 'three', 'four']) await compile(client, 'Note', `${selector} ^ 1`);
    expect((await client.call('restart-image', { without: [9] })).text).toContain('no unsaved change set 9');
    expect((await client.call('restart-image', { without: [2, 3] })).text).toContain(
      '#2 Note>>two, #3 Note>>three.',
    );
    await client.call('recover-changes', { action: 'apply', changeSets: [3] });
    expect(await client.print('Note selectors sorted')).toBe('#(#answer #four #three)');
    expect((await client.call('recover-changes', { action: 'discard', changeSets: [2] })).text).toMatch(
      /^Discarded 1/,
    );

    await client.image.launch(copy);
    await client.print(`(Object << #Note slots: { #newer }; package: 'Sample') install`);
    const { text } = await client.call('recover-changes', { action: 'apply' });
    expect(text).toContain('Conflict: class Note was changed since');
    expect(await client.print('{ Note instVarNames. Note selectors sorted }')).toBe(
      '#(#(#newer) #(#four #three))',
    );
    await client.call('recover-changes', { action: 'apply', force: true });
    expect(await client.print('{ Note instVarNames. Note new answer }')).toBe('#(#(#text) 42)');
  });

  it('keeps the ids of sets that were made at the same time', async () => {
    const { client } = await withNote();
    await client.print(`| done | done := Semaphore new. Note compile: 'one ^ 1'.
      PharoMcpCurrentJob spawn: 'browser' at: 40 do: [ Note compile: 'byHand ^ 1'. done signal ]. done wait. Note compile: 'two ^ 2'`);
    await compile(client, 'Note', 'later ^ 3');
    await kill(client);
    expect(await client.print('PharoMcpBridge default history sets collect: #size')).toBe('#(3 2 1 1)');
  });

  it('replays only the latest of many edits, and undo goes on where it was', async () => {
    const { client } = await withNote();
    await client.print(`1 to: 300 do: [ :n | Note compile: 'answer ^ ' , n printString ]`);
    for (const source of ['one ^ 1', 'two ^ 2']) await compile(client, 'Note', source);
    await client.call('undo-changes');
    await kill(client);
    expect(
      await client.print('{ Note new answer. (PharoMcpBridge default history setWithId: 2) size }'),
    ).toBe('#(300 10)');
    await client.call('undo-changes');
    expect(await client.print('Note selectors')).toBe('#(#answer)');
  });
});

describe.skipIf(!livePharo)('recovered code', () => {
  it('has had the initializers that had run, and no others', async () => {
    const { copy, client } = await withNote();
    const flag = path.join(path.dirname(copy.image), 'flag');
    await writeFile(flag, 'here');
    const initializers = {
      Said: `Smalltalk at: #SaidSo put: 1`,
      Seen: 'self reset',
      Never: 'Value := 3',
      Failing: `Value := ${quote(flag)} asFileReference contents. ${quote(flag)} asFileReference delete`,
    };
    for (const [name, body] of Object.entries(initializers)) {
      await client.print(`(Object << #${name} sharedVariables: { #Value }; package: 'Sample') install`);
      await compile(client, `${name} class`, `initialize ${body}`, 'reset Value := 2', 'value ^ Value');
    }
    await client.print(`Said initialize. Failing initialize. { Seen } do: #initialize`);
    await expect(readFile(flag)).rejects.toThrow();
    await client.print(`MCPackageLoader installSnapshot: (MCSnapshot fromDefinitions: { MCMethodDefinition className: #Note
      classIsMeta: true selector: #initialize category: 'a' timeStamp: '' source: 'initialize Smalltalk at: #Loaded put: 4' })`);

    const values = '{ Smalltalk at: #SaidSo. Seen value. Never value. Smalltalk at: #Loaded }';
    await kill(client);
    expect((await client.evaluate(values)).text).toMatch(
      /^#\(1 2 nil 4\).*Not restored: Failing initialize \(FileDoes/s,
    );
    await kill(client);
    expect(await client.print(values)).toBe('#(1 2 nil 4)');
  });

  it('has the tools whose source is enough, and names the others', async () => {
    const { client } = await withNote();
    const add = (name: string, text: string) =>
      `McpServer default addTool: (McpTool name: '${name}' description: 'Dé' inputSchema: (McpSchema object: { 'n' -> McpSchema string } required: #('n'))
        handler: [ :args | | all | all := #( 1 ) collect: [ :each | | x | x := each ]. ^ McpToolResult successText: ${text} ])`;
    await client.print(add('plain', `(args at: 'n') , Note new answer printString`));
    await client.print(`| kept | kept := 'x'. ${add('closure', 'kept')}`);
    await client.print(`shared := 'x'. ${add('workspace', 'shared')}`);
    await client.print(`${add('gone', `'x'`)}. McpServer default removeTool: 'gone'`);
    const specification = () =>
      client.image.tools.tools.map(({ name, description, inputSchema }) => [name, description, inputSchema]);
    const before = specification().filter(([name]) => name === 'plain');

    await kill(client);
    expect((await client.evaluate('1')).text).toMatch(
      /Done again: tool plain.*tool closure \(.*kept.*tool workspace \(.*shared/,
    );
    await kill(client);
    await client.evaluate('1');
    expect((await client.call('plain', { n: 'is ' })).text).toMatch(/^is 42/);
    expect(specification()).toEqual(before);
  });
});
