import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Supervisor } from '../../src/image/supervisor';
import { serveHttp } from '../../src/mcp/http';
import { createToolbox } from '../../src/tools/toolbox';
import { buildCli, startCli } from '../support/cli';
import { TestClient } from '../support/mcp-client';
import { copyImage, livePharo } from '../support/pharo';
import { startReplay } from '../support/replay';
import { SMALLTALK_DIR } from '../support/replay-format';
import { calls, expressions, PIXEL } from '../support/scenario';
import { textOf, textResult } from '../support/tools';

const READ_ONLY =
  `check-code describe-class find-implementors find-references find-senders list-changes list-classes
  list-packages method-source project-status read-code search-classes search-methods search-source system-info`.split(
    /\s+/,
  );

/** One image, which a client on each transport shares. */
describe(livePharo ? 'on real Pharo' : 'on the replay', () => {
  const cleanUps: (() => Promise<unknown>)[] = [];
  const clients = {} as Record<'HTTP' | 'stdio', TestClient>;

  async function connectImage(): Promise<{ home: string; image: Supervisor }> {
    const copy = livePharo && (await copyImage());
    const home = copy?.home ?? (await mkdtemp(join(tmpdir(), 'pharo-mcp-protocol-')));
    cleanUps.push(() => copy?.remove() ?? rm(home, { recursive: true }));
    const image = new Supervisor({ smalltalkDir: SMALLTALK_DIR, home, howToConnect: 'No image.' });
    const replay = copy ? undefined : await startReplay(home);
    cleanUps.push(() => image.dispose().then(() => replay?.stop()));
    await (copy ? image.launch(copy) : image.attachWhenRunning(undefined));
    return { home, image };
  }

  beforeAll(async () => {
    buildCli();
    const { home, image } = await connectImage();
    const server = await serveHttp(createToolbox(image), { token: 'secret' });
    const cli = startCli(home, ['--attach']);
    cleanUps.push(() => Promise.all([server.close(), cli.end()]));
    clients.HTTP = await TestClient.overHttp(server.url, 'secret');
    clients.stdio = await cli.connect();
    cleanUps.push(() => clients.HTTP.close());
  });

  afterAll(async () => {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  });

  test('there are at most 36 tools, listed in under 24 KB', async () => {
    const list = await clients.HTTP.listTools();
    expect(list.tools.length).toBeLessThanOrEqual(36);
    expect(Buffer.byteLength(JSON.stringify(list))).toBeLessThan(24_000);
  });

  test('the browsing tools show code that evaluate defined', async () => {
    const { HTTP: client } = clients;
    expect(await client.evaluate(expressions.defineClass)).toMatchObject({ isError: false });
    expect(await client.evaluate(expressions.defineMethod)).toMatchObject({ isError: false });
    expect(textOf(await client.callTool(calls.listClasses))).toContain('SampleTally');
    expect(textOf(await client.callTool(calls.searchMethods))).toContain('count');
    expect(textOf(await client.callTool(calls.methodSource))).toContain('^ count ifNil: [ 0 ]');
    expect(textOf(await client.callTool(calls.systemInfo))).toMatch(/Pharo.*1[2-4]\./);
  });

  describe.each([
    ['HTTP', 'stdio'],
    ['stdio', 'HTTP'],
  ] as const)('over %s', (transport, otherTransport) => {
    let client: TestClient;
    let other: TestClient;
    beforeAll(() => {
      [client, other] = [clients[transport], clients[otherTransport]];
    });

    test('only the tools that run no code are marked read-only, and the instructions name real tools', async () => {
      const { tools } = await client.listTools();
      expect(tools.flatMap((tool) => (tool.annotations?.readOnlyHint ? tool.name : [])).sort()).toEqual(
        READ_ONLY,
      );
      const taught =
        client
          .getInstructions()
          ?.split('Pharo habits')[0]
          ?.match(/\b[a-z]+-[a-z]+\b/g) ?? [];
      expect(taught.length).toBeGreaterThan(10);
      expect(tools.map(({ name }) => name)).toEqual(expect.arrayContaining(taught));
    });

    test('evaluate gives the value and the Transcript', async () => {
      expect(await client.evaluate(expressions.print)).toEqual({
        ...textResult('7\n(SmallInteger)'),
        isError: false,
      });
      expect(textOf(await client.evaluate(expressions.transcript))).toContain('hello');
    });

    test.each([
      ['a syntax error', 'evaluate', { expression: expressions.syntaxError }, /size \+ \)\n *\^/],
      ['a runtime error', 'evaluate', { expression: expressions.runtimeError }, /Out of stock/],
      ['a missing argument', 'evaluate', {}, /"expression" is required/],
    ])('%s is an error result', async (_name, tool, args, text) => {
      const result = await client.call(tool, args);
      expect(textOf(result)).toMatch(text);
      expect(result.isError).toBe(true);
    });

    test('a tool is listed once its definition answers, and every client is told', async () => {
      const [toldBefore, otherToldBefore] = [client.listChanges, other.listChanges];
      await client.evaluate(expressions.defineGreet);
      expect(await client.toolNames()).toContain('greet');
      await expect.poll(() => client.listChanges).toBeGreaterThan(toldBefore);
      await expect.poll(() => other.listChanges).toBeGreaterThan(otherToldBefore);
      expect(await other.callTool(calls.greet)).toEqual({ ...textResult('Hello, Ada'), isError: false });
      expect(textOf(await client.call('greet', { name: 1 }))).toContain('"name" must be of type string');

      await client.evaluate(expressions.removeGreet);
      expect(await client.toolNames()).not.toContain('greet');
      await expect.poll(() => other.toolNames()).not.toContain('greet');
    });

    test('an image result arrives as it was made', async () => {
      await client.evaluate(expressions.definePixel);
      expect((await client.callTool(calls.pixel)).content).toEqual([
        { type: 'text', text: 'One pixel' },
        { type: 'image', data: PIXEL, mimeType: 'image/png' },
      ]);
      await client.evaluate(expressions.removePixel);
    });

    test('an endless loop blocks no other client, and the client goes on after cancelling it', async () => {
      const stop = new AbortController();
      const loop = client.evaluate(expressions.endlessLoop, { signal: stop.signal });
      const cancelled = expect(loop).rejects.toThrow('aborted');
      expect(await other.print(expressions.print)).toBe('7');
      stop.abort();
      await cancelled;
      expect(await client.print(expressions.print)).toBe('7');
    });
  });
});
