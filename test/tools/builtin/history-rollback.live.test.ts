import { setTimeout as sleep } from 'node:timers/promises';
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { changeSets } from '../../../src/operations';
import { temporaryFolder, writeFiles } from '../../support/folders';
import { livePharo } from '../../support/pharo';
import { useImage } from '../../support/shared-image';

describe.skipIf(!livePharo)('changes that fail, or that meet', () => {
  let seconds = 30;
  const live = useImage({ limits: () => ({ seconds }) });
  const compile = (className: string, ...sources: string[]) =>
    live.call('compile-methods', { methods: sources.map((source) => ({ className, source })) });
  const until = (condition: string) =>
    vi.waitFor(async () => expect(await live.print(condition)).toBe('true'), { timeout: 20_000 });
  const latestSets = () => changeSets(live, { last: 5, changesEach: 0 }, { who: 'test' });

  /** Each new method takes that long to announce. */
  async function announceSlowly(milliseconds: number) {
    await live.print(
      `PharoMcpPlatform codeAnnouncer when: MethodAdded, MethodRemoved do: [ ${milliseconds} milliSeconds wait ] for: #slow`,
    );
    onTestFinished(() => live.print('PharoMcpPlatform codeAnnouncer unsubscribe: #slow').then(() => {}));
  }

  beforeEach(async () => {
    seconds = 30;
    await live.print(`(PharoMcpPlatform packages select: [ :each | each name = 'Race' ])
      do: [ :each | (PharoMcpRemoval ofPackage: each) perform ]`);
    await live.call('define-class', { name: 'Racer', package: 'Race' });
    await compile('Racer', 'lap ^ 0');
    await compile('Racer class', "sneak self compile: 'lap ^ 2'", 'drop self removeSelector: #lap');
  });

  it.each([
    ['compile-methods', () => compile('Racer', 'lap ^ 2'), 'lap ^ 2'],
    ['an evaluation that compiles indirectly', () => live.evaluate('Racer sneak'), 'lap ^ 2'],
    ['an evaluation that removes indirectly', () => live.evaluate('Racer drop'), 'none'],
  ])('keeps the edit of %s beside an import that is rolled back', async (_, edit, expected) => {
    const lap = () => live.print("Racer methodDict at: #lap ifPresent: #sourceCode ifAbsent: [ 'none' ]");
    const root = await temporaryFolder();
    live.code.setFolders([root]);
    await writeFiles(root, {
      'src/Rival/package.st': 'Package { #name : #Rival }',
      'src/Rival/Racer.extension.st':
        "Extension { #name : #Racer }\n\n{ #category : #'*Rival' }\nRacer >> lap [\n\t^ 1\n]\n",
      'src/Rival/Rival.class.st':
        'Class {\n\t#name : #Rival,\n\t#superclass : #Object,\n\t#category : #Rival\n}\n\n' +
        '{ #category : #work }\nRival class >> initialize [\n\t1 second wait. 1 / 0\n]\n',
    });
    const importing = live.call('import-package', { package: 'Rival' });
    await until('Racer new lap = 1 and: [ PharoMcpPlatform codeAnnouncer isSuspended not ]');
    expect(await edit()).toMatchObject({ isError: false });
    expect((await importing).text).toContain('ZeroDivide');
    expect(await lap()).toContain(expected);
    expect(await live.print('Smalltalk globals includesKey: #Rival')).toBe('false');

    expect((await live.call('undo-changes')).text).toMatch(/^Undid/);
    expect(await lap()).toContain('lap ^ 0');
  });

  it('makes an indirect change wait for its turn, and lets others read meanwhile', async () => {
    const first = live.print("Racer compile: 'lap ^ 1'. 1 second wait. Racer new lap");
    await until('Racer new lap = 1');
    const second = live.print('Racer sneak');
    await sleep(200);
    expect(await live.print('Racer new lap')).toBe('1');
    expect(await first).toBe('1');
    await second;
    expect(await live.print('Racer new lap')).toBe('2');
  });

  it.each(['its time limit', 'a cancellation'])(
    'waits for a slow rollback after %s, and no method remains',
    async (cause) => {
      await announceSlowly(30);
      const before = await latestSets();
      const methods = Array.from({ length: 500 }, (_, n) => ({ className: 'Racer', source: `m${n} ^ 1` }));
      const isCancelled = cause === 'a cancellation';
      seconds = isCancelled ? 30 : 4;
      const controller = new AbortController();
      const compiling = live.call('compile-methods', { methods }, controller.signal);
      if (isCancelled) {
        await until('Racer methodDict size > 50');
        controller.abort();
      }
      expect((await compiling).text).toMatch(/^Stopped/);
      expect(await live.print('Racer selectors')).toBe('#(#lap)');
      expect(await latestSets()).toEqual(before);
    },
  );

  it('records all that a stopped evaluation did, wherever the stop falls', async () => {
    const churn = `1 to: 100000 do: [ :n | | made |
      Racer compile: 'm' , n printString , ' ^ 1' classified: 'p' , n printString.
      made := (Racer << ('Racer' , n printString) asSymbol package: 'Race') install.
      made addInstVarNamed: 'a'; comment: 'Brief'; compile: 'a ^ a'.
      n even ifTrue: [ made removeFromSystem ] ]`;
    for (let round = 0; round < 12; round++) {
      await live.call('evaluate', { expression: churn }, AbortSignal.timeout(150 + round * 7));
      expect((await live.call('undo-changes')).text).toMatch(/^Undid/);
      expect(await live.print('{ Racer selectors. Racer subclasses. Racer package classes size }')).toBe(
        '#(#(#lap) #() 1)',
      );
    }
  });

  it('undoes an edit that breaks the compiler, and not the edit before it', async () => {
    await compile('Racer', 'lap ^ 5');
    await live.print(`OpalCompiler compile: 'generateMethod ^ self error: #broken'`);
    expect((await live.evaluate('3 + 4')).text).toContain('broken');
    expect((await live.call('undo-changes')).text).toMatch(/^Undid .*OpalCompiler>>generateMethod/);
    expect(await live.print('Racer new lap')).toBe('5');
  });

  it('rolls back an import that is stopped before Pharo has announced its methods', async () => {
    const root = await temporaryFolder();
    live.code.setFolders([root]);
    const methods = Array.from(
      { length: 3000 },
      (_, n) => `{ #category : #'*Many' }\nRacer >> m${n} [\n\t^ 1\n]\n`,
    );
    await writeFiles(root, {
      'src/Many/package.st': 'Package { #name : #Many }',
      'src/Many/Racer.extension.st': ['Extension { #name : #Racer }\n', ...methods].join('\n'),
    });
    const cancel = new AbortController();
    const importing = live.call('import-package', { package: 'Many' }, cancel.signal);
    await until('Racer methodDict size > 5');
    cancel.abort();
    expect((await importing).isError).toBe(true);
    expect(await live.print('Racer selectors')).toBe('#(#lap)');
  });

  it.each([
    ['OrderedCollection', 'add: anObject ^ anObject'],
    ['OrderedCollection', "add: anObject ^ self error: 'broken'"],
    ['DateAndTime', "asUnixTime ^ self error: 'broken'"],
  ])('puts back an edit of %s with which changes cannot be recorded', async (className, source) => {
    const before = await latestSets();
    const { text, isError } = await compile(className, source);
    expect(text).toMatch(/was put back as it was.*(broken|Collections lose)/);
    expect(isError).toBe(true);
    expect(await live.print('(OrderedCollection new add: 1; size) min: DateAndTime now asUnixTime')).toBe(
      '1',
    );
    expect(await latestSets()).toEqual(before);
  });

  it('says that a change was not recorded, and then undoes no other in its place', async () => {
    await live.print(`(Slot << #MuteSlot package: 'Race') install compile: 'definitionString ^ 1 / 0'`);
    const { text } = await live.evaluate('Racer addSlot: #mute => MuteSlot');
    expect(text).toContain('could not be recorded');
    expect((await live.call('undo-changes')).text).toMatch(/^Nothing was undone: the last change could not/);
    await live.evaluate('MuteSlot removeSelector: #definitionString');
  });

  it("records a tool's method while Pharo's announcer is suspended", async () => {
    await live.print(
      'gate := Semaphore new. [ PharoMcpPlatform codeAnnouncer suspendAllWhile: [ gate wait ] ] forkAt: 40',
    );
    const { text } = await compile('Racer', 'lap ^ 7');
    await live.print('gate signal');
    expect(text).toMatch(/Change set \d+/);
    await live.call('undo-changes');
    expect(await live.print('Racer new lap')).toBe('0');
  });
});
