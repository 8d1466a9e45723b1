import { rm } from 'node:fs/promises';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { livePharo } from '../support/pharo';
import { useImage } from '../support/shared-image';
import { EXPOSED_TO_SIGNALS, underSignals } from '../support/signals';

describe.skipIf(!livePharo)('callers in parallel', () => {
  const live = useImage();

  it.runIf(process.platform === 'linux')(
    'leave the VM alive, however often sockets raise SIGIO',
    async () => {
      expect(await underSignals(live.image.pid as number, live.print(EXPOSED_TO_SIGNALS))).toBe('7');
    },
  );

  it('each compile and evaluate on a class of their own', async () => {
    const { pid } = live.image;
    async function work(className: string) {
      await live.call('define-class', { name: className, package: 'Parallel' });
      for (let round = 0; round < 10; round++) {
        const { text } = await live.call('compile-methods', {
          methods: [{ className, source: `answer ^ ${round}` }],
        });
        expect(text).toMatch(/^Compiled 1 \(\d new\)\. Change set \d+\.$/);
        expect(await live.print(`${className} new answer`)).toBe(`${round}`);
      }
    }
    await Promise.all(Array.from({ length: 8 }, (_, index) => work(`Parallel${index}`)));
    expect(live.image.pid).toBe(pid);
  });

  it('read true source while another writes to the changes file', async () => {
    await live.print(
      `((Object << #Read package: 'Parallel') install) compile: 'answer "kept" ^ 1'. isWriting := true`,
    );
    const reading = live.print(`| wrong | wrong := 0.
      [ isWriting ] whileTrue: [ (Read >> #answer) sourceCode = 'answer "kept" ^ 1' ifFalse: [ wrong := wrong + 1 ] ]. wrong`);
    await live.print(
      `[ 5000 timesRepeat: [ ChangesLog default logChange: '3 + 4' ] ] ensure: [ isWriting := false ]. 0`,
    );
    expect(await reading).toBe('0');
  });

  it('list the code while another makes and removes classes', async () => {
    await live.print('isChurning := true');
    const churning = live.print(`[ isChurning ] whileTrue: [
      Smalltalk globals at: #Fleeting put: (Object << #Fleeting package: 'Parallel') build.
      Processor yield. Smalltalk globals removeKey: #Fleeting. Processor yield ]. 0`);
    const file = path.join(live.copy.home, 'table');
    const failures = [];
    for (let round = 0; round < 5; round++) {
      failures.push((await live.image.request('writeCodeTable', { file }, { who: 'test' })).failure?.message);
      await rm(file, { force: true });
    }
    await live.print('isChurning := false');
    await churning;
    expect(failures.filter(Boolean)).toEqual([]);
  });

  it('agree on a symbol while another makes many', async () => {
    await live.print(`names := (1 to: 50) collect: [ :n | 'shared' , n printString ].
      symbols := names collect: [ :each | each asSymbol ]. isMaking := true`);
    const looking = live.print(`| wrong | wrong := 0.
      [ isMaking ] whileTrue: [ names with: symbols do: [ :name :symbol | name asSymbol == symbol ifFalse: [ wrong := wrong + 1 ] ] ]. wrong`);
    await live.print(
      `[ (1 to: 200000) collect: [ :n | ('many' , n printString) asSymbol ] ] ensure: [ isMaking := false ]. 0`,
    );
    expect(await looking).toBe('0');
  });

  it('do not go on in an image that was saved while they waited', async () => {
    const saving = live.print(
      `isSaving := true. (Delay forSeconds: 2) wait. Smalltalk snapshot: true andQuit: false. 0`,
    );
    await expect.poll(() => live.print('isSaving').catch(String)).toBe('true');
    await live.print(`Smalltalk at: #Waited put: true. Object compile: 'waited ^ 1'`);
    await saving;
    await live.call('restart-image', { replay: false });
    expect(await live.print('Smalltalk includesKey: #Waited')).toBe('false');
  });
});
