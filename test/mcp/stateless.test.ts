import { request } from 'node:http';
import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { Client, StreamableHTTPClientTransport, type Transport } from '@modelcontextprotocol/client';
import { afterEach, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { serveHttp } from '../../src/mcp/http';
import { instructionsFor } from '../../src/mcp/instructions';
import { LineTransport } from '../../src/mcp/line-transport';
import { listedTools } from '../../src/mcp/lists';
import { serveStdio } from '../../src/mcp/stdio';
import { ToolRegistry } from '../../src/tools/registry';
import type { Tool } from '../../src/tools/tool';
import { INITIALIZE, INITIALIZED, TestClient, toolCall } from '../support/mcp-client';
import { sampleTool, textResult, waitingTool } from '../support/tools';

const REVISION = '2026-07-28';
const AUTHORIZATION = { Authorization: 'Bearer secret' };

function stateless(id: number, method: string, params: object = {}, revision = REVISION) {
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': revision,
    'io.modelcontextprotocol/clientCapabilities': {},
  };
  return { jsonrpc: '2.0', id, method, params: { ...params, _meta } };
}

const transports = {
  async HTTP(registry: ToolRegistry) {
    const server = await serveHttp(registry, { token: 'secret' });
    const requestInit = { headers: AUTHORIZATION };
    return { server, transport: new StreamableHTTPClientTransport(new URL(server.url), { requestInit }) };
  },
  async streams(registry: ToolRegistry) {
    const [input, output] = [new PassThrough(), new PassThrough()];
    const server = await serveStdio(registry, { input, output });
    return { server, transport: new LineTransport(output, input) as Transport };
  },
};

describe.each(Object.entries(transports))(`${REVISION} over %s`, (_name, start) => {
  let registry: ToolRegistry;
  let client: Client;
  let server: { close(): Promise<void> };

  beforeEach(async () => {
    registry = new ToolRegistry();
    const started = await start(registry);
    server = started.server;
    client = new Client({ name: 'Ann', version: '1' }, { versionNegotiation: { mode: { pin: REVISION } } });
    await client.connect(started.transport);
  });
  afterEach(async () => {
    await client.close();
    await server.close();
  });

  test('discovery gives the title and the instructions', () => {
    expect(client.getNegotiatedProtocolVersion()).toBe(REVISION);
    expect(client.getServerVersion()).toMatchObject({ title: 'Pharo' });
    expect(client.getInstructions()).toBe(instructionsFor(registry));
  });

  test("tools are listed and called, and the call is logged in the client's name", async () => {
    registry.add(sampleTool('a', { title: 'Look', readOnly: true }));
    expect((await client.listTools()).tools).toEqual(listedTools(registry));
    expect(await client.callTool({ name: 'a' })).toMatchObject(textResult('a'));
    expect(registry.calls.recent()).toMatchObject([{ who: 'Ann', tool: 'a' }]);
    registry.setEnabled('a', false);
    expect((await client.listTools()).tools).toEqual([]);
    expect(await client.callTool({ name: 'a' })).toMatchObject({ isError: true });
  });

  test('what does not exist is an invalid parameter', async () => {
    const invalid = { code: -32602 };
    await expect(client.callTool({ name: 'b' })).rejects.toMatchObject(invalid);
    await expect(client.getPrompt({ name: 'b' })).rejects.toMatchObject(invalid);
    await expect(client.readResource({ uri: 'pharo://b' })).rejects.toMatchObject(invalid);
    await expect(client.listTools({ cursor: 'next' })).rejects.toMatchObject(invalid);
  });

  test('a subscriber is told of each change to the list, and of nothing else', async () => {
    let changes = 0;
    client.setNotificationHandler('notifications/tools/list_changed', () => void changes++);
    await client.listen({ toolsListChanged: true });
    registry.add(sampleTool('a'));
    await expect.poll(() => changes).toBe(1);
    registry.setImageTools([], []);
    registry.setEnabled('a', false);
    await expect.poll(() => changes).toBeGreaterThan(1);
    await client.listTools();
    expect(changes).toBe(2);
  });

  test('progress arrives, and a cancellation reaches the tool', async () => {
    const { tool, signals } = waitingTool();
    const run: Tool['run'] = (args, context) => {
      for (const done of [1, 1, 2]) context.progress?.({ done, total: 2 });
      return tool.run(args, context);
    };
    registry.add({ ...tool, run });
    const seen: number[] = [];
    const stop = new AbortController();
    const call = client.callTool(
      { name: 'wait' },
      { signal: stop.signal, onprogress: ({ progress }) => seen.push(progress) },
    );
    await expect.poll(() => seen).toEqual([1, 2]);
    stop.abort();
    await expect(call).rejects.toThrow();
    await expect.poll(() => signals[0]?.aborted).toBe(true);
  });

  test.each(['the client', 'closing the server'])('%s cancels a call that has sent nothing', async (who) => {
    const { tool, signals } = waitingTool();
    registry.add(tool);
    const stop = new AbortController();
    client.callTool({ name: 'wait' }, { signal: stop.signal }).catch(() => undefined);
    await expect.poll(() => signals).toHaveLength(1);
    if (who === 'the client') stop.abort();
    else await server.close();
    await expect.poll(() => signals[0]?.aborted).toBe(true);
  });
});

