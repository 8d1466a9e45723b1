import { PassThrough } from 'node:stream';
import { EmptyResultSchema } from '@modelcontextprotocol/sdk/types.js';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { serveHttp } from '../../src/mcp/http';
import { LineTransport } from '../../src/mcp/line-transport';
import { serveStdio } from '../../src/mcp/stdio';
import { ToolRegistry } from '../../src/tools/registry';
import type { Content, Tool } from '../../src/tools/tool';
import { TestClient } from '../support/mcp-client';
import { sampleTool, textOf, textResult, waitingTool } from '../support/tools';

const transports = {
  async HTTP(registry: ToolRegistry) {
    const server = await serveHttp(registry, { token: 'secret' });
    return { server, client: await TestClient.overHttp(server.url, 'secret', 'Ann') };
  },
  async streams(registry: ToolRegistry) {
    const [input, output] = [new PassThrough(), new PassThrough()];
    const server = await serveStdio(registry, { input, output });
    return { server, client: await TestClient.over(new LineTransport(output, input), 'Ann') };
  },
};

describe.each(Object.entries(transports))('over %s', (_name, start) => {
  let registry: ToolRegistry;
  let client: TestClient;
  let server: { close(): Promise<void> };

  beforeEach(async () => {
    registry = new ToolRegistry();
    ({ client, server } = await start(registry));
  });
  afterEach(async () => {
    await client.close();
    await server.close();
  });

  test.each([
    ['tools/call', { name: 'b' }, 'There is no tool named "b". Available: a.'],
    ['tools/call', { name: 'a', arguments: 3 }, 'arguments'],
    ['logging/setLevel', { level: 'loud' }, 'params.level: '],
    ['resources/read', {}, 'params.uri: '],
    ['prompts/get', { name: 3 }, 'params.name: '],
    ['tools/list', { cursor: 'next' }, 'cursor'],
    ['resources/templates/list', { cursor: 'next' }, 'cursor'],
  ])('%s with %j has invalid parameters', async (method, params, text) => {
    registry.add(sampleTool('a'));
    const answer = client.request({ method, params }, EmptyResultSchema);
    await expect(answer).rejects.toThrow(text);
    await expect(answer).rejects.toMatchObject({ code: -32602 });
  });

  test('the title is Pharo, from which VS Code names the tools mcp_pharo_…', () => {
    expect(client.getServerVersion()).toMatchObject({ name: 'pharo-mcp', title: 'Pharo' });
  });

  test.each([
    [null, {}],
    ['', {}],
    ['{"n": 1}', { n: 1 }],
  ])('the arguments %j are read as %j', async (given, args) => {
    registry.add(sampleTool('a'));
    await client.call('a', given as never);
    expect(registry.calls.recent()[0]?.arguments).toEqual(args);
  });

  test('no progress follows the answer', async () => {
    let reportLate = () => {};
    const run: Tool['run'] = (_args, { progress }) => {
      reportLate = () => progress?.({ done: 1 });
      return Promise.resolve(textResult('done'));
    };
    registry.add(sampleTool('a', { run }));
    const errors: Error[] = [];
    client.onerror = (error) => errors.push(error);
    await client.call('a', {}, { onprogress: () => {} });
    reportLate();
    await client.ping();
    expect(errors).toEqual([]);
  });

  test('a tool is listed with its title and the mark that is in force', async () => {
    registry.add(sampleTool('a', { title: 'Look', readOnly: true }));
    const inputSchema = { type: 'object', $schema: 'https://json-schema.org/draft/2020-12/schema' };
    registry.setImageTools([sampleTool('b', { origin: { kind: 'image' }, readOnly: true, inputSchema })], []);
    const listed = { inputSchema: { type: 'object', properties: { image: { type: 'string' } } } };
    expect((await client.listTools()).tools).toEqual([
      {
        ...listed,
        name: 'a',
        title: 'Look',
        description: 'The a tool',
        annotations: { title: 'Look', readOnlyHint: true },
      },
      { ...listed, name: 'b', description: 'The b tool', annotations: { readOnlyHint: false } },
    ]);
  });

  test("content arrives as it was made, and the call is logged in the client's name", async () => {
    const content: Content[] = [
      { type: 'text', text: ` a\rb\r\n\u2028😀${'é'.repeat(200_000)}` },
      { type: 'text', text: '' },
      { type: 'image', data: 'AAEC', mimeType: 'image/png' },
    ];
    registry.add(sampleTool('a', { run: () => Promise.resolve({ content, isError: true }) }));
    expect(await client.call('a')).toEqual({ content, isError: true });
    expect(registry.calls.recent()).toMatchObject([{ who: 'Ann', tool: 'a' }]);
  });

  test('the client is told of each change to the list, and of nothing else', async () => {
    registry.add(sampleTool('a'));
    await expect.poll(() => client.listChanges).toBe(1);
    registry.setImageTools([], []);
    registry.setEnabled('a', false);
    await expect.poll(() => client.listChanges).toBeGreaterThan(1);
    expect(await client.toolNames()).toEqual([]);
    expect(textOf(await client.call('a'))).toContain('switched off');
    expect(client.listChanges).toBe(2);
  });

  test('progress arrives, rising, and a cancellation reaches the tool', async () => {
    const { tool, signals } = waitingTool();
    const run: Tool['run'] = (args, context) => {
      for (const done of [1, 1, 0, NaN, 2]) context.progress?.({ done, total: 2, message: 'Working' });
      return tool.run(args, context);
    };
    registry.add({ ...tool, run });
    registry.add(sampleTool('a'));
    const seen: unknown[] = [];
    const stop = new AbortController();
    const call = client.call('wait', {}, { signal: stop.signal, onprogress: (step) => seen.push(step) });
    await expect
      .poll(() => seen)
      .toEqual([1, 2].map((progress) => ({ progress, total: 2, message: 'Working' })));
    expect(await client.call('a')).toMatchObject(textResult('a'));
    stop.abort();
    await expect(call).rejects.toThrow();
    await expect.poll(() => signals[0]?.aborted).toBe(true);
  });

  test('closing the server cancels running calls', async () => {
    const { tool, signals } = waitingTool();
    registry.add(tool);
    client.call('wait').catch(() => undefined);
    await expect.poll(() => signals).toHaveLength(1);
    await server.close();
    expect(signals[0]?.aborted).toBe(true);
  });
});
