import { once } from 'node:events';
import { readFile, stat, writeFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { expect, onTestFinished, test } from 'vitest';
import { relay } from '../../src/relay/relay';
import { readWindowFile } from '../../src/relay/window-file';
import { WindowListener } from '../../src/relay/window-listener';
import { ToolRegistry } from '../../src/tools/registry';
import type { Tool } from '../../src/tools/tool';
import { temporaryFolder } from '../support/folders';
import { INITIALIZE, INITIALIZED, TestClient, toolCall } from '../support/mcp-client';
import { sampleTool, textOf, waitingTool } from '../support/tools';

async function openWindow(home: string, tools: Tool[], id = 'window') {
  const registry = new ToolRegistry();
  for (const tool of tools) registry.add(tool);
  const listener = await WindowListener.start(registry, {
    home,
    id,
    folders: ['/shop'],
    handoverMilliseconds: 0,
  });
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= listener.close());
  onTestFinished(close);
  return { registry, file: listener.file, close };
}

function startRelay(file: string, reloadMilliseconds?: number) {
  const [input, output] = [new PassThrough(), new PassThrough()];
  const done = relay({ file, input, output, reloadMilliseconds });
  onTestFinished(() => {
    input.end();
    return done;
  });
  const client = () => TestClient.over(new StdioServerTransport(output, input), 'Copilot');
  return { input, output, done, client };
}

const lines = (...messages: object[]) => messages.map((each) => `${JSON.stringify(each)}\n`).join('');

test("a client gets its own window's tools, under that window's switches and call log", async () => {
  const home = await temporaryFolder();
  const mine = await openWindow(home, [sampleTool('mine'), sampleTool('off')]);
  await openWindow(home, [sampleTool('theirs')], 'other');
  const client = await startRelay(mine.file).client();
  mine.registry.setEnabled('off', false);
  await expect.poll(() => client.listChanges).toBe(1);
  expect(await client.toolNames()).toEqual(['mine']);
  expect(textOf(await client.call('mine'))).toBe('mine');
  expect(mine.registry.calls.recent()).toMatchObject([{ tool: 'mine', who: 'Copilot' }]);
});

test('a call made during a reload waits, and the new run knows the client', async () => {
  const home = await temporaryFolder();
  const { tool, signals } = waitingTool();
  const before = await openWindow(home, [tool]);
  const client = await startRelay(before.file).client();
  const interrupted = expect(client.call('wait')).rejects.toThrow('was not retried');
  await expect.poll(() => signals.length).toBe(1);
  await before.close();
  await interrupted;
  await expect.poll(() => signals[0]?.aborted).toBe(true);

  const waiting = client.call('new');
  const after = await openWindow(home, [tool, sampleTool('new')]);
  expect(after.file).toBe(before.file);
  expect(textOf(await waiting)).toBe('new');
  expect(after.registry.calls.recent()).toMatchObject([{ tool: 'new', who: 'Copilot' }]);
  expect(client.listChanges).toBe(1);
});

test('a subscription of MCP 2026 outlives a reload, and is acknowledged once', async () => {
  const home = await temporaryFolder();
  const before = await openWindow(home, []);
  const { input, output } = startRelay(before.file);
  const received: { method?: string; params?: object }[] = [];
  output.on('data', (line: Buffer) => received.push(JSON.parse(line.toString()) as object));
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': '2026-07-28',
    'io.modelcontextprotocol/clientInfo': { name: 'New', version: '1' },
    'io.modelcontextprotocol/clientCapabilities': {},
  };
  const params = { _meta, notifications: { toolsListChanged: true } };
  input.write(lines({ jsonrpc: '2.0', id: 7, method: 'subscriptions/listen', params }));
  await expect.poll(() => received.length).toBe(1);
  await before.close();
  const after = await openWindow(home, []);
  await expect.poll(() => received.length).toBe(2);
  after.registry.add(sampleTool('late'));
  const changed = {
    method: 'notifications/tools/list_changed',
    params: { _meta: { 'io.modelcontextprotocol/subscriptionId': 7 } },
  };
  await expect
    .poll(() => received)
    .toMatchObject([{ method: 'notifications/subscriptions/acknowledged' }, changed, changed]);
});

test('with the window closed every call says so, until it is opened', async () => {
  const home = await temporaryFolder();
  const window = await openWindow(home, []);
  await window.close();
  await openWindow(home, [sampleTool('evaluate')], 'other');
  const client = await startRelay(window.file, 0).client();
  expect((await client.listTools()).tools).toMatchObject([
    { description: expect.stringContaining('window on /shop, which is closed') as string },
  ]);
  const result = await client.evaluate('1');
  expect(result.isError).toBe(true);
  expect(textOf(result)).toContain('Ask the user to open that window');

  await openWindow(home, [sampleTool('evaluate')]);
  await expect.poll(() => client.listChanges).toBe(1);
  expect(textOf(await client.evaluate('1'))).toBe('evaluate');
});

test('a second window on the same workspace gets a file of its own', async () => {
  const home = await temporaryFolder();
  const [first, second] = await Promise.all([
    openWindow(home, [sampleTool('a')]),
    openWindow(home, [sampleTool('b')]),
  ]);
  expect(await (await startRelay(first.file).client()).toolNames()).toEqual(['a']);
  expect(await (await startRelay(second.file).client()).toolNames()).toEqual(['b']);
});

test("a killed window's file does not lead to another window that took its port", async () => {
  const home = await temporaryFolder();
  const other = await openWindow(home, [sampleTool('theirs')], 'other');
  const { port } = (await readWindowFile(other.file))!.address!;
  const file = join(home, 'killed.json');
  await writeFile(
    file,
    JSON.stringify({ format: 1, folders: [], address: { port, secret: 'a', proof: 'b' } }),
  );
  expect(textOf(await (await startRelay(file).client()).call('theirs'))).toContain(
    'closed or cannot be reached',
  );
  expect(other.registry.calls.recent()).toEqual([]);
});

test('only the owner can read the secret, and nothing is served without it', async () => {
  const window = await openWindow(await temporaryFolder(), [sampleTool('a')]);
  if (process.platform !== 'win32') expect((await stat(window.file)).mode & 0o077).toBe(0);
  const { port, secret } = (await readWindowFile(window.file))!.address!;
  const socket = connect(port, '127.0.0.1');
  let heard = '';
  socket.on('data', (data: Buffer) => (heard += data.toString())).on('error', () => undefined);
  socket.write(`pharo-mcp-window 1 wrong\n${lines(INITIALIZE, toolCall(1, 'a'))}`);
  await once(socket, 'close');
  expect(heard).toBe('');
  await window.close();
  expect(await readFile(window.file, 'utf8')).not.toContain(secret);
});

test.each([
  ['an open window', true, 'a'],
  ['a file that was never written', false, 'closed'],
])('requests that are piped in are answered, for %s, and bad lines too', async (_, isOpen, answer) => {
  const home = await temporaryFolder();
  const file = isOpen ? (await openWindow(home, [sampleTool('a')])).file : join(home, 'none.json');
  const { input, output, done } = startRelay(file);
  input.end(`nonsense\n${lines(INITIALIZE, INITIALIZED, toolCall(1, 'a'))}`);
  await done;
  const messages = (await text(output.end())).trim().split('\n');
  expect(messages.map((line) => JSON.parse(line) as object)).toMatchObject([
    { error: { code: -32700 } },
    { id: 0 },
    { id: 1, result: { content: [{ text: expect.stringContaining(answer) as string }] } },
  ]);
});
