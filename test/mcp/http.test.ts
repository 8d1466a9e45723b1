import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { serveHttp, type HttpOptions, type HttpServer } from '../../src/mcp/http';
import { MAX_MESSAGE_BYTES } from '../../src/mcp/server';
import { ToolRegistry } from '../../src/tools/registry';
import { INITIALIZE, INITIALIZED, TestClient, toolCall } from '../support/mcp-client';
import { sampleTool, textOf, textResult, waitingTool } from '../support/tools';

const token = 'the-right-token';
const PING = { jsonrpc: '2.0', id: 9, method: 'ping' };
type Headers = Record<string, string>;

let registry: ToolRegistry;
let server: HttpServer;
let signals: AbortSignal[];
let logged: string[];

async function start(limits?: HttpOptions['limits']): Promise<void> {
  const waiting = waitingTool();
  signals = waiting.signals;
  logged = [];
  registry = new ToolRegistry();
  registry.add(sampleTool('a'));
  registry.add(waiting.tool);
  server = await serveHttp(registry, { token, limits, log: (line) => logged.push(line) });
}
afterEach(() => server.close());

function send(
  body: unknown,
  headers: Headers = {},
  method = 'POST',
  path = '/mcp',
): Promise<IncomingMessage> {
  const usual = {
    Authorization: `Bearer ${token}`,
    Accept: 'application/json, text/event-stream',
    'Content-Type': 'application/json',
  };
  return new Promise((resolve, reject) => {
    request(
      { host: '127.0.0.1', port: server.port, path, method, headers: { ...usual, ...headers } },
      resolve,
    )
      .on('error', reject)
      .end(typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body));
  });
}

async function statusOf(...args: Parameters<typeof send>): Promise<number | undefined> {
  const response = await send(...args);
  await text(response);
  return response.statusCode;
}

async function openSession(): Promise<Headers> {
  const response = await send(INITIALIZE);
  await text(response);
  const session = { 'Mcp-Session-Id': String(response.headers['mcp-session-id']) };
  expect(await statusOf(INITIALIZED, session)).toBe(202);
  return session;
}

const listen = (session: Headers) => send(undefined, session, 'GET');

describe('a bad request is refused, and another client goes on working', () => {
  let bystander: TestClient;
  beforeEach(async () => {
    await start({ requestMilliseconds: 3000 });
    bystander = await TestClient.overHttp(server.url, token);
  });
  afterEach(async () => {
    expect(textOf(await bystander.call('a'))).toBe('a');
    expect(logged.join()).not.toContain(token);
    await bystander.close();
  });

  const oversized = ' '.repeat(MAX_MESSAGE_BYTES + 1);
  test.each<[string, Parameters<typeof send>, number, string]>([
    ['no token', [INITIALIZE, { Authorization: '' }], 401, 'token'],
    ['a wrong token', [INITIALIZE, { Authorization: 'Bearer the-wrong-token' }], 401, 'token'],
    ['half the token', [INITIALIZE, { Authorization: 'Bearer the-right' }], 401, 'token'],
    ['a foreign Host', [INITIALIZE, { Host: 'site.invalid' }], 403, 'Host'],
    ['a Host that only starts well', [INITIALIZE, { Host: '127.0.0.1.site.invalid' }], 403, 'Host'],
    ['a foreign Origin', [INITIALIZE, { Origin: 'http://site.invalid' }], 403, 'Origin'],
    ['the Origin of another local page', [INITIALIZE, { Origin: 'http://127.0.0.1:1' }], 403, 'Origin'],
    ['the null Origin', [INITIALIZE, { Origin: 'null' }], 403, 'Origin'],
    ['another path', [INITIALIZE, {}, 'POST', '/'], 404, '/mcp'],
    ['another method', [INITIALIZE, {}, 'PUT'], 405, 'method'],
    ['no JSON', ['{"jsonrpc":'], 400, 'not JSON'],
    ['no UTF-8', [Buffer.from([0x22, 0xff, 0x22])], 400, 'UTF-8'],
    ['null', [null], 400, 'initialize'],
    ['no session', [PING], 400, 'Mcp-Session-Id'],
    ['an unknown session', [PING, { 'Mcp-Session-Id': 'gone' }], 404, 'Session not found'],
    ['a declared oversized body', [oversized], 413, '4194304 bytes'],
    ['a streamed oversized body', [oversized, { 'Transfer-Encoding': 'chunked' }], 413, '4194304 bytes'],
  ])('%s', async (_name, args, status, reason) => {
    const response = await send(...args);
    expect(await text(response)).toContain(reason);
    expect(response.statusCode).toBe(status);
  });

  const halfBody = `POST /mcp HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${token}\r\nContent-Length: 99\r\n\r\n{`;
  test.each([
    ['no HTTP', '\0\x01junk\r\n\r\n', 400],
    ['half the headers', 'POST /mcp HTTP/1.1\r\nHo', 408],
    ['half the body', halfBody, 408],
  ])('%s', async (_name, bytes, status) => {
    const socket = connect(server.port, '127.0.0.1');
    socket.write(bytes);
    expect(textOf(await bystander.call('a'))).toBe('a');
    expect(await text(socket)).toContain(`HTTP/1.1 ${status}`);
  });

  test('a client that vanishes in mid-request and in mid-call', async () => {
    const socket = connect(server.port, '127.0.0.1');
    socket.write(halfBody, () => socket.destroy());
    const session = await openSession();
    const responses = [await listen(session), await send(toolCall(1, 'wait'), session)];
    await expect.poll(() => signals).toHaveLength(1);
    for (const response of responses) response.destroy();
    registry.add(sampleTool('b'));
    await expect.poll(() => bystander.listChanges).toBe(1);
  });
});

