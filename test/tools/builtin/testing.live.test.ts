import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import {
  failedTests,
  isGreen,
  listTests,
  type Progress,
  runTests,
  type TestRequest,
  type TestRun,
} from '../../../src/operations';
import { temporaryFolder, writeFiles } from '../../support/folders';
import { createClient } from '../../support/live';
import { livePharo } from '../../support/pharo';
import { defineSampleTests } from '../../support/sample-tests';
import { useImage } from '../../support/shared-image';

const who = 'test';
const TRACERS = '(Purse methodDict values reject: [ :each | each class == CompiledMethod ]) size';
const statuses = ({ results }: TestRun) =>
  Object.fromEntries(results.map((each) => [each.selector, each.status]));

describe.skipIf(!livePharo)('run-tests', () => {
  let seconds = 30;
  const live = useImage({ limits: () => ({ seconds }) });
  const run = (className: string, more: Partial<TestRequest> = {}) =>
    runTests(live, { tests: [{ className }], ...more }, { who });
  beforeAll(() => defineSampleTests(live));

  it('blames the line of the selector, not that of a receiver above it', async () => {
    await live.call('define-class', { name: 'TallTest', superclass: 'TestCase', package: 'Tall' });
    const source = 'testTall\n\tself\n\t\tassert: 1\n\t\tequals: 2';
    await live.call('compile-methods', { methods: [{ className: 'TallTest', source }] });
    const line = 'TallTest>>testTall, line 3: assert: 1';
    expect((await live.call('run-tests', { className: 'TallTest' })).text).toContain(line);
    expect((await run('TallTest')).results[0]?.failure?.frames?.[0]).toMatchObject({ line: 3, column: 3 });
    expect((await live.evaluate('TallTest new testTall')).text).toContain(line);
  });

  it('gives each failure with its line, frames and variables', async () => {
    const { text, isError } = await live.call('run-tests', { className: 'PurseTest' });
    expect(isError).toBe(false);
    expect(
      text
        .replace(/handle \d+/g, 'handle N')
        .replace(/[\d,]+ ms/, 'N ms')
        .split('\n'),
    ).toEqual([
      '3 tests: 1 passed, 1 failed, 1 in error (N ms).',
      'ERROR PurseTest>>testNobody',
      'ZeroDivide',
      '  Purse>>shareAmong:, line 3: each := coins / people.',
      '    self = a Purse [handle N]',
      '    people = 0',
      '    each = nil',
      '  PurseTest>>testNobody, line 3: purse shareAmong: 0',
      '    purse = a Purse [handle N]',
      'Transcript: sharing',
      'FAILED PurseTest>>testShare',
      'Got 3 instead of 4.',
      '  PurseTest>>testShare, line 4: self assert: share equals: 4',
      '    share = 3',
      '    purse = a Purse [handle N]',
    ]);
    const handle = Number(/purse = a Purse \[handle (\d+)/.exec(text)?.[1]);
    expect((await live.call('inspect', { handle })).text).toContain('coins = 6');
  });

  it('gives expected, actual and the position as data', async () => {
    const { results } = await runTests(live, { tests: [{ selector: 'PurseTest>>#testShare' }] }, { who });
    expect(results).toMatchObject([
      {
        failure: {
          expected: '4',
          actual: '3',
          frames: [{ line: 4, column: 2, position: { start: 59, stop: 86 } }],
        },
      },
    ]);
  });

  it('shows where two long values differ', async () => {
    const { text } = await live.call('run-tests', { className: 'KindsTest', selector: 'testLong' });
    expect(text).toMatch(/Expected: \.\.\.a+right'\nActual: {3}\.\.\.a+left'/);
  });

  it('counts a wild test as one error, tears it down and goes on', async () => {
    const { results } = await run('WildTest');
    const messages = Object.fromEntries(
      results.map((each) => [each.selector, each.failure?.message ?? each.status]),
    );
    expect(messages).toEqual({
      testAsks: expect.stringContaining('Sure?') as string,
      testEndsItself: expect.stringContaining('terminated') as string,
      testForks: 'A forked process failed. ZeroDivide',
      testHalts: expect.stringContaining('Halt') as string,
      testHangs: expect.stringContaining('time limit') as string,
      testLoops: expect.stringContaining('time limit') as string,
      testRecurses: expect.stringContaining('recursion') as string,
      testZCalm: 'passed',
    });
    expect(await live.print('Smalltalk at: #TornDown')).toBe('8');
    expect((await live.call('processes')).text).not.toContain('watch dog');
  });

  it('stops a test at the time that the caller gives', async () => {
    const slow = await run('SlowTest', { timeoutSeconds: 2 });
    expect(statuses(slow)).toEqual({ testA: 'passed', testB: 'error', testC: 'passed' });
  });

  it('keeps skips and expected failures apart', async () => {
    const kinds = await run('KindsTest');
    expect(statuses(kinds)).toEqual({
      testKnown: 'expectedFailure',
      testLong: 'failed',
      testMended: 'unexpectedPass',
      testRaises: 'passed',
      testSkips: 'skipped',
    });
    expect(kinds.results.at(-1)?.reason).toBe('not today');
  });

  it('runs inherited and parameterised tests, each once', async () => {
    const heir = await runTests(
      live,
      { tests: [{ className: 'SharedTest' }, { selector: 'testInherited', package: 'Sample' }] },
      { who },
    );
    expect(heir.results.map((each) => `${each.className} ${each.definedIn}`)).toEqual([
      'HeirTest SharedTest',
      'HeirTest HeirTest',
    ]);
    expect(isGreen(heir)).toBe(true);
    const { results } = await run('SizesTest');
    expect(results.map((each) => each.status).sort()).toEqual(['failed', 'passed', 'passed']);
    expect(results.find((each) => each.failure)?.parameters).toMatch(/amount.*2/);
  });

  it('makes a resource once for a run', async () => {
    await live.print("Smalltalk at: #VaultLog put: ''");
    expect(isGreen(await run('VaultTest'))).toBe(true);
    expect(await live.print('Smalltalk at: #VaultLog')).toBe("'up down '");
  });

  it('reports progress, and outlasts the limit of one call', async () => {
    const steps: Progress[] = [];
    seconds = 3;
    const patient = await runTests(
      live,
      { tests: [{ className: 'PatientTest' }] },
      { who, progress: (step) => steps.push(step) },
    ).finally(() => (seconds = 30));
    expect(isGreen(patient)).toBe(true);
    expect(steps.at(-1)).toEqual({ done: 2, total: 3, message: 'PatientTest>>testC' });
  });

  it("puts the tool's title before its progress, which chat keeps as the call's label", async () => {
    const steps: Progress[] = [];
    const args = { className: 'PointTest', selector: 'testAbs' };
    await live.registry.call('run-tests', args, { who, progress: (step) => steps.push(step) });
    expect(steps.at(-1)?.message).toBe('Run tests: PointTest>>testAbs');
  });

  it('measures coverage without changing code', async () => {
    const state = `{ Purse methods collect: #identityHash. Smalltalk changesFile size.
      (PharoMcpBridge default home / 'journals') allFiles collect: #size }`;
    const before = await live.print(state);
    const { text } = await live.call('run-tests', { className: 'Purse', coverage: true });
    expect(text).toContain('Coverage of Sample: 3 of 5 methods (60%). Not run:\n  Purse: forever unused');
    expect(await live.print(TRACERS)).toBe('0');
    expect(await live.print(state)).toBe(before);
  });

  /** Starts SlowTest with coverage, and waits until it hangs in its second test. */
  async function hang(client: Pick<typeof live, 'image'>, signal?: AbortSignal) {
    await live.print("Smalltalk at: #VaultLog put: ''");
    const running = runTests(client, { tests: [{ className: 'SlowTest' }], coverage: true }, { who, signal });
    await expect
      .poll(async () => (await live.call('processes')).text, { timeout: 60_000 })
      .toContain('testB');
    expect(await live.print(TRACERS)).toBe('4');
    return { running };
  }

  it('cleans up when cancelled, and keeps a method compiled meanwhile', async () => {
    const controller = new AbortController();
    const { running } = await hang(live, controller.signal);
    await live.print("Purse compile: 'unused ^ 2' classified: 'sample'");
    controller.abort();
    const cancelled = await running;
    expect(cancelled).toMatchObject({ total: 3, interruption: 'The run was cancelled.' });
    expect(statuses(cancelled)).toEqual({ testA: 'passed' });
    expect(isGreen(cancelled)).toBe(false);
    expect(await live.print(`{ ${TRACERS}. Purse new unused. Smalltalk at: #VaultLog }`)).toBe(
      "#(0 2 'up down ')",
    );
  });

  it('cleans up when the client goes away', async () => {
    const other = createClient(live.copy);
    await other.image.launch(live.copy);
    const { running } = await hang(other);
    await other.image.dispose();
    expect((await running).interruption).toContain('SlowTest>>testB');
    await expect
      .poll(() => live.print(`{ ${TRACERS}. Smalltalk at: #VaultLog }`), { timeout: 60_000 })
      .toBe("#(0 'up down ')");
  });

  it('says when files are newer than the image', async () => {
    const root = await temporaryFolder();
    const client = createClient(live.copy, {}, [root]);
    onTestFinished(() => client.image.dispose());
    const tonel = (name: string, superclass: string, packageName: string, selector: string, body: string) =>
      `Class { #name : '${name}', #superclass : '${superclass}', #package : '${packageName}' }\n\n{ #category : 'work' }\n${name} >> ${selector} [\n\t${body}\n]\n`;
    const till = (total: number) => ({
      'src/Shop/Till.class.st': tonel('Till', 'Object', 'Shop', 'total', `^ ${total}`),
    });
    await writeFiles(root, {
      ...till(1),
      'src/Shop/package.st': "Package { #name : 'Shop' }",
      'src/Shop-Tests/package.st': "Package { #name : 'Shop-Tests' }",
      'src/Shop-Tests/TillTest.class.st': tonel(
        'TillTest',
        'TestCase',
        'Shop-Tests',
        'testTotal',
        'self assert: Till new total equals: 2',
      ),
    });
    await client.image.launch(live.copy);
    const testing = async () => (await client.call('run-tests', { className: 'TillTest' })).text;

    expect(await testing()).toMatch(/^Warning.*call import-package first.*There is no class named TillTest/s);
    expect((await client.call('import-package')).isError).toBe(false);
    await writeFiles(root, {
      'src/Shop-Examples/package.st': "Package { #name : 'Shop-Examples' }",
      'src/Shop-Examples/Stall.class.st': tonel('Stall', 'Object', 'Shop-Examples', 'open', '^ true'),
    });
    expect(await testing()).not.toContain('newer');
    await writeFiles(root, till(2));
    expect(await testing()).toMatch(
      /^Warning.*newer than the image.*: src\/Shop\/Till\.class\.st\n.*1 failed/s,
    );
  });

  async function defineTests(className: string, sources: string[], packageName = 'More-Tests') {
    await live.call('define-class', { name: className, superclass: 'TestCase', package: packageName });
    await live.call('compile-methods', { methods: sources.map((source) => ({ className, source })) });
  }
  const numbered = (amount: number, body: (index: number) => string) =>
    Array.from({ length: amount }, (_, index) => `test${100 + index} ${body(index)}`);
  const textOf = async (args: Record<string, unknown>) => (await live.call('run-tests', args)).text;

  it('knows an expected failure that a class lists, or marks in a superclass', async () => {
    await defineTests('ListedTest', ['expectedFailures ^ #( testA )', 'testA self fail', 'testB']);
    expect(statuses(await run('ListedTest'))).toEqual({ testA: 'expectedFailure', testB: 'passed' });
    await live.print(
      `(KindsTest << #KindsHeirTest package: 'More-Tests') install compile: 'testKnown self fail'`,
    );
    expect(statuses(await run('KindsHeirTest')).testKnown).toBe('expectedFailure');
  });

  it('gives like failures once', async () => {
    await defineTests('AlikeTest', [
      'setUp super setUp. nil open',
      ...numbered(30, () => 'self assert: true'),
    ]);
    const text = await textOf({ className: 'AlikeTest' });
    expect(text).toMatch(/^30 tests: 30 in error.*\nERROR AlikeTest>>test100\n/);
    expect(text).toMatch(/\nThe same in 29 more: AlikeTest>>test101, test102, .* and 19 more$/);
    expect(text.length).toBeLessThan(600);
  });

  it('runs again those that failed, until they pass or are gone', async () => {
    await defineTests(
      'AgainTest',
      numbered(5, (index) => `self assert: ${index} < 2`),
    );
    const again = { className: 'AgainTest', failed: true };
    expect(await textOf(again)).toBe('Nothing was run, as no test of these is known to be red.');
    expect(await textOf({ className: 'AgainTest' })).toMatch(/^5 tests: 2 passed, 3 failed/);
    await live.print("AgainTest compile: 'test102'; removeSelector: #test103");
    expect(await textOf(again)).toMatch(/^2 tests: 1 passed, 1 failed/);
    expect(await textOf(again)).toMatch(/^1 test: 1 failed/);
    const red = async () =>
      (await failedTests(live, undefined, { who })).filter(({ className }) => className === 'AgainTest');
    expect(await red()).toEqual([{ className: 'AgainTest', selector: 'test104' }]);
    await live.print('AgainTest removeFromSystem');
    expect(await red()).toEqual([]);
  });

  it('shows the error that an assertion caught, and runs its block once', async () => {
    const block = "[ Transcript show: 'ran'. self error: 'Out of stock' ]";
    await defineTests('RaisesTest', [
      `testA self should: [ 1 / 0 ] raise: Error. self should: ${block} raise: Error whoseDescriptionIncludes: 'price' description: 'No price'`,
      `testB self shouldnt: ${block} raise: Error`,
      "testC self should: [ 1 / 0 ] raise: Error. self should: [ 1 ] raise: Error whoseDescriptionIncludes: 'price' description: 'None'",
    ]);
    const { results } = await run('RaisesTest');
    const raised = expect.stringMatching(/^Error: Out of stock/) as string;
    expect(results.map((each) => [each.failure?.raised, each.transcript])).toEqual([
      [raised, 'ran'],
      [raised, 'ran'],
      [undefined, undefined],
    ]);
    expect(await textOf({ className: 'RaisesTest' })).toContain('No price\nRaised: Error: Out of stock');
  });

  it('takes wildcards for packages', async () => {
    await defineTests('StallTest', ['testOne'], 'Fair-Stall-Tests');
    await defineTests('RideTest', ['testOne'], 'Fair-Ride-Tests');
    await live.call('define-class', { name: 'Ride', package: 'Fair-Ride' });
    expect(await textOf({ package: 'fair-*' })).toMatch(/^2 tests: 2 passed/);
    expect(await textOf({ package: 'Fair*Ride' })).toMatch(/^1 test: 1 passed/);
    expect(await textOf({ className: 'PurseTest', coveredPackages: ['Samp*e'] })).toContain(
      'Coverage of Sample: 3 of 5',
    );
    expect(await textOf({ package: 'Unfair-*' })).toContain('There is no package');
    expect((await live.call('remove-code', { package: 'Fair-*', force: true })).text).toContain(
      'This takes one package, and Fair-* matches 3: Fair-Ride, Fair-Ride-Tests, Fair-Stall-Tests.',
    );
  });

  it('keeps to each of many quick tests what it wrote, changed or broke', async () => {
    const bodies: Record<number, string> = {
      5: "Transcript show: 'five'",
      10: "Purse compile: 'tenth ^ 10'",
      15: 'Processor terminateActive',
      20: "Warning signal: 'twenty'",
      25: '[ 1 / 0 ] fork. 50 milliSeconds wait',
    };
    await defineTests(
      'ManyTest',
      numbered(30, (index) => bodies[index] ?? ''),
    );
    const { results } = await run('ManyTest');
    const indexesOf = (has: (result: (typeof results)[number]) => unknown) =>
      results.filter(has).map(({ selector }) => Number(selector.slice(4)) - 100);
    expect(indexesOf(() => true)).toEqual([...Array(30).keys()]);
    expect(indexesOf((each) => each.transcript)).toEqual([5]);
    expect(indexesOf((each) => each.changeSet)).toEqual([10]);
    expect(indexesOf((each) => each.failure)).toEqual([15, 25]);
    expect(indexesOf((each) => each.notices)).toEqual([20]);
    await live.print('Purse removeSelector: #tenth');
  });

  it('gives each of several tests the whole time limit', async () => {
    await defineTests(
      'EvenTest',
      numbered(2, (index) => `${index === 0 ? 200 : 1800} milliSeconds wait`),
    );
    expect(isGreen(await run('EvenTest', { timeoutSeconds: 1.97 }))).toBe(true);
  });

  it('names the quick test that ended the image', async () => {
    await defineTests(
      'FatalTest',
      numbered(200, (index) => (index === 150 ? 'Smalltalk exit: 3' : '')),
    );
    const { results, interruption } = await run('FatalTest');
    expect(results).toHaveLength(150);
    expect(interruption).toMatch(/^In FatalTest>>test250: .*exited with code 3/);
    await live.evaluate('0');
  });

  it('lists tests without running them', async () => {
    expect(await listTests(live, [{ className: 'VaultTest', selector: 'testOne' }], { who })).toEqual([
      {
        package: 'Sample-Tests',
        className: 'VaultTest',
        selector: 'testOne',
        definedIn: 'VaultTest',
        seconds: 10,
      },
    ]);
  });

  it.each([
    [{}, 'Say which tests'],
    [{ className: 'PurseTset' }, 'Did you mean PurseTest'],
    [{ package: 'Sample-Test' }, 'Did you mean Sample-Tests'],
    [{ className: 'PurseTest', selector: 'testCoin' }, 'Did you mean testCoins'],
    [{ className: 'PharoMcpTally' }, 'There are no tests in PharoMcpTally'],
    [{ className: 'PurseTest', coveredPackages: ['Kernel'] }, 'Coverage of Kernel cannot be measured'],
  ])('refuses %j', async (args, message) => {
    expect(await live.call('run-tests', args)).toEqual({
      isError: true,
      text: expect.stringContaining(message) as string,
    });
  });
});
