import { beforeAll, describe, expect, it } from 'vitest';
import { quote } from '../../support/live';
import { livePharo } from '../../support/pharo';
import { useImage } from '../../support/shared-image';

const ADD = 'add: n\n\t| twice |\n\ttwice := n * 2.\n\ttotal := total + twice.\n\t^ total';
const METHODS = {
  Tally: [
    'initialize\n\ttotal := 0',
    'total\n\t^ total',
    ADD,
    'sum: numbers\n\tnumbers do: [ :each |\n\t\tself add: each ].\n\t^ self total',
    'half: n\n\t^ n / 0',
  ],
  TallyTest: [
    `setUp\n\tTranscript show: 'up'`,
    `tearDown\n\tTranscript show: 'down'`,
    'testSum\n\tself timeLimit: 1 milliSecond.\n\tself assert: (Tally new sum: #(1 2)) equals: 3',
    'testSkipped\n\tself skip',
  ],
};

describe.skipIf(!livePharo)('the debug tool', () => {
  const live = useImage();
  const debug = async (action: string, more: object = {}) =>
    (await live.call('debug', { action, ...more })).text;
  const start = (expression: string, more: object = {}) => debug('start', { expression, ...more });
  const marked = async (action: string) => /«(.*?)»/.exec(await debug(action))?.[1];
  const compile = (name: string, source: string) =>
    live.print(`${name} compile: ${quote(source)} withInternalLineEndings`);

  beforeAll(async () => {
    await live.print(`(Object << #Tally slots: { #total }; package: 'Tallies') install.
      (TestCase << #TallyTest package: 'Tallies') install`);
    for (const [name, sources] of Object.entries(METHODS)) {
      for (const source of sources) await compile(name, source);
    }
  });

  it('is described in few bytes', () => {
    const tool = live.registry.entries().find((each) => each.tool.name === 'debug')?.tool;
    const { name, title, description, inputSchema } = tool ?? {};
    expect(JSON.stringify({ name, title, description, inputSchema }).length).toBeLessThanOrEqual(1200);
  });

  it('stays where the code fails, and unwinds when told to go on', async () => {
    const text = await start(`[ Tally new half: 4 ] ensure: [ Transcript show: 'unwound' ]`);
    expect(text).toMatch(
      /on ZeroDivide\n#1 Tally>>half: line 2: \^ «n \/ 0»\n {3}n=4, total=0\n#2 \[\] in DoIt/,
    );
    expect(text).not.toContain('Transcript:');
    expect((await debug('stack')).match(/^#\d+ .*?(?= line)/gm)).toEqual([
      '#0 SmallInteger>>/',
      '#1 Tally>>half:',
      '#2 [] in DoIt',
      '#3 DoIt',
    ]);
    expect(await debug('over')).toContain('no next step');
    expect(await debug('continue')).toMatch(/failed and has unwound: ZeroDivide\nTranscript:\nunwound$/);
    expect(await debug('stack')).toMatch(/has ended, because its code failed/);
  });

  it('steps into, over, through and out', async () => {
    expect(await debug('enter', { expression: '(Tally new sum: #(1 2)) + 1' })).toContain('«Tally new»');
    const steps = {
      'over into through into over over out': [
        '(Tally new sum: #(1 2))',
        'numbers do: [ :each | self add: each ]',
        'self add: each',
        'n * 2',
        'twice := n * 2',
        'total + twice',
        ']',
      ],
      'out out into over': [expect.any(String), 'self total', '^ total', '^ self total'],
    };
    for (const [actions, expected] of Object.entries(steps)) {
      const seen = [];
      for (const action of actions.split(' ')) seen.push(await marked(action));
      expect(seen).toEqual(expected);
    }
    expect(await debug('continue')).toMatch(/finished: 7$/);
  });

  it('evaluates in a frame, where its variables hide those of the workspace', async () => {
    await live.print('twice := #outer. extra := 100');
    await start('Tally new add: 1', { breakpoints: ['Tally>>add: 3'] });
    expect(await debug('evaluate', { expression: 'twice := n + extra. total := twice + 1' })).toMatch(
      /^102\n/,
    );
    expect(await debug('evaluate', { expression: 'n zork' })).toMatch(/zork.*is at #0 Tally>>add: line 3/s);
    expect(await debug('evaluate', { expression: '[ ] repeat', timeoutSeconds: 0.2 })).toContain(
      'time limit',
    );
    expect(await debug('frame')).toMatch(
      /3 \ttwice := «n \* 2».*self = a Tally \(handle \d+\).*twice = 101/s,
    );
    expect(await debug('frame', { frame: 9 })).toContain('There is no frame 9');
    expect(await debug('continue')).toMatch(/finished: 104$/);
    expect(await live.print('twice')).toBe('#outer');
  });

  it('fixes a method and goes on, and undoing puts it back', async () => {
    await start('(Tally new half: 8) + 1');
    expect(await debug('fix', { source: 'half: n ^ n / nope' })).toMatch(/^Nothing was compiled.*nope/s);
    expect(await debug('fix', { source: 'half: n ^ n / 2' })).toMatch(/Change set \d+.*restart.*«n \/ 2»/s);
    expect(await debug('continue')).toMatch(/finished: 5$/);
    await live.call('undo-changes');
    expect(await start('Tally new half: 8')).toContain('ZeroDivide');
    expect(await debug('return', { expression: 'n + 1' })).toContain('#0 DoIt');
    expect(await debug('continue')).toMatch(/finished: 9$/);
  });

  it('sends a message again once it has a method', async () => {
    expect(await start('Tally new totl + 1')).toContain('Did you mean total?');
    expect(await debug('fix', { source: 'totl ^ 41' })).toContain('className');
    await debug('fix', { source: 'totl ^ 41', className: 'Tally' });
    expect(await debug('continue')).toMatch(/finished: 42$/);
  });

  it('debugs a test, and sets it up again on a restart', async () => {
    expect(await debug('start', { test: 'TallyTest>>testSum' })).toMatch(
      /\(1 frame\) on TestFailure: Got 6 instead of 3.\n#0 TallyTest>>testSum line 3: «self assert:.*\nTranscript:\nup$/,
    );
    await debug('fix', { className: 'Tally', source: ADD.replace('* 2', '* 1') });
    expect(await debug('restart')).toMatch(/Transcript:\ndownup$/);
    expect(await debug('continue')).toMatch(/finished: #passed\nTranscript:\ndown$/);
    await compile('Tally', ADD);
    expect(await debug('start', { test: 'TallyTest>>testSkipped' })).toContain('finished: #skipped');
    expect(await debug('enter', { test: 'TallyTest>>#testSum' })).toContain('«1 milliSecond»');
    expect(await debug('terminate')).toMatch(/terminated.\nTranscript:\ndown$/);
  });

  it('keeps breakpoints to their session, with no trace, across a recompilation', async () => {
    await live.print('before := Tally >> #add:');
    const changes = (await live.call('list-changes')).text;
    const breakpoints = ['Tally>>add: 2', 'Tally>>total', 'OrderedCollection>>add:'];
    expect(await start('OrderedCollection new add: (Tally new sum: #(1 2))', { breakpoints })).toMatch(
      /breakpoint.*#0 Tally>>add: line 3.*n=1/s,
    );
    expect(await live.print('OrderedCollection new add: (Tally new sum: #(5))')).toBe('10');
    expect(await live.print('before == (Tally >> #add:)')).toBe('true');
    expect((await live.call('list-changes')).text).toBe(changes);
    await compile('Tally', ADD.replace('n * 2', 'n + n'));
    expect(await debug('stack')).toContain('Tally>>add: (old version)');
    expect(await debug('continue')).toMatch(/«n \+ n».*n=2/s);
    expect(await debug('continue')).toContain('#0 Tally>>total line 2');
    expect(await debug('continue')).toContain('#0 OrderedCollection>>add:');
    expect(await debug('continue', { breakpoints: [] })).toMatch(/finished: 6$/);
    await compile('Tally', ADD);
  });

  it('stops at a breakpoint that is set in a method that already runs', async () => {
    await start('Tally new sum: #(1 2)', { breakpoints: ['Tally>>add:'] });
    expect(await debug('continue', { breakpoints: ['Tally>>sum: 4'] })).toContain('«self total»');
  });

  it.each([
    ['[ 1 / 0 ] on: ZeroDivide do: [ :e | e return: 5 ]', /finished: 5$/],
    ['[ [ Error signal ] ensure: [ 1 ] ] on: Error do: [ 5 ]', /finished: 5$/],
    ['#(4 5) detect: [ :each | each odd ]', /finished: 5$/],
    ['(Delay forMilliseconds: 5) wait. Semaphore new waitTimeoutMilliseconds: 5. 5', /finished: 5$/],
    ['| s | s := Semaphore new. [ s signal ] fork. s wait. Mutex new critical: [ 5 ]', /finished: 5$/],
    [`Warning signal: 'thin'. Transcript show: 'x'. 5`, /finished: 5\nNote: Warning: thin\nTranscript:\nx$/],
    ['1 halt. 5', /\(halt, 1 frame\).\n#0 DoIt line 1: «1 halt»/],
    ['nil foo', /foo.*#0 DoIt line 1: «nil foo»/s],
    [`self confirm: 'Sure?'`, /asked a question.*Sure/],
    ['Processor activeProcess terminate', /has ended, because its process was terminated/],
    ['| f | f := [ :n | (f value: n) + 1 ]. f value: 0', /paused, because its stack grew past 100000/],
  ])('runs %s alike with and without breakpoints', async (expression, expected) => {
    expect(await start(expression)).toMatch(expected);
    expect(await start(expression, { breakpoints: ['Tally>>total'] })).toMatch(expected);
    await debug('terminate');
  });

  it('pauses an endless step, and lets a waiting process go on waiting', async () => {
    await debug('enter', { expression: '[ [ ] repeat ] value' });
    expect(await debug('over', { timeoutSeconds: 0.2 })).toMatch(/paused, because it passed its time limit/);
    await live.print('gate := Semaphore new. passed := false');
    for (const breakpoints of [[], ['Tally>>total']]) {
      const limited = { timeoutSeconds: 0.2, breakpoints };
      expect(await start('passed := false. gate wait. passed := true', limited)).toContain('«gate wait»');
      expect(await debug('continue', limited)).toContain('«gate wait»');
      expect(await live.print('gate signal. (Delay forMilliseconds: 100) wait. passed')).toBe('false');
      expect(await debug('continue')).toMatch(/finished: true$/);
    }
  });

  it('ends a session that eats memory, and gives up on an endless ensure:', async () => {
    const greedy = '| all | all := OrderedCollection new. [ all add: (ByteArray new: 10000000) ] repeat';
    expect(await start(greedy, { timeoutSeconds: 100 })).toMatch(/^(?=.*has ended)(?=.*memory grew)/s);
    await start('[ self halt ] ensure: [ [ ] repeat ]');
    expect(await debug('terminate')).toContain('did not finish');
  });

  it('ends a session whose restart is stopped in an ensure: block', async () => {
    await start('[ self halt ] ensure: [ [ ] repeat ]');
    expect(await debug('restart', { frame: 1, timeoutSeconds: 0.3 })).toContain('time limit');
    await expect
      .poll(() => debug('stack'), { timeout: 30_000 })
      .toContain('the call that ran it was stopped');
  });

  it('holds no code lock while suspended', async () => {
    expect(await start(`Tally compile: 'one ^ 1'. self halt. Tally new two`)).toMatch(/halt.*Change set/s);
    await compile('Tally', 'two ^ 2');
    expect(await debug('continue')).toMatch(/finished: 2$/);
  });

  it('keeps four sessions, and unwinds the one that makes room', async () => {
    const [, session] =
      /Session (\d+)/.exec(await start('done := false. [ self halt ] ensure: [ done := true ]')) ?? [];
    for (let more = 0; more < 3; more++) await start('self halt');
    expect(await start('self halt')).toContain(`Debug session ${session} was ended`);
    await expect.poll(() => live.print('done')).toBe('true');
    expect(await debug('stack', { session: Number(session) })).toContain('at most 4 sessions');
  });

  it.each([
    [{}, /either expression or test/],
    [{ expression: '1 +' }, /Syntax error.*\nline 1/],
    [{ test: 'TallyTest>>testSun' }, /Did you mean testSum/],
    [{ test: 'Tally>>total' }, /not a subclass of TestCase/],
    [{ expression: '1', breakpoints: ['Taly>>total'] }, /Did you mean Tally.*has run nothing yet/s],
    [{ expression: '1', breakpoints: ['Tally>>total 9'] }, /no code at or after/],
    [{ expression: '1', breakpoints: ['PharoMcpJob>>finish'] }, /cannot stop there/],
  ])('refuses to start with %j', async (args, expected) => {
    expect(await live.call('debug', { action: 'start', ...args })).toEqual({
      text: expect.stringMatching(expected) as string,
      isError: true,
    });
  });
});