describe('sessions', () => {
  test('take a forwarded port, a BOM, and a body of exactly the limit', async () => {
    await start();
    expect(await statusOf(INITIALIZE, { Host: 'localhost:1234' })).toBe(200);
    expect(await statusOf(`\ufeff${JSON.stringify(INITIALIZE)}`)).toBe(200);
    expect(await statusOf(JSON.stringify(INITIALIZE).padEnd(MAX_MESSAGE_BYTES))).toBe(200);
  });

  test("a cancellation ends its response, and not another session's call of the same id", async () => {
    await start();
    const [first, second] = [await openSession(), await openSession()];
    const response = await send(toolCall(1, 'wait'), first);
    await send(toolCall(1, 'wait'), second);
    await expect.poll(() => signals).toHaveLength(2);
    await statusOf({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 1 } }, first);
    expect(await text(response)).not.toContain('result');
    expect(signals.map(({ aborted }) => aborted)).toEqual([true, false]);
    expect(await statusOf(undefined, second, 'DELETE')).toBe(200);
    expect(signals[1]?.aborted).toBe(true);
    expect(await statusOf(PING, second)).toBe(404);
  });

  test('a client with no stream hears of a change with its answer, or when it opens one', async () => {
    await start();
    const run = () => {
      registry.add(sampleTool('b'));
      return Promise.resolve(textResult('defined'));
    };
    registry.add(sampleTool('define', { run }));
    const [caller, late] = [await openSession(), await openSession()];
    expect(await text(await send(toolCall(1, 'define'), caller))).toMatch(/list_changed.*defined/s);
    expect(String(await once(await listen(late), 'data'))).toContain('list_changed');
  });

  test('an idle one is reaped with its abandoned call, but one that listens is not', async () => {
    await start({ idleMilliseconds: 2000 });
    const listening = await openSession();
    await listen(listening);
    const idle = await openSession();
    const response = await send(toolCall(1, 'wait'), idle);
    await expect.poll(() => signals).toHaveLength(1);
    response.destroy();
    await expect.poll(() => signals[0]?.aborted).toBe(true);
    expect(await statusOf(PING, idle)).toBe(404);
    expect(await statusOf(PING, listening)).toBe(200);
  });

  test('at the limit an idle one makes room, and busy ones stay', async () => {
    await start({ sessions: 2 });
    const [busy, idle] = [await openSession(), await openSession()];
    await listen(busy);
    const newcomer = await openSession();
    await listen(newcomer);
    expect(await statusOf(PING, idle)).toBe(404);
    expect(await statusOf(INITIALIZE)).toBe(503);
    expect(await statusOf(PING, busy)).toBe(200);
  });

  test('failed handshakes take no room', async () => {
    await start({ sessions: 2 });
    const session = await openSession();
    for (let i = 0; i < 3; i++) {
      expect(await statusOf(INITIALIZE, { Accept: 'text/html' })).toBe(406);
    }
    expect(await statusOf(PING, session)).toBe(200);
  });
});

test('a busy port is named, and is free again after a close', async () => {
  await start();
  const { port } = server;
  await listen(await openSession());
  await expect(serveHttp(registry, { token, port })).rejects.toThrow(`port ${port}: it is already in use`);
  await server.close();
  server = await serveHttp(registry, { token, port });
  expect(server.url).toBe(`http://127.0.0.1:${port}/mcp`);
});
