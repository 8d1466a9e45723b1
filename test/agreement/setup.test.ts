import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { buildCli } from '../support/cli';
import { hasCopilotCli } from '../support/copilot-cli';
import { temporaryFolder, writeFiles } from '../support/folders';
import { freshCopy } from '../support/fresh-images';
import { runOffline } from '../support/loopback-only';
import { livePharo } from '../support/pharo';
import { codex, copilot, gemini } from './agents';

const root = join(import.meta.dirname, '../..');
const READ = ['method-source', { className: 'Shop', selector: 'motto' }] as const;

/** What a person has before the setup. Codex and Copilot CLI start with no settings at all. */
const SETTINGS = {
  '.gemini/settings.json': `{
  // Mine
  "security": { "auth": { "selectedType": "gemini-api-key" } },
  "privacy": { "usageStatisticsEnabled": false }
}`,
};

describe.skipIf(!hasCopilotCli).each(Object.entries({ copilot, codex, gemini }))('%s', (client, turn) => {
  beforeAll(buildCli);

  async function setUp() {
    const [home, cwd] = [await temporaryFolder(), await temporaryFolder()];
    await writeFiles(home, SETTINGS);
    await writeFiles(cwd, {
      'src/Shop/Shop.class.st': `Class { #name : 'Shop', #superclass : 'Object', #package : 'Shop' }\n\nShop >> motto [\n\t^ 'Always open'\n]\n`,
    });
    const setup = (...flags: string[]) =>
      runOffline(process.execPath, [join(root, 'dist/cli.js'), 'setup', client, ...flags], { home });
    expect(await setup()).toMatchObject({ ok: true, stderr: '' });
    return { home, cwd, setup };
  }

  test('has the skills, and reads its working folder with our tool in its first turn, until undone', async () => {
    const { setup, ...places } = await setUp();
    const first = await turn(...READ, places);
    expect(first.result, first.stderr).toContain('Always open');
    expect(readdirSync(join(root, 'skills')).filter((name) => !first.firstRequest.includes(name))).toEqual(
      [],
    );

    await setup('--undo');
    const after = await turn(...READ, places);
    expect(after, after.stderr).toMatchObject({ ok: true, result: undefined });
    expect(after.firstRequest).not.toMatch(/pharo-workflow|method[-_]source/);
  });

  test.skipIf(!livePharo)('reaches the image that its own environment names', async () => {
    const { vm, image } = await freshCopy();
    const env = { PHARO_MCP_VM: vm, PHARO_MCP_IMAGE: image };
    const { home, cwd } = await setUp();
    const { result, stderr } = await turn('system-info', {}, { home, cwd, env });
    expect(result, stderr).toMatch(/Pharo.1\d/);
  });
});
