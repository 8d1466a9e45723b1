import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { serveHttp } from '../../src/mcp/http';
import { buildCli } from '../support/cli';
import { temporaryFolder } from '../support/folders';
import { createClient } from '../support/live';
import { textOf } from '../support/tools';
import { clientNode, runClient } from './clients';

const root = join(import.meta.dirname, '../..');
const workspace = join(root, 'examples');

/** Each answers its entry in a client's configuration, as docs/agents.md gives it. */
const transports = {
  async HTTP(home: string) {
    const { registry, image, code } = createClient({ home }, {}, [workspace]);
    const server = await serveHttp(registry, { token: 'secret' });
    onTestFinished(async () => {
      await server.close();
      await image.dispose();
      code.dispose();
    });
    return { type: 'http', url: server.url, headers: { Authorization: 'Bearer secret' } };
  },
  stdio: (home: string) => ({
    command: process.execPath,
    args: [join(root, 'dist/cli.js'), '--workspace', workspace],
    env: { PHARO_MCP_HOME: home, PHARO_MCP_VM: '', PHARO_MCP_IMAGE: '' },
  }),
};

describe.skipIf(!clientNode)('the MCP Inspector', () => {
  beforeAll(buildCli);

  describe.each(Object.entries(transports))('over %s', (_name, start) => {
    async function inspect<Result>(...args: string[]): Promise<Result> {
      const home = await temporaryFolder();
      const config = join(home, 'mcp.json');
      await writeFile(config, JSON.stringify({ mcpServers: { pharo: await start(home) } }));
      const server = ['--config', config, '--server', 'pharo', '--connect-timeout', '100000'];
      const { ok, stdout, stderr } = await runClient('inspector', ['--cli', ...server, ...args]);
      expect(ok, stdout + stderr).toBe(true);
      return JSON.parse(stdout) as Result;
    }

    test('lists every tool, and finds their schemas portable', async () => {
      const { tools } = await inspect<{ tools: { name: string }[] }>('--method', 'tools/list', '--strict');
      const names = createClient({ home: await temporaryFolder() }).toolNames();
      expect(names).toContain('evaluate');
      expect(tools.map(({ name }) => name)).toEqual(names);
    });

    // With `auto` it first tries a revision of MCP that we do not speak, and must fall back.
    test.each(['legacy', 'auto'])('calls a tool, in the protocol era %s', async (era) => {
      const call = ['--tool-name', 'describe-class', '--tool-arg', 'className=LifeBoard'];
      const result = await inspect<object>('--protocol-era', era, '--method', 'tools/call', ...call);
      expect(result).toMatchObject({ isError: false });
      expect(textOf(result)).toContain('LifeBoard');
    });
  });
});
