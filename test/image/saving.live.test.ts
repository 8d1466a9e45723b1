import { appendFile, cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { freshClient, freshCopy, launched, stoppedLater } from '../support/fresh-images';
import { isAlive, quote, smalltalkDir } from '../support/live';
import { livePharo, startAndPaste, startImage } from '../support/pharo';

describe.skipIf(!livePharo)('saving', () => {
  it('keeps the connection and the guards, and begins a new journal', async () => {
    const copy = await freshCopy();
    const client = await launched(copy);
    await client.print(`(Object << #Note package: 'Sample') install`);
    expect((await client.call('save-image')).text).toMatch(/^Saved .*\.image \(\d+ MB\)\.$/);
    expect(await readdir(path.join(copy.home, 'journals'))).toEqual([]);

    const after = `Transcript show: 'heard'. [ 1 / 0 ] fork. [ true ] whileTrue`;
    const { text } = await client.evaluate(`Smalltalk snapshot: true andQuit: false. ${after}`, {
      timeoutSeconds: 8,
    });
    expect(text).toMatch(/time limit.*forked process failed: ZeroDivide.*Transcript:\nheard/s);
    expect((await client.call('processes')).text).toBe('Processes started by calls: 0');

    await client.print(`Note compile: 'later ^ 1'`);
    await client.evaluate('Smalltalk exit: 0');
    expect((await client.evaluate('Note new later')).text).toMatch(/^1\n.* 1 code change came back/s);
  });

  it('gives an image that opens without us, twice at once, and reruns nothing', async () => {
    const copy = await freshCopy();
    const client = await launched(copy);
    const marks = path.join(path.dirname(copy.image), 'marks');
    const mark = (letter: string) =>
      `${quote(marks)} asFileReference writeStreamDo: [ :out | out setToEnd; << '${letter}' ]`;
    await client.print('gate := Semaphore new');
    const bystander = client.print(`gate wait. ${mark('b')}`);
    await client.print(`Smalltalk snapshot: true andQuit: false. ${mark('a')}. gate signal`);
    await bystander;
    await client.image.disconnect();

    await stoppedLater(startAndPaste(copy, '1'));
    await stoppedLater(startAndPaste(copy, '2'));
    await expect.poll(() => client.image.runningImages()).toHaveLength(2);
    for (const [index, running] of (await client.image.runningImages()).entries()) {
      const other = freshClient(copy);
      await other.image.attach(running);
      expect(await other.print(`gate signal. (Delay forMilliseconds: 50) wait. ${index}`)).toBe(`${index}`);
    }
    expect(await readFile(marks, 'utf8')).toBe('ab');

    await rm(copy.home, { recursive: true });
    const { process: vm } = await stoppedLater(
      startImage(copy, ['eval', `{ Transcript class name = #PharoMcpTranscript. 6 * 7 }`]),
    );
    expect(await vm.ended).toBe('exited with code 0');
    expect(vm.describeOutput()).toMatch(/output:\n#\(false 42\)$/);
  });

  it('and quitting leaves nothing to offer', async () => {
    const client = await launched(await freshCopy());
    await client.evaluate(
      `(Object << #Note package: 'Sample') install. Smalltalk snapshot: true andQuit: true`,
    );
    expect((await client.evaluate('Note')).text).toMatch(/^Note\n(?!.*(came back|unsaved))/s);
  });

  it('is not cut short by ending the VM', async () => {
    const copy = await freshCopy();
    const { image } = await launched(copy);
    const { pid } = image;
    const bytes = await readFile(copy.image);
    await writeFile(copy.image, bytes.subarray(0, 1000));
    const ending = image.disconnect();
    await sleep(500);
    expect(isAlive(pid)).toBe(true);
    await appendFile(copy.image, bytes.subarray(1000));
    await ending;
    expect(isAlive(pid)).toBe(false);
  });

  it('under another name moves the image, and its journal', async () => {
    const copy = await freshCopy();
    const client = await launched(copy);
    await client.print(`Smalltalk saveAs: 'Other'`);
    const imagePath = path.join(path.dirname(copy.image), 'Other.image');
    expect(await client.image.runningImages()).toMatchObject([{ imagePath }]);
    await client.print(`(Object << #Note package: 'Sample') install`);
    await client.evaluate('Smalltalk exit: 0');
    expect(await client.print('{ Note. Smalltalk imageFile basename }')).toMatch(/Note.*'Other.image'/);
  });

  it('with an older bridge lets it be upgraded in place, tools and variables kept', async () => {
    const copy = await freshCopy();
    const older = path.join(path.dirname(copy.image), 'older');
    await cp(smalltalkDir, older, { recursive: true });
    const extra = `\n{ #category : 'old' }\nPharoMcpBridge >> obsolete [\n\t^ 1\n]\n`;
    await appendFile(path.join(older, 'PharoMcp-Bridge', 'PharoMcpBridge.class.st'), extra);
    const old = await launched(copy, { smalltalkDir: older });
    await old.print(`kept := PharoMcpBridge default obsolete.
      McpServer default addTool: (McpTool name: 'kept' description: '' handler: [ kept printString ])`);
    await old.call('save-image');
    await old.image.disconnect();

    const client = await launched(copy);
    expect((await client.evaluate('PharoMcpBridge includesSelector: #obsolete')).text).toBe('false\n(False)');
    expect((await client.call('kept')).text).toBe('1');
    expect(await readdir(path.join(copy.home, 'journals'))).toEqual([]);
  });
});
