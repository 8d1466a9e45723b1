import { readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { Supervisor } from '../../src/image/supervisor';
import { buildCli, startCli, type Cli } from '../support/cli';
import { temporaryFolder, writeFiles } from '../support/folders';
import { copyImage, livePharo, startAndPaste } from '../support/pharo';
import { tonelBaseline, tonelPackage } from '../support/projects';
import { SMALLTALK_DIR } from '../support/replay-format';
import { expressions } from '../support/scenario';
import { textOf } from '../support/tools';

describe.skipIf(!livePharo)('the command on real Pharo', () => {
  let copy: Awaited<ReturnType<typeof copyImage>>;
  let observer: Supervisor;
  let started: Cli[];

  beforeAll(buildCli);
  beforeEach(async () => {
    copy = await copyImage('mon café');
    observer = new Supervisor({ smalltalkDir: SMALLTALK_DIR, home: copy.home, howToConnect: '' });
    started = [];
  });
  afterEach(async () => {
    await Promise.all(started.map((cli) => cli.end()));
    await observer.dispose();
    await copy.remove();
  });

  function start(args: string[], env?: NodeJS.ProcessEnv): Cli {
    const cli = startCli(copy.home, args, env);
    started.push(cli);
    return cli;
  }
  const launch = (...args: string[]) => start(['--vm', copy.vm, '--image', copy.image, ...args]);

  test('launches from a workspace, makes the first call wait, and writes only protocol', async () => {
    const workspace = ['--workspace', dirname(copy.image), '--image', basename(copy.image)];
    const cli = start(workspace, { PHARO_MCP_VM: copy.vm });
    const client = await cli.connect();
    expect(await client.print("Stdio stdout nextPutAll: 'noise'; lf; flush. 6 * 7")).toBe('42');
    expect(await cli.end()).toBe(0);
    expect(cli.messages().map(({ jsonrpc }) => jsonrpc)).toEqual(['2.0', '2.0']);
    expect(await observer.runningImages()).toEqual([]);
  });

  test('--link loads the workspace before the first call, and the next launch needs no flag', async () => {
    const workspace = await temporaryFolder();
    await writeFiles(workspace, tonelBaseline('src', 'Shop', "spec package: 'Shop'"));
    for (const [total, flags] of [['--link'], []].entries()) {
      await writeFiles(workspace, tonelPackage('src', 'Shop', 'Till', { total }));
      const cli = launch('--workspace', workspace, ...flags);
      const client = await cli.connect();
      expect(await client.print('Till new total')).toBe(`${total}`);
      await writeFiles(workspace, tonelPackage('src', 'Shop', 'Till', { total: 7 }));
      expect(await client.print('Till new total')).toContain('7');
      await cli.end();
    }
  });

  test('the Smalltalk in the instructions runs', async () => {
    const client = await launch().connect();
    const quoted = (pattern: RegExp) => pattern.exec(client.getInstructions() ?? '')?.[0] ?? 'self error';
    expect(await client.evaluate(quoted(/McpServer default addTool: .*/))).toMatchObject({ isError: false });
    expect(textOf(await client.call('shout', { text: 'hi' }))).toBe('HI');
    await client.evaluate(quoted(/McpServer default removeTool: '\w+'/));
    expect(await client.toolNames()).not.toContain('shout');
  });

  test('a saved tool can be called at once, and is in the first list', async () => {
    const first = launch();
    const author = await first.connect();
    await author.evaluate(expressions.defineGreet);
    expect(await author.evaluate('Smalltalk snapshot: true andQuit: false')).toMatchObject({
      isError: false,
    });
    await first.end();
    const client = await launch().connect();
    const [names, result] = await Promise.all([client.toolNames(), client.call('greet', { name: 'Ada' })]);
    expect(names).toContain('greet');
    expect(textOf(result)).toBe('Hello, Ada');
  });

  test("with no flags, start-image launches the workspace's last image, whose saved tools were listed", async () => {
    const first = launch();
    const author = await first.connect();
    await author.evaluate(expressions.defineGreet);
    await author.call('save-image');
    await first.end();
    const client = await start([]).connect();
    expect(await client.toolNames()).toContain('greet');
    expect(textOf(await client.call('greet', { name: 'Ada' }))).toContain('Call start-image');
    expect(textOf(await client.call('start-image'))).toMatch(
      /^Started .*this workspace's last.*\nIts own tools: greet$/,
    );
    expect(textOf(await client.call('greet', { name: 'Ada' }))).toBe('Hello, Ada');

    await client.evaluate('Smalltalk at: #Shared put: 42');
    const shell = start(['call', 'evaluate', '{"expression": "Shared"}']);
    expect([await shell.exited, shell.output.stdout]).toEqual([0, '42\n(SmallInteger)\n']);
    const failing = start(['call', 'evaluate', '{"expression": "1/0"}']);
    expect([await failing.exited, failing.output.stdout]).toEqual([1, expect.stringContaining('ZeroDivide')]);
  });

  test('call launches the image that its flags name for one call, and says so', async () => {
    const cli = start([
      'call',
      'evaluate',
      '{"expression": "6 * 7"}',
      '--vm',
      copy.vm,
      '--image',
      copy.image,
    ]);
    expect(await cli.exited).toBe(0);
    expect(cli.output.stdout).toMatch(/^42$/m);
    expect(cli.output.stderr).toContain('for this call alone');
    expect(await observer.runningImages()).toEqual([]);
  });

  test('the limits hold, and a cancellation stops the work in the image', async () => {
    const client = await launch('--timeout', '2', '--stack-depth', '2000').connect();
    expect(await client.print(expressions.endlessLoop)).toMatch(/\b2 s/);
    expect(await client.print('deeper := [ deeper value + 1 ]. deeper value')).toMatch(/\b2,?000\b/);

    const stop = new AbortController();
    const expression = '[ state := 1. [ true ] whileTrue ] ensure: [ state := 2 ]';
    await client.evaluate('state := 0');
    const loop = client.call('evaluate', { expression, timeoutSeconds: 600 }, { signal: stop.signal });
    await expect.poll(() => client.print('state')).toBe('1');
    stop.abort();
    await expect(loop).rejects.toThrow();
    await expect.poll(() => client.print('state')).toBe('2');
  });

  test('a second command shares the running image, and leaves it running', async () => {
    const owner = await launch().connect();
    await owner.evaluate('Smalltalk at: #Shared put: 42');
    const second = launch();
    expect(await (await second.connect()).print('Shared')).toBe('42');
    expect(await observer.runningImages()).toHaveLength(1);
    await second.end();
    expect(await owner.print('Shared')).toBe('42');
  });

  test('attaches once the line is pasted, and leaves the image running', async () => {
    const cli = start(['--attach', copy.image]);
    const client = await cli.connect();
    const line = await observer.attachLine();
    expect(textOf(await client.evaluate('6 * 7'))).toContain(line);
    const vm = await startAndPaste(copy, line);
    try {
      await expect.poll(() => client.print('6 * 7')).toBe('42');
      expect(await cli.end()).toBe(0);
      expect(await (await start(['--attach']).connect()).print('6 * 7')).toBe('42');
    } finally {
      await vm.stop();
    }
  });

  test.each(['SIGTERM', 'SIGKILL'] as const)('no VM is left after %s, even a frozen one', async (signal) => {
    const cli = launch();
    const client = await cli.connect();
    const getpid = process.platform === 'win32' ? '_getpid' : 'getpid';
    const method = `pid ^ self ffiCall: #(int ${getpid}()) library: LibC`;
    await client.evaluate(`Object compile: '${method}'`);
    const pid = Number(await client.print('Object new pid'));
    expect(await isRunning(pid)).toBe(true);

    const mark = join(dirname(copy.image), 'frozen');
    const freeze = `[ (Smalltalk imageDirectory / 'frozen') ensureCreateFile. [ true ] whileTrue ] valueUnpreemptively`;
    client.evaluate(freeze).catch(() => undefined);
    await expect.poll(() => readFile(mark, 'utf8')).toBe('');
    cli.child.kill(signal);
    await expect.poll(() => isRunning(pid)).toBe(false);
    await client.close();
  });
});

/** An orphan that has ended stays as a zombie where nothing reaps it, as in many containers. */
async function isRunning(pid: number): Promise<boolean> {
  try {
    process.kill(pid, 0);
  } catch {
    return false;
  }
  return !/\) Z /.test(await readFile(`/proc/${pid}/stat`, 'utf8').catch(() => ''));
}