describe('on one HTTP server', () => {
  async function start() {
    const registry = new ToolRegistry();
    registry.add(sampleTool('a'));
    const server = await serveHttp(registry, { token: 'secret' });
    onTestFinished(() => server.close());
    const post = (changes: object) =>
      new Promise<number | undefined>((resolve, reject) => {
        const headers = {
          ...AUTHORIZATION,
          'Content-Type': 'application/json',
          Accept: 'application/json, text/event-stream',
          'MCP-Protocol-Version': REVISION,
          'Mcp-Method': 'tools/call',
          'Mcp-Name': 'a',
          ...changes,
        };
        request(server.url, { method: 'POST', headers }, (response) => resolve(response.resume().statusCode))
          .on('error', reject)
          .end(JSON.stringify(stateless(1, 'tools/call', { name: 'a' })));
      });
    return { registry, server, post };
  }

  test.each([
    [{ Authorization: 'Bearer wrong' }, 401],
    [{ Host: 'example.test' }, 403],
    [{ Origin: 'http://example.test' }, 403],
    [{ 'Mcp-Name': 'b' }, 400],
  ])('a call with %j is refused and does not run', async (headers, status) => {
    const { registry, post } = await start();
    expect(await post(headers)).toBe(status);
    expect(registry.calls.recent()).toEqual([]);
  });

  test('both revisions are served at once', async () => {
    const { server, post } = await start();
    const older = await TestClient.overHttp(server.url, 'secret');
    expect(await post({})).toBe(200);
    expect(await older.call('a')).toMatchObject(textResult('a'));
    await older.close();
  });
});

describe('on one pipe', () => {
  async function start() {
    const registry = new ToolRegistry();
    registry.add(sampleTool('a'));
    const [input, output] = [new PassThrough(), new PassThrough()];
    const answers: { id?: number; method?: string }[] = [];
    createInterface(output).on('line', (line) => answers.push(JSON.parse(line) as object));
    const server = await serveStdio(registry, { input, output });
    onTestFinished(() => server.close());
    const send = (...messages: object[]) =>
      input.write(messages.map((message) => `${JSON.stringify(message)}\n`).join(''));
    const answerTo = (id: number) => answers.find((answer) => answer.id === id);
    return { registry, input, server, answers, send, answerTo };
  }

  test('a client may try the new revision, even list with it, and go on in an old one', async () => {
    const { input, server, send, answerTo } = await start();
    send(stateless(1, 'server/discover'), stateless(2, 'tools/list'));
    send(INITIALIZE, INITIALIZED, toolCall(3, 'a'));
    input.end();
    await server.finished;
    expect([1, 2, 0, 3].map(answerTo)).toMatchObject([
      { result: { supportedVersions: [REVISION] } },
      { result: { tools: [{ name: 'a' }], ttlMs: 0 } },
      { result: { protocolVersion: '2025-06-18' } },
      { result: textResult('a') },
    ]);
  });

  test('a revision that we do not know is told which we serve', async () => {
    const { send, answerTo } = await start();
    send(stateless(1, 'server/discover', {}, '2099-01-01'));
    await expect.poll(() => answerTo(1)).toMatchObject({ error: { data: { supported: [REVISION] } } });
  });

  test('a subscription needs no discovery first, and gets no answer when the server closes', async () => {
    const { registry, server, answers, send } = await start();
    send(stateless(1, 'subscriptions/listen', { notifications: { toolsListChanged: true } }));
    await expect.poll(() => answers).toHaveLength(1);
    registry.add(sampleTool('b'));
    await expect.poll(() => answers).toHaveLength(2);
    await server.close();
    registry.add(sampleTool('c'));
    await new Promise(setImmediate);
    expect(answers.map(({ method }) => method)).toEqual([
      'notifications/subscriptions/acknowledged',
      'notifications/tools/list_changed',
    ]);
  });
});
