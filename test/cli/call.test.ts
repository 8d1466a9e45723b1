import { mkdir, readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { WindowListener } from '../../src/relay/window-listener';
import { ToolRegistry } from '../../src/tools/registry';
import { buildCli, startCli } from '../support/cli';
import { temporaryFolder, writeFiles } from '../support/folders';
import { startReplay } from '../support/replay';
import { expressions } from '../support/scenario';
import { sampleTool, textResult, waitingTool } from '../support/tools';

beforeAll(buildCli);

async function setUp() {
  const folder = await temporaryFolder();
  const [home, workspace] = [join(folder, 'home'), join(folder, 'shop')];
  await writeFiles(workspace, {
    'Shop/Till.class.st': "Class { #name : 'Till', #superclass : 'Object', #package : 'Shop' }",
  });
  const start = (args: string[], where = workspace) =>
    startCli(home, ['call', ...args, '--workspace', where]);
  async function call(args: string[], { input = '', where = workspace } = {}) {
    const cli = start(args, where);
    cli.child.stdin.end(input);
    return { code: await cli.exited, ...cli.output };
  }
  async function openWindow() {
    const registry = new ToolRegistry();
    const listener = await WindowListener.start(registry, { home, id: 'window', folders: [workspace] });
    onTestFinished(() => listener.close());
    return registry;
  }
  return { home, workspace, start, call, openWindow };
}

test('with nothing running, it reads the files, and the exit code tells the outcomes apart', async () => {
  const { call } = await setUp();
  const found = await call(['describe-class', '-'], { input: '\ufeff{"className": "Till"}\r\n' });
  expect([found.code, found.stdout]).toEqual([0, expect.stringContaining('Till')]);
  const noImage = await call(['evaluate', '{"expression": "1"}']);
  expect([noImage.code, noImage.stdout]).toEqual([1, expect.stringContaining('start-image')]);
});

test.each([
  [[], 'Name the tool'],
  [['no-such-tool'], 'There is no tool named "no-such-tool"'],
  [['evaluate', '3 + 4'], 'must be a JSON object'],
  [['evaluate', '[]'], 'must be a JSON object'],
  [['evaluate', '{"expression":', '"1"}'], 'Put the JSON in quotes'],
])('%j is a usage error', async (args, reason) => {
  const { code, stdout, stderr } = await (await setUp()).call(args);
  expect([code, stdout, stderr]).toEqual([2, '', expect.stringContaining(reason)]);
});

test('it takes the image that is running', async () => {
  const { home, call } = await setUp();
  const replay = await startReplay(home);
  onTestFinished(() => replay.stop());
  const json = JSON.stringify({ expression: expressions.print });
  expect(await call(['evaluate', json])).toEqual({ code: 0, stdout: '7\n(SmallInteger)\n', stderr: '' });
});

test("it goes to the window that has the folder, and not to another folder's", async () => {
  const { workspace, call, openWindow } = await setUp();
  const registry = await openWindow();
  const picture = { type: 'image', data: btoa('png'), mimeType: 'image/png' } as const;
  registry.add(sampleTool('draw', { run: () => Promise.resolve({ content: [picture] }) }));
  registry.add(sampleTool('fail', { run: () => Promise.resolve({ ...textResult('no'), isError: true }) }));

  const drawn = await call(['draw'], { where: join(workspace, 'Shop') });
  const file = /^Picture: (.*\.png)$/m.exec(drawn.stdout)?.[1] ?? '';
  expect([drawn.code, await readFile(file, 'utf8')]).toEqual([0, 'png']);
  await rm(dirname(file), { recursive: true });
  expect(await call(['fail'])).toMatchObject({ code: 1, stdout: 'no\n' });
  expect(await call(['gone'])).toMatchObject({ code: 2, stdout: '' });
  expect(registry.calls.recent().map(({ who }) => who)).toEqual(Array(3).fill('pharo-mcp call'));

  await mkdir(`${workspace}2`);
  expect((await call(['fail'], { where: `${workspace}2` })).code).toBe(2);
  expect((await call(['fail', '--read-only'])).code).toBe(2);
});

test.skipIf(process.platform === 'win32')('Ctrl+C stops the call in the window', async () => {
  const { start, openWindow } = await setUp();
  const { tool, signals } = waitingTool();
  (await openWindow()).add(tool);
  const cli = start(['wait']);
  await expect.poll(() => signals.length).toBe(1);
  cli.child.kill('SIGINT');
  expect(await cli.exited).toBe(130);
  await expect.poll(() => signals[0]?.aborted).toBe(true);
});
