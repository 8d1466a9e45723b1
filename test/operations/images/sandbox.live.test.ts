import { readdir, readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { attached, freshClient, freshCopy, launched } from '../../support/fresh-images';
import { type Client, isAlive, quote } from '../../support/live';
import { type ImageCopy, livePharo } from '../../support/pharo';
import { useImage } from '../../support/shared-image';
import { driver, leftovers } from './support';

const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY);

describe.skipIf(!livePharo)('a sandbox', () => {
  const live = useImage();
  const sandbox = (expression: string, more = {}) => live.evaluate(expression, { sandbox: true, ...more });

  test('has the unsaved code, objects and variables, and changes none of them', async () => {
    const { define, compile } = driver(live);
    await define('Jar', { instanceVariables: ['beans'] });
    await compile('Jar', 'size\n\t^ 41');
    await live.print('stock := OrderedCollection with: Jar new');
    const sets = (await live.call('list-changes')).text;

    const { text } = await sandbox(
      `size := stock first size. stock removeAll. Jar compile: 'size ^ 0'. size + 1`,
    );
    expect(text).toBe(
      '42\n(SmallInteger)\nNote: This ran in a copy that is now gone, so the image is as it was. Files and the network were real.',
    );
    expect(await live.print('stock collect: #size')).toBe('an OrderedCollection(41)');
    expect((await live.call('list-changes')).text).toBe(sets);
    expect(
      (await sandbox('(Jar >> #size) sourceCode size + (Object >> #yourself) sourceCode lines first size'))
        .text,
    ).toMatch(/^18\n/);
  });

  test.each([
    ['Smalltalk quitPrimitive', /^The sandbox's VM exited with code 0\./],
    ['[ [ true ] whileTrue ] valueUnpreemptively', /^The sandbox froze, and was ended\./],
    [`String compile: '= other ^ self asLowercase == other asLowercase'. 1 / 0`, /./],
  ])('keeps the image from %s', async (expression, answer) => {
    const { pid } = live.image;
    const { text, isError } = await sandbox(expression, { timeoutSeconds: 2 });
    expect(text).toMatch(answer);
    expect(text).not.toMatch(/restart-image|next call/);
    expect([isError, live.image.pid, await live.print(`'a' = 'A'`)]).toEqual([true, pid, 'false']);
    expect(await leftovers(live.image.home)).toEqual([]);
    expect(await live.registry.images.checkpoints.list()).toEqual([]);
  });

  test('runs no rest of another request, not even its ensure: block, and finds its lock free', async () => {
    const file = path.join(live.image.home, 'marks.txt');
    const mark = (text: string) =>
      `${quote(file)} asFileReference writeStreamDo: [ :out | out setToEnd; << '${text}' ]`;
    await live.print('lock := Mutex new. gate := Semaphore new');
    const other = live.print(
      `[ lock critical: [ (gate waitTimeoutSeconds: 60). ${mark('body ')} ] ] ensure: [ ${mark('ensure')} ]`,
    );
    await expect.poll(() => live.print('gate isEmpty')).toBe('false');
    expect(
      (await sandbox('gate signal. (Delay forMilliseconds: 100) wait. lock critical: [ 7 ]')).text,
    ).toMatch(/^7\n/);
    await live.print('gate signal');
    await other;
    expect(await readFile(file, 'utf8')).toBe('body ensure');
  });

  test('ends what a library starts with the image, and is taken while others edit and debug', async () => {
    const { define, compile, ok } = driver(live);
    await define('Daemon', { classVariables: ['Listener', 'Starts'] });
    await compile(
      'Daemon class',
      `startUp: isStarting
        Starts := (Starts ifNil: [ 0 ]) + 1.
        Listener := Socket newTCP listenOn: 0 backlogSize: 1 interface: #[ 127 0 0 1 ]; yourself.
        [ (Delay forMilliseconds: 1) wait. Starts := 99 ] fork`,
    );
    await live.print('SessionManager default registerUserClassNamed: #Daemon');
    await ok('debug', { action: 'start', expression: 'self halt. 6 * 7' });
    let isEditing = true;
    const editor = async (n: number) => {
      for (let round = 0; isEditing; round++) {
        const methods = ['left', 'right'].map((side) => ({
          className: 'Daemon',
          source: `${side}${n}\n\t^ ${round}`,
        }));
        await ok('compile-methods', { methods });
      }
    };
    await Promise.all(
      [1, 2].flatMap((n) => [`left${n} ^ 0`, `right${n} ^ 0`]).map((source) => compile('Daemon', source)),
    );
    const editors = [editor(1), editor(2)];
    const probe = `(Delay forMilliseconds: 50) wait. Daemon compile: 'more ^ 1'.
      { Daemon classPool at: #Starts. (Daemon classPool at: #Listener) isValid. Daemon new left1 = Daemon new right1. Daemon new left2 = Daemon new right2 }`;
    const answers: string[] = [];
    for (let round = 0; round < 4; round++) answers.push((await sandbox(probe)).text.split('\n')[0]!);
    isEditing = false;
    await Promise.all(editors);
    expect(answers).toEqual(Array(4).fill('#(1 false true true)'));
    expect(await ok('debug', { action: 'continue' })).toContain('42');
    await live.print('Daemon removeFromSystem');
  });

  test('serves several callers at once, and refuses past the limit', async () => {
    const { limits } = live.registry.images;
    const usual = limits.copies;
    limits.copies = 3;
    const answers = await Promise.all([1, 2, 3, 4].map((n) => sandbox(`${n} squared`))).finally(
      () => (limits.copies = usual),
    );
    expect(answers.map(({ text }) => text.split('\n')[0])).toEqual([
      '1',
      '4',
      '9',
      '3 sandboxes and test images are running, which is the limit. Try again when one has ended.',
    ]);
  });

  test('checks for room first, and leaves nothing when it is cancelled', async () => {
    const { limits } = live.registry.images;
    const usual = limits.spareBytes;
    limits.spareBytes = 2 ** 60;
    const refused = await sandbox('1').finally(() => (limits.spareBytes = usual));
    expect(refused.text).toMatch(/^Another image needs \d+ MB free on the disk of .*Free some space/);
    for (const milliseconds of [20, 300, 1500]) {
      const args = { expression: 'Semaphore new wait', sandbox: true };
      expect((await live.call('evaluate', args, AbortSignal.timeout(milliseconds))).isError).toBe(true);
      expect(await live.print('3 + 4')).toBe('7');
      await expect.poll(() => leftovers(live.image.home)).toEqual([]);
    }
  });
});

describe.skipIf(!livePharo)('the original', () => {
  async function expectUndisturbed(copy: ImageCopy, client: Client) {
    const folder = path.dirname(copy.image);
    const port = await client.print(
      `server := ZnServer on: 0. server bindingAddress: #[ 127 0 0 1 ]; register; start.
      server onRequestRespond: [ :request | ZnResponse ok: (ZnEntity text: Smalltalk imagePath) ].
      [ server serverSocket isNil ] whileTrue: [ (Delay forMilliseconds: 5) wait ].
      server port: server serverSocket localPort.
      ticks := 0. ticker := [ [ ticks := ticks + 1. (Delay forMilliseconds: 5) wait ] repeat ] fork.
      EpMonitor current enable. Object compile: 'noted ^ 1'. (Delay forSeconds: 1) wait. server port`,
    );
    const facts = () =>
      client.print(
        `{ Smalltalk imagePath. Smalltalk session identityHash. server process identityHash. server serverSocket identityHash.
        EpMonitor current log entries size. EpMonitor current sessionStore store fileReference size }`,
      );
    const files = async () => {
      const names = (await readdir(folder, { recursive: true })).filter((name) => !name.startsWith('home'));
      return Promise.all(names.map(async (name) => [name, (await stat(path.join(folder, name))).mtimeMs]));
    };
    const before = [await facts(), await files()];

    const { images, value } = driver(client);
    await images('copy', 'spare');
    await images('checkpoint', 'kept');
    expect(
      await value(
        `Object compile: 'noted ^ 2'. then := ticks. (Delay forMilliseconds: 200) wait. ticks - then`,
        'spare',
      ),
    ).toBe('0');
    expect(
      await value(
        `Socket allInstances count: [ :each | each isValid and: [ each localPort = ${port} ] ]`,
        'spare',
      ),
    ).toBe('0');
    expect((await client.evaluate('Smalltalk snapshot: true andQuit: true', { sandbox: true })).isError).toBe(
      true,
    );

    expect([await facts(), await files()]).toEqual(before);
    expect(await (await fetch(`http://127.0.0.1:${port}/`)).text()).toBe(copy.image);
    expect(await client.print('then := ticks. (Delay forMilliseconds: 200) wait. ticks > then')).toBe('true');
  }

  async function expectNeverReplaced(client: Client) {
    const { images, value } = driver(client);
    await client.print('ticker terminate. ticks := #later');
    expect(await images('restore', 'kept')).toBe(
      'An image that is attached or has a window is never replaced, so kept was opened as a copy. Pass image: "kept-copy-1" to any tool to work in it.',
    );
    expect([await value('ticks'), await value('ticks isInteger', 'kept-copy-1')]).toEqual(['#later', 'true']);
  }

  test('is undisturbed if we launched it', async () => {
    const copy = await freshCopy('dépôt d’été');
    await expectUndisturbed(copy, await launched(copy));
  });

  test('is undisturbed and never replaced if it is attached', async () => {
    const copy = await freshCopy();
    const client = await attached(copy);
    await expectUndisturbed(copy, client);
    await expectNeverReplaced(client);
    expect(isAlive(client.running.process.pid)).toBe(true);
  });

  test.skipIf(!hasDisplay)('is undisturbed and never replaced if it has a window', async () => {
    const copy = await freshCopy();
    const client = freshClient(copy);
    await client.image.launch({ ...copy, windowed: true });
    try {
      await expectUndisturbed(copy, client);
      await expectNeverReplaced(client);
      const inUI = await client.evaluate('Processor activeProcess == UIManager default uiProcess', {
        inUI: true,
      });
      expect(inUI.text).toMatch(/^true/);
      expect(await driver(client).value('Morph new openInWorld; class', 'spare')).toBe('Morph');
    } finally {
      await client.evaluate('Smalltalk exit: 0');
    }
  });
});
