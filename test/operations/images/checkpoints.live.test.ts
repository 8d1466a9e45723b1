import { readdir, readFile, rm, stat, truncate, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { temporaryFolder, writeFiles } from '../../support/folders';
import { freshCopy, launched } from '../../support/fresh-images';
import type { Client } from '../../support/live';
import { livePharo } from '../../support/pharo';
import { SHOP, TILL, till } from '../project/shop';
import { driver } from './support';

async function start() {
  const copy = await freshCopy();
  const client = await launched(copy);
  return { copy, client, ...driver(client) };
}

async function kill({ image }: Client) {
  process.kill(image.pid!, 'SIGKILL');
  await expect.poll(() => image.state.kind).toBe('lost');
}

describe.skipIf(!livePharo)('a checkpoint', () => {
  test('brings back a wiped object graph with its code and history, and that can be undone', async () => {
    const { copy, client, images, value, define, compile, ok } = await start();
    const saved = (await stat(copy.image)).mtimeMs;
    await define('Jar', { instanceVariables: ['next'], classVariables: ['All'] });
    await compile('Jar', 'label\n\t^ #old');
    await value(
      `ring := Array new: 3. ring at: 1 put: ring; at: 2 put: Jar new; at: 3 put: 'é'. Jar classPool at: #All put: ring. 0`,
    );
    expect(await images('checkpoint', 'whole')).toMatch(/^Took the checkpoint whole \(\d+ MB\)/);
    await compile('Jar', 'label\n\t^ #new');
    await value('ring atAllPut: nil. Jar classPool at: #All put: nil');

    expect(await images('restore', 'whole')).toBe(
      'Restored whole, with its code, objects and history. The image file is as it was. To undo this, restore before-restore-1.',
    );
    expect(await value('{ ring first == (Jar classPool at: #All). ring second label. ring third }')).toBe(
      `#(true #old 'é')`,
    );
    expect(await value('Smalltalk imagePath')).toBe(`'${copy.image}'`);
    expect(await ok('method-source', { className: 'Jar', selector: 'label' })).toContain('#old');
    expect(await ok('list-changes', {})).not.toMatch(/#new|saved/);
    expect(await ok('recover-changes', {})).toBe('No earlier run of this image left unsaved changes.');
    expect((await stat(copy.image)).mtimeMs).toBe(saved);

    await images('restore', 'before-restore-1');
    expect(await value('{ ring first. Jar new label }')).toBe('#(nil #new)');
    await ok('undo-changes', {});
    expect(await value('Jar new label')).toBe('#old');

    await ok('save-image', {});
    await compile('Jar', 'label\n\t^ #last');
    await value('ring := #unsaved');
    await kill(client);
    expect(await value('{ ring first. Jar new label }')).toBe('#(nil #last)');
  });

  test('is where a restored image starts again after a crash, and its code outlasts the server', async () => {
    const { copy, client, images, value, define, compile, ok } = await start();
    await define('Jar', {});
    await compile('Jar', 'early\n\t^ 1');
    await value('kept := 30');
    await images('checkpoint', 'a');
    await compile('Jar', 'dropped\n\t^ 0');
    await images('restore', 'a');
    await compile('Jar', 'late\n\t^ 2');
    for (let crash = 0; crash < 2; crash++) {
      await kill(client);
      const { text } = await client.evaluate('{ kept. Jar selectors sorted }');
      expect(text).toMatch(
        /^#\(30 #\(#early #late\)\)\n[^]*started again from the checkpoint .* 1 code change came back: Jar>>late\./,
      );
    }

    await client.image.launch(copy);
    expect(await value('Smalltalk globals includesKey: #Jar')).toBe('false');
    await ok('recover-changes', { action: 'apply' });
    expect(await value('Jar selectors sorted')).toBe('#(#early #late)');
  });

  test("brings back the image's processes, servers and tools", async () => {
    const { images, value, ok } = await start();
    const port = await value(
      `server := ZnServer on: 0. server bindingAddress: #[ 127 0 0 1 ]; register; start.
      server onRequestRespond: [ :request | ZnResponse ok: (ZnEntity text: greeting) ].
      [ server serverSocket isNil ] whileTrue: [ (Delay forMilliseconds: 5) wait ].
      server port: server serverSocket localPort.
      McpServer default addTool: (McpTool new name: 'greet'; description: 'Greets'; handler: [ :args | greeting ]).
      greeting := 'then'. ticks := 0. [ [ ticks := ticks + 1. (Delay forMilliseconds: 5) wait ] repeat ] fork.
      server port`,
    );
    await images('checkpoint', 'a');
    await value(`greeting := 'now'. McpServer default removeTool: 'greet'`);
    await Promise.all([images('restore', 'a'), images('restore', 'a')]);
    await expect
      .poll(() => fetch(`http://127.0.0.1:${port}/`).then((answer) => answer.text(), String))
      .toBe('then');
    expect(await value('seen := ticks. (Delay forMilliseconds: 200) wait. ticks > seen')).toBe('true');
    expect(await ok('greet', {})).toBe('then');
  });

  test('takes the files of a linked project along, but never a project that it lacked', async () => {
    const { client, images, value, compile, ok } = await start();
    const root = await temporaryFolder();
    await writeFiles(root, SHOP);
    client.code.setFolders([root]);
    const file = () => readFile(path.join(root, TILL), 'utf8');
    await images('checkpoint', 'empty');
    await ok('load-project', {});
    await images('checkpoint', 'loaded');
    await compile('Till', 'a\n\t^ 5');
    await writeFiles(root, { [TILL]: till(5, 6) });

    expect(await images('restore', 'loaded')).toContain('Till.class.st');
    expect([await value('Till new a + Till new b'), await file()]).toEqual(['3', till(1)]);
    await kill(client);
    expect([await value('Till new a + Till new b'), await file()]).toEqual(['3', till(1)]);
    await images('restore', 'before-restore-1');
    expect([await value('Till new a + Till new b'), await file()]).toEqual(['11', till(5, 6)]);
    await images('restore', 'empty');
    expect([await value('Till new a + Till new b'), await file()]).toEqual(['11', till(5, 6)]);
  });

  test('is taken before a change to the kernel, and rescues an image that is frozen', async () => {
    const { client, images, value, compile, ok } = await start();
    await value('precious := 7');
    expect(await compile('String', 'shout\n\t^ self asUppercase')).not.toContain('checkpoint');
    expect(await compile('Integer', 'isPrime\n\t^ true')).toContain(
      'Pharo depends on Integer>>isPrime, so the checkpoint before-kernel-change-1 was taken first.',
    );
    expect(
      (await client.evaluate('[ [ true ] whileTrue ] valueUnpreemptively', { timeoutSeconds: 0.2 })).isError,
    ).toBe(true);
    expect(await images('restore', 'before-kernel-change-1')).toContain('What it replaced could not be kept');
    expect(await value('{ precious. 4 isPrime }')).toBe('#(7 false)');
    expect(await ok('recover-changes', {})).toContain('Integer>>isPrime');

    for (const n of [2, 3, 4]) await value(`Point compile: 'isPoint ^ ${n} > 0'`);
    expect((await images('list')).match(/before-[\w-]+/g)).toEqual(
      [2, 3, 4].map((n) => `before-kernel-change-${n}`),
    );
  });

  test("is taken before a linked file's change to the kernel, even while another is asked for", async () => {
    const { client, images, value, ok } = await start();
    const root = await temporaryFolder();
    await writeFiles(root, SHOP);
    client.code.setFolders([root]);
    await ok('load-project', {});
    await value('precious := 7');
    const extension = path.join(path.dirname(TILL), 'Point.extension.st');
    const head = `Extension { #name : 'Point' }\n\n{ #category : '*${path.basename(path.dirname(TILL))}' }\n`;
    await writeFiles(root, { [extension]: `${head}Point >> isCollection [\n\t^ true\n]\n` });

    expect(await images('checkpoint', 'mine')).toContain('before-kernel-change-1 was taken first');
    expect(await value('precious := nil. (1 @ 2) isCollection')).toBe('true');
    await rm(path.join(root, extension));
    await writeFiles(root, { [TILL]: till(5, 6) });
    await images('restore', 'before-kernel-change-1');
    expect(await value('{ precious. (1 @ 2) isCollection. Till new b }')).toBe('#(7 false 6)');
  });

  test('is owner-only and versioned, and bad input loses nothing', async () => {
    const { copy, client, images, value } = await start();
    const refusal = async (args: object) => {
      const { text, isError } = await client.call('images', args);
      return isError ? text : 'no error';
    };
    await value('live := 1');
    await images('checkpoint', 'a');
    const [{ folder }] = (await client.registry.images.checkpoints.list()) as [{ folder: string }] &
      unknown[];
    for (const each of ['.', 'Copy.image', 'Copy.changes', 'checkpoint.json', 'journal.jsonl'])
      if (process.platform !== 'win32')
        expect((await stat(path.join(folder, each))).mode & 0o077, each).toBe(0);

    expect(await refusal({ action: 'checkpoint', name: 'a' })).toMatch(
      /^There is a checkpoint named a already/,
    );
    expect(await refusal({ action: 'copy', name: '../a' })).toMatch(/^"..\/a" cannot name an image/);
    expect(await refusal({ action: 'copy', name: 'main' })).toBe('There is an image named main already.');
    expect(await refusal({ action: 'restore', name: 'b' })).toBe(
      'There is no checkpoint named b. The checkpoints are: a.',
    );
    expect(await refusal({ action: 'restore' })).toMatch(/^restore needs a name\.\nImages:/);
    expect(await refusal({ action: 'discard', name: 'main' })).toBe('The main image cannot be discarded.');
    const { limits } = client.registry.images;
    Object.assign(limits, { checkpoints: 1 });
    expect(await refusal({ action: 'checkpoint' })).toMatch(/which is the limit/);
    Object.assign(limits, { checkpoints: 5, checkpointBytes: 2 ** 20 });
    expect(await refusal({ action: 'restore', name: 'a' })).toMatch(/would pass the limit of 1 MB/);
    Object.assign(limits, { checkpointBytes: 2 ** 32 });

    await value('live := 2');
    const imageFile = path.join(folder, 'Copy.image');
    const whole = await readFile(imageFile);
    await truncate(imageFile, 5000);
    expect(await refusal({ action: 'restore', name: 'a' })).toMatch(/is cut short/);
    await writeFile(imageFile, 'no image at all');
    expect(await refusal({ action: 'restore', name: 'a' })).toMatch(
      /^a did not start, so the image is as it was/,
    );
    expect(await value('live')).toBe('2');

    await writeFile(imageFile, whole);
    await rm(copy.image.replace(/image$/, 'changes'));
    expect(await images('restore', 'a')).toMatch(
      /^The image's changes file was rewritten since, so a was opened as a copy/,
    );
    expect(await value('live', 'a-copy-1')).toBe('1');

    const manifest = path.join(folder, 'checkpoint.json');
    await writeFile(manifest, (await readFile(manifest, 'utf8')).replace('"format":1', '"format":2'));
    expect(await images('list')).not.toMatch(/^ {2}a:/m);
    expect(await readdir(folder)).toContain('Copy.image');
  });
});
