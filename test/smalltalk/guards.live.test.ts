import { afterEach, describe, expect, it } from 'vitest';
import { quote } from '../support/live';
import { livePharo } from '../support/pharo';
import { useImage } from '../support/shared-image';

const LOOP = '[ true ] whileTrue';
const pause = (milliseconds: number) => `(Delay forMilliseconds: ${milliseconds}) wait`;

/** An object of a new anonymous class with this method. */
const objectWith = (method: string, superclass = 'Object') =>
  `(${superclass} newAnonymousSubclass compile: ${quote(method)}; yourself) new`;

const failures: [string, RegExp][] = [
  ['7 // 0', /^ZeroDivide\nline 1: 7 \/\/ 0\n +\^{6}\n/],
  ['nil frobnicate', /frobnicate.*nil|UndefinedObject.*frobnicate/],
  ['#(1 2) colect: [ :x | x ]', /Did you mean collect:/],
  ['Dictionnary new', /no class or global named Dictionnary.*Did you mean Dictionary/s],
  ['neverSet + 1', /The variable neverSet was never assigned/],
  ['counter := counter + 1', /The variable counter was never assigned/],
  [`(Object << #Fresh package: 'Fresh') install. Fresh new`, /make the class first/],
  ['1 +\r\n(2 * ', /^Syntax error: .*expected\nline 2: /],
  [`'open`, /^Syntax error: Unmatched '/],
  ['self halt. 1', /^Halt/],
  ['Exception new signal: ' + quote('bare'), /^Exception: bare/],
  [`TestFailure signal: 'not equal'`, /^TestFailure: not equal/],
  ['Exit signalFailure', /^Exit/],
  [`self confirm: 'Sure?'`, /asked a question.*Sure\?/],
  [`UIManager default request: 'Name?'`, /asked a question.*Name\?/],
  [`UIManager default chooseFrom: #('a') title: 'Which?'`, /asked a question.*Which\?/],
  ['Processor activeProcess terminate', /its process was terminated/],
  [`[ 1 / 0 ] ensure: [ Error signal: 'second' ]`, /^ZeroDivide/],
  [`${objectWith('messageText ^ 1 / 0', 'Error')} signal`, /its description failed/],
  [objectWith('printOn: out 1 / 0'), /The code ran, but its result.*could not be printed. ZeroDivide/],
  [objectWith('printOn: out self printString'), /could not be printed. Stopped, because (its stack|memory)/],
  [
    '| f | f := [ :n | (f value: n + 1) + 1 ]. f value: 0',
    /stack grew past 100000 frames.*\.\.\. that frame \d+ times/s,
  ],
  ['[ [ Semaphore new wait ] fork ] repeat', /at most 2000 forked processes/],
];

const stopped = [
  LOOP,
  'Semaphore new wait',
  'Processor activeProcess suspend',
  `[ ${LOOP} ] ensure: [ ${LOOP} ]`,
  `[ ${LOOP} ] ensure: [ Semaphore new wait ]`,
  `[ 1 / 0 ] on: ZeroDivide do: [ :e | e retry ]`,
  `[ [ ${LOOP} ] on: Exception do: [ :e | e retry ] ] repeat`,
  `Processor activeProcess priority: 75. ${LOOP}`,
  `[ Transcript show: 'flood' ] repeat`,
  objectWith(`printOn: out ${LOOP}`),
  `${objectWith(`messageText ${LOOP}`, 'Error')} signal`,
];

const successes: [string, RegExp][] = [
  [`Warning signal: 'thin ice'. 5`, /^5\n.*\nNote: Warning: thin ice$/],
  [`Notification signal: 'by the way'. self inform: 'hello'. 5`, /^5\n.*\nNote: hello$/],
  [`Transcript show: 'a'; tab; print: 1 / 2; crShow: 3. 'b' traceCr. 5`, /\nTranscript:\na\t\(1\/2\)\n3b$/],
  [`[ Transcript show: 'forked' ] fork. ${pause(50)}. 5`, /Transcript:\nforked/],
  [`[ 1 / 0 ] fork. [ self halt ] fork. ${pause(100)}. 5`, /^5\n.*failed: ZeroDivide.*failed: Halt/s],
  [`[ [ nil foo ] fork ] fork. ${pause(100)}. 5`, /failed: MessageNotUnderstood/],
  [`[ ${LOOP} ] forkAt: 70. ${pause(100)}. 5`, /^5\n/],
  [`50 timesRepeat: [ [ ${LOOP} ] fork ]. ${pause(100)}. 5`, /^5\n/],
  [
    `p := [ | b | b := [ b value ]. b value ] fork. [ p isTerminated ] whileFalse: [ ${pause(20)} ]. 5`,
    /forked process was stopped, because its stack/,
  ],
  ['| a | a := OrderedCollection new. a add: a. a', /^an OrderedCollection\(an Ordered.*size 1\) \[Cut/s],
  ['Array new: 3000000', /size 3,000,000\) \[Cut/],
  [`String new: 20000 withAll: $日`, /size 20,000\) \[Cut/],
  [objectWith(`printOn: out [ out nextPut: $x ] repeat`), /^xxx.*\[Cut/s],
  ['ProtoObject new', /^a ProtoObject\n/],
  ['{ Float infinity. 10 raisedTo: 30 }', /Float infinity.*1000000000000000000000000000000/],
  [`(Character value: 16rD800) asString , '😀!'`, /\ud800😀!/],
  ['\uFEFF| a |\ra := 1.\r\n^ a + 1', /^2\n/],
  ['', /^nil\n/],
];

describe.skipIf(!livePharo)('the guards', () => {
  const live = useImage({ limits: () => ({ memoryMegabytes: 200 }) });
  const ids = async () =>
    [...(await live.call('processes')).text.matchAll(/^(\d+): fork/gm)].map(([, id]) => Number(id));

  async function check(source: string, isError: boolean, pattern: RegExp, timeoutSeconds = 60) {
    const { pid } = live.image;
    const answer = await live.evaluate(source, { timeoutSeconds });
    expect(answer.text).toMatch(pattern);
    expect(answer.text).not.toContain('PharoMcp');
    expect(answer.isError).toBe(isError);
    expect(Buffer.byteLength(answer.text)).toBeLessThanOrEqual(8000);
    expect([await live.print('3 + 4'), live.image.pid]).toEqual(['7', pid]);
  }

  afterEach(async () => {
    while ((await ids()).length > 0) await live.call('processes', { terminate: await ids() });
  });

  it.for(failures)('report %j', ([source, pattern]) => check(source, true, pattern));
  it.for(successes)('let %j succeed', ([source, pattern]) => check(source, false, pattern));
  it.for(stopped)('stop %j', (source) => check(source, true, /time limit of 1 s.*before that remains/, 1));

  it('stop growth of memory, also just after other growth', async () => {
    const hog = '| all | all := OrderedCollection new. [ all add: (ByteArray new: 20000000) ] repeat';
    await check(hog, true, /memory grew by more than 200 MB/);
    await check(hog, true, /memory grew by more than 200 MB/);
    await check('30 timesRepeat: [ ByteArray new: 20000000 ]. #garbage', false, /^#garbage/);
  });

  it('answer others during a loop, and cancel it, saying where it was', async () => {
    await live.print(
      `started := false. (Object << #Spinner package: 'Sample') install compile: ${quote(`spin\r\t${LOOP}`)}`,
    );
    const cancel = new AbortController();
    const looping = live.call(
      'evaluate',
      { expression: `started := true. Spinner new spin`, timeoutSeconds: 100 },
      cancel.signal,
    );
    await expect.poll(() => live.print('started')).toBe('true');
    await live.print(pause(50));
    cancel.abort();
    expect((await looping).text).toMatch(
      /cancelled.*In Spinner>>spin, line 2: \[ true \] whileTrue\nStack:\n {2}Spinner>>spin\n {2}DoIt$/s,
    );
  });

  it('keep the Transcripts of simultaneous calls apart', async () => {
    const write = (letter: string) =>
      live.evaluate(`5 timesRepeat: [ Transcript show: '${letter}'. ${pause(5)} ]`);
    const answers = await Promise.all(['a', 'b', 'c'].map(write));
    expect(answers.map(({ text }) => text.split('\n').at(-1))).toEqual(['aaaaa', 'bbbbb', 'ccccc']);
  });

  it('report the error of a fork that outlived its call with the next one', async () => {
    await live.print('gate := Semaphore new. late := [ gate wait. 1 / 0 ] fork');
    await live.print(`gate signal. [ late isTerminated ] whileFalse: [ ${pause(10)} ]`);
    expect((await live.evaluate('1')).text).toContain(
      'From an earlier request: A forked process failed: ZeroDivide',
    );
  });

  it('never let a deprecation rewrite its caller, in a fork or not', async () => {
    const old = `old self deprecated: 'Use fresh' transformWith: '\`@r old' -> '\`@r fresh'. ^ 1`;
    await live.print(
      `(Object << #Aging package: 'Sample') install compile: ${quote(old)}; compile: 'caller ^ self   old'`,
    );
    await check('Aging new caller', false, /^1\n.*Note: Deprecation: The method Aging>>#old .*Use fresh/s);
    await check(`[ Aging new caller ] fork. ${pause(100)}`, false, /Deprecation/);
    expect(await live.print('(Aging >> #caller) sourceCode')).toBe("'caller ^ self   old'");
  });

  it('leave a server running until it is ended by id', async () => {
    await live.print(`ticks := 0. [ [ ticks := ticks + 1. ${pause(5)} ] repeat ] forkNamed: 'ticker'`);
    await live.evaluate(LOOP, { timeoutSeconds: 0.2 });
    const seen = Number(await live.print('ticks'));
    await expect.poll(async () => Number(await live.print('ticks'))).toBeGreaterThan(seen);

    const id = Number(
      /^(\d+): fork 'ticker', \w+, priority 30/m.exec((await live.call('processes')).text)?.[1],
    );
    expect((await live.call('processes', { terminate: [id, 999_999] })).text).toContain('has the id 999999');
    expect((await live.call('processes', { terminate: [id] })).text).toMatch(/^Ended 1\.(?!.*ticker)/s);
    expect(await live.print(`| seen | seen := ticks. ${pause(50)}. ticks = seen`)).toBe('true');
  });

  it("leave the person's own processes alone", async () => {
    await live.print(
      `own := PharoMcpCurrentJob spawn: 'of the person' at: 25 do: [ ${LOOP} ]. ${pause(200)}`,
    );
    expect((await live.call('processes')).text).not.toContain('of the person');
    expect(await live.print('[ own priority ] ensure: [ own terminate ]')).toBe('25');
  });

  it('let one call at a time change code', async () => {
    await live.print(`(Object << #Busy package: 'Sample') install. steps := OrderedCollection new`);
    const edit = (name: string) =>
      live.print(`steps add: #${name}. Busy compile: '${name} ^ 1'. ${pause(30)}. steps add: #${name}`);
    await Promise.all(['a', 'b', 'c'].map(edit));
    expect(await live.print('steps asArray')).toMatch(/^#\((#\w) \1 (#\w) \2 (#\w) \3\)$/);
  });

  it('refuse a request past the size limit without sending it', async () => {
    await check(`'${'x'.repeat(4 * 2 ** 20)}'`, true, /the limit is 4 MB/);
  });
});
