import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';
import { buildCli, startCli } from '../support/cli';
import { INITIALIZE, INITIALIZED, toolCall } from '../support/mcp-client';
import { startReplay } from '../support/replay';
import { expressions } from '../support/scenario';
import { textOf, textResult } from '../support/tools';

const home = mkdtempSync(join(tmpdir(), 'pharo-mcp-cli-'));
writeFileSync(join(home, 'Junk.image'), 'no image');
beforeAll(buildCli);
afterAll(() => rmSync(home, { recursive: true }));

function start(...args: string[]) {
  const cli = startCli(home, ['--workspace', home, ...args]);
  onTestFinished(async () => void (await cli.end()));
  return cli;
}

async function replay() {
  const started = await startReplay(home);
  onTestFinished(() => started.stop());
  return started;
}

test.each([
  ['--version', `${version}\n`],
  ['--help', 'Usage: pharo-mcp [--workspace DIR] [--vm PATH --image PATH] [--attach [IMAGE]]'],
])('%s', async (flag, text) => {
  const cli = start(flag);
  expect(await cli.exited).toBe(0);
  expect(cli.output.stdout).toContain(text);
});

test.each([
  [['--bogus'], '--bogus'],
  [['--vm', './gone', '--image', 'Junk.image'], 'gone does not exist'],
])('%j is refused on stderr', async (args, reason) => {
  const cli = start(...args);
  expect(await cli.exited).toBe(2);
  expect(cli.output.stderr).toContain(reason);
  expect(cli.output.stdout).toBe('');
});

test('with no image, a tool says how to connect, and closing stdin ends the command', async () => {
  const cli = start();
  const result = await (await cli.connect()).evaluate(expressions.print);
  expect(result.isError).toBe(true);
  expect(textOf(result)).toContain('--vm PATH --image PATH');
  expect(await cli.end()).toBe(0);
});

test('--tools and --without-tools choose what is offered, and a mistyped name is remarked on', async () => {
  const cli = start('--tools', 'test,evaluate,serach', '--without-tools', 'debug');
  const client = await cli.connect();
  expect((await client.listTools()).tools.map(({ name }) => name).sort()).toEqual(['evaluate', 'run-tests']);
  expect(textOf(await client.evaluate(expressions.print))).not.toContain('start-image');
  expect(cli.output.stderr).toMatch(/"serach" is no built-in tool or group.*Did you mean search\?/);
});

test('a program that is no VM is reported to the client, and in the exit code', async () => {
  const cli = start('--vm', process.execPath, '--image', 'Junk.image');
  expect(textOf(await (await cli.connect()).evaluate(expressions.print))).toContain('--headless');
  expect(await cli.end()).toBe(1);
});

test.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGTERM', 'SIGHUP'] as const)(
  '%s ends the command cleanly',
  async (signal) => {
    const cli = start('--attach');
    await cli.connect();
    cli.child.kill(signal);
    expect(await cli.exited).toBe(0);
  },
);

test('requests that are piped in are answered, with nothing else on stdout', async () => {
  await replay();
  const cli = start('--attach');
  const requests = [INITIALIZE, INITIALIZED, toolCall(1, 'evaluate', { expression: expressions.print })];
  cli.child.stdin.end(requests.map((request) => `${JSON.stringify(request)}\n`).join(''));
  expect(await cli.exited).toBe(0);
  expect(cli.messages()).toMatchObject([{ id: 0 }, { id: 1, result: textResult('7\n(SmallInteger)') }]);
});

test('--attach gives the line to paste, takes the image that comes, and again when it returns', async () => {
  const client = await start('--attach').connect();
  const print = async () => textOf(await client.evaluate(expressions.print));
  expect(await print()).toContain('Playground');
  const first = await replay();
  await expect.poll(print).toMatch(/^7$/m);
  await first.stop();
  await expect.poll(print).toContain('gone away');
  await replay();
  await expect.poll(print).toMatch(/^7$/m);
});

test('--attach does not choose among several images', async () => {
  await Promise.all([replay(), replay()]);
  const client = await start('--attach').connect();
  expect(textOf(await client.evaluate(expressions.print))).toMatch(/Recorded\.image.*Recorded\.image/s);
});

test('--read-only offers only read-only tools, with the resources and prompts', async () => {
  const client = await start('--read-only').connect();
  const names = await client.toolNames();
  expect(names).toContain('method-source');
  expect(names).not.toContain('evaluate');
  expect(textOf(await client.evaluate('1'))).toContain('The server is read-only');
  expect(client.getInstructions()).toMatch(/^The user has made this server read-only/);
  expect((await client.listPrompts()).prompts).toHaveLength(5);
  expect((await client.listResources()).resources).toHaveLength(2);
});
