import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { serveHttp } from '../../src/mcp/http';
import { temporaryFolder } from '../support/folders';
import { createClient } from '../support/live';
import { clientNode, runClient } from './clients';

/** The others call tools, resources and prompts that only the suite's own sample server has. */
const SCENARIOS = [
  'server-initialize',
  'ping',
  'logging-set-level',
  'tools-list',
  'resources-list',
  'prompts-list',
  'server-sse-multiple-streams',
  'dns-rebinding-protection',
];

/** The suite cannot send a token, so it talks to a relay that adds one and changes nothing else. */
async function serveBehindRelay(): Promise<string> {
  const { registry, image } = createClient({ home: await temporaryFolder() });
  const server = await serveHttp(registry, { token: 'secret' });
  const relay = createServer((incoming, outgoing) => {
    const { url: path, method } = incoming;
    const headers = { ...incoming.headers, authorization: 'Bearer secret' };
    const onward = request({ host: '127.0.0.1', port: server.port, path, method, headers }, (answer) => {
      outgoing.writeHead(answer.statusCode ?? 502, answer.headers).flushHeaders();
      answer.on('error', () => outgoing.destroy()).pipe(outgoing);
    });
    outgoing.on('close', () => onward.destroy());
    incoming.pipe(onward.on('error', () => outgoing.destroy()));
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(async () => {
    relay.close().closeAllConnections();
    await server.close();
    await image.dispose();
  });
  return `http://127.0.0.1:${(relay.address() as AddressInfo).port}/mcp`;
}

describe.skipIf(!clientNode)('the MCP conformance suite', () => {
  test.each(SCENARIOS)('passes %s', async (scenario) => {
    const args = ['server', '--url', await serveBehindRelay(), '--scenario', scenario];
    const { ok, stdout, stderr } = await runClient('conformance', args);
    expect(stdout, stderr).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed, 0 warnings/);
    expect(ok).toBe(true);
  });
});
