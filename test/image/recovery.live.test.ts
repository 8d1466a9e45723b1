import { appendFile, mkdir, readdir, rename, rm, symlink, utimes, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { attached, freshCopy, launched, stoppedLater } from '../support/fresh-images';
import { type Client, quote } from '../support/live';
import { type ImageCopy, livePharo, startAndPaste } from '../support/pharo';

const defineNote = `(Object << #Note slots: { #text }; package: 'Sample') install compile: 'answer ^ 42'`;
const hasNote = `Smalltalk globals includesKey: #Note`;

async function kill(client: Client): Promise<void> {
  process.kill(client.image.pid ?? NaN, 'SIGKILL');
  await expect.poll(() => client.image.state.kind).toBe('lost');
}

const journalsOf = (copy: ImageCopy) => path.join(copy.home, 'journals');
const journalFiles = async (copy: ImageCopy) =>
  (await readdir(journalsOf(copy))).map((name) => path.join(journalsOf(copy), name));

describe.skipIf(!livePharo)('after a crash of our own image', () => {
  it('every kind of change comes back, twice over, and the answer says so', async () => {
    const copy = await freshCopy();
    const client = await launched(copy);
    for (const source of [
      `(Trait << #TNamed slots: { #name }; package: 'Sample') install compile: 'name ^ name' classified: 'accessing'`,
      `(Object << #Draft traits: TNamed; slots: { #a }; sharedVariables: { #Count }; tag: 'Core'; package: 'Sample') install`,
      `(Draft << #Bytes layout: FixedLayout; package: 'Sample') install comment: 'Gone soon'; compile: 'x ^ 1'`,
      `(Object << #Raw layout: ByteLayout; package: 'Sample') install`,
      `Draft compile: ${quote("text\r\t^ 'é😀!\n'")} classified: 'one'; compile: 'drop ^ 1'; comment: 'A draft'`,
      `Draft classify: #text under: 'two'; removeSelector: #drop; addSlot: #b asSlot. Draft class addSlot: #c asSlot`,
      `Draft class compile: 'make ^ self new'. String compile: 'asDraft ^ 1' classified: '*Sample'`,
      `Bytes removeFromSystem. Draft rename: #Final. TNamed package renameTo: 'Renamed'`,
      // As Pharo's own browser does it: in a process that belongs to no request.
      `| done | done := Semaphore new. PharoMcpCurrentJob spawn: 'browser' at: 40 do: [ Final compile: 'byHand ^ 1'. done signal ]. done wait`,
    ]) {
      await client.print(source);
    }
    const code = `| package | package := Final package.
      (package definedClasses asArray sorted: #name ascending) collect: [ :class |
        { class definitionString. class classSide definitionString. class comment } ]`;
    const methods = `(Final package methods collect: [ :each | each printString , each protocolName , each sourceCode ] as: Array) sorted`;
    const state = () => Promise.all([client.print(code), client.print(methods)]);
    const before = await state();
    expect(before[1]).toMatch(/asDraft\*Renamed/);

    for (const round of [1, 2]) {
      await kill(client);
      const { text } = await client.evaluate(`${round}`);
      expect(text).toMatch(
        /^\d\n.*code changes came back: package Sample, class TNamed.*Other objects .* are gone/s,
      );
      expect(text).not.toContain('did not');
      expect(await state()).toEqual(before);
      expect(await journalFiles(copy)).toHaveLength(1);
    }
  });

  it('the users of a class whose rename was undone find it again', async () => {
    const client = await launched(await freshCopy());
    await client.print(defineNote);
    await client.print(`(Object << #Desk package: 'Sample') install compile: 'note ^ Note'`);
    await client.call('refactor', { kind: 'rename-class', className: 'Note', newName: 'Memo', apply: true });
    await client.call('undo-changes');
    await kill(client);
    expect(await client.print('Desk new note == Note')).toBe('true');
  });

  it('what was compiled silently comes back, unless it went as silently', async () => {
    const client = await launched(await freshCopy());
    await client.print(defineNote);
    await client.print(
      `Note compileSilently: 'answer ^ 43'; compileSilently: 'quiet ^ 1'; compileSilently: 'brief ^ 2'`,
    );
    await client.print('Note removeSelectorSilently: #brief');
    await kill(client);
    expect(await client.print('{ Note new answer. Note selectors sorted }')).toBe('#(43 #(#answer #quiet))');
  });

  it.skipIf(process.platform !== 'linux')(
    'calls say that the disk is full, and nothing is lost once there is room',
    async () => {
      const copy = await freshCopy();
      const client = await launched(copy);
      await client.print(defineNote);
      const [file = ''] = await journalFiles(copy);
      await rename(file, `${file}.kept`);
      await symlink('/dev/full', file);
      expect((await client.evaluate("Note compile: 'late ^ 7'")).text).toMatch(
        /1 code change could not be written to the journal \(.*the disk is full\), so a crash would lose/,
      );
      await rename(`${file}.kept`, file);
      expect((await client.evaluate('3 + 4')).text).not.toContain('journal');
      await kill(client);
      expect(await client.print('Note new answer + Note new late')).toBe('49');
    },
  );

  it('a waiting call gets an error and is not retried, and a torn record is skipped', async () => {
    const copy = await freshCopy();
    const client = await launched(copy);
    await client.print(defineNote);
    const waiting = client.evaluate('Semaphore new wait');
    const quitting = await client.evaluate('(Delay forMilliseconds: 100) wait. Smalltalk exit: 7');
    for (const { text } of [quitting, await waiting])
      expect(text).toMatch(/exited with code 7.*not retried/s);

    await appendFile((await journalFiles(copy))[0] ?? '', '{"kind":"method","before":nu');
    expect((await client.evaluate('Note new answer')).text).toMatch(
      /^42\n.*3 code changes came back.*1 incomplete record/s,
    );
  });

  it('a change that kills the VM is left out, and stays on offer', async () => {
    const copy = await freshCopy();
    const client = await launched(copy);
    await client.print(defineNote);
    const trigger = path.join(path.dirname(copy.image), 'armed');
    const hook = `noteCompilationOf: aMethod meta: isMeta
      (aMethod selector = #fatal and: [ ${quote(trigger)} asFileReference exists ]) ifTrue: [ Smalltalk exit: 9 ]`;
    for (const source of [
      `Note class compile: ${quote(hook)}`,
      `Note compile: 'fatal ^ 1'`,
      `Note compile: 'later ^ 2'`,
    ]) {
      await client.print(source);
    }
    await writeFile(trigger, '');
    await kill(client);

    expect((await client.evaluate('Note selectors sorted')).text).toMatch(
      /^#\(#answer #later\).*did not: #3 Note>>fatal \(It ends/s,
    );
    expect((await client.call('recover-changes')).text).toMatch(
      /1 code change until .*:\n {2}#3 Note>>fatal$/,
    );
  });

  it('nothing is replayed onto another save', async () => {
    const copy = await freshCopy();
    const client = await launched(copy);
    await client.print(defineNote);
    await kill(client);
    await utimes(copy.image, new Date(2001, 1), new Date(2001, 1));
    expect((await client.evaluate(hasNote)).text).toMatch(/^false\n.*left 3 code changes unsaved/s);
    expect((await client.call('recover-changes')).text).toContain('made before the last save');
  });
});

describe.skipIf(!livePharo)('a frozen image', () => {
  const freeze = '[ [ true ] whileTrue ] valueUnpreemptively';

  it('of ours fails its calls, and is restarted on request', async () => {
    const client = await launched(await freshCopy());
    await client.print(defineNote);
    expect((await client.evaluate(freeze, { timeoutSeconds: 0.5 })).text).toMatch(
      /not responding.*restart-image/,
    );
    expect(client.image.state.kind).toBe('unresponsive');
    expect((await client.evaluate('1')).text).toContain('nothing was run');
    expect((await client.call('restart-image')).text).toMatch(/^Restarted.*3 code changes came back/s);
    expect(await client.print('Note new answer')).toBe('42');

    expect((await client.call('restart-image', { replay: false })).text).toMatch(
      /Left out, as asked: #1 package Sample, class Note, Note>>answer.*left 3 code changes unsaved/s,
    );
    expect(await client.print(hasNote)).toBe('false');
  });

  it('that is attached is never ended, and is reconnected when it returns', async () => {
    const copy = await freshCopy();
    const client = await attached(copy);
    await client.print(defineNote);
    expect((await client.evaluate(freeze, { timeoutSeconds: 0.5 })).text).toContain('not ours to end');
    expect((await client.call('restart-image')).text).toContain('not ours to end');

    await client.running.stop();
    await expect.poll(() => client.image.state.kind).toBe('lost');
    expect((await client.evaluate('1')).text).toContain('will be reconnected');
    await stoppedLater(startAndPaste(copy, await client.image.attachLine()));
    await expect.poll(() => client.image.state.kind).toBe('connected');
    expect((await client.evaluate(hasNote)).text).toMatch(/^false\n.*left 3 code changes unsaved/s);
  });
});

describe.skipIf(!livePharo)('changes that were left on purpose', () => {
  it('are offered, and applied or discarded only when asked', async () => {
    const copy = await freshCopy();
    const client = await launched(copy);
    await client.print(defineNote);
    await client.image.launch(copy);
    expect((await client.evaluate(hasNote)).text).toMatch(/^false\n.*recover-changes/s);
    expect((await client.call('recover-changes', { action: 'apply', journal: 'nope' })).text).toContain(
      'Name one',
    );
    expect((await client.call('recover-changes', { action: 'apply' })).text).toMatch(
      /^3 code changes came back/,
    );
    expect((await client.call('recover-changes')).text).toMatch(/^No earlier run/);

    await client.image.launch(copy);
    expect((await client.call('recover-changes', { action: 'discard' })).text).toMatch(/^Discarded 3/);
    expect([await client.print(hasNote), await journalFiles(copy)]).toEqual(['false', []]);
  });
});

describe.skipIf(!livePharo)('a journal that cannot be written', () => {
  it('is reported with the call, and catches up later', async () => {
    const copy = await freshCopy();
    const client = await launched(copy);
    await rm(journalsOf(copy), { recursive: true });
    expect((await client.evaluate(defineNote)).text).toMatch(
      /^#answer.*3 code changes could not be written/s,
    );
    await mkdir(journalsOf(copy));
    expect((await client.evaluate('1')).text).toBe('1\n(SmallInteger)');
    await kill(client);
    expect(await client.print('Note new answer')).toBe('42');
  });
});
