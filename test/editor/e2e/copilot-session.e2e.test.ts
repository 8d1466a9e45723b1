import { mkdtemp, readdir, readFile, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { readWindowFile } from '../../../src/relay/window-file';
import { type CopilotSession, hasCopilotCli, runCopilot, startCopilot } from '../../support/copilot-cli';
import { livePharo } from '../../support/pharo';
import { promptText } from '../../support/scripted-model';
import { canOpenEditor } from '../harness';
import {
  type Agent,
  expectMainJob,
  expectSidebarToApply,
  prefixed,
  useCopilotWindow,
} from './copilot-window';

// A turn in VS Code's own Copilot session needs a sign-in. Copilot CLI has the same runtime and needs none, so
// it is given the plugin folder that VS Code wrote for the session.
describe.skipIf(!canOpenEditor('newest') || !hasCopilotCli)('a Copilot session, run by Copilot CLI', () => {
  const held = useCopilotWindow({
    settings: {
      'chat.defaultToCopilotHarness': true,
      'chat.agentHost.allowSignedOutWhenUsable': true,
    },
  });
  const at = (selector: string) => held.window.page.locator(selector);
  let plugin: string;
  let session: CopilotSession;

  /** The latest folder that has our server and skills. VS Code writes a new one for each change. */
  async function findPlugin(): Promise<string | undefined> {
    const root = join(held.window.editor.profile.userData, 'agentPlugins');
    const files = (await readdir(root, { recursive: true }).catch(() => [])).map((file) => join(root, file));
    const found = files
      .filter((file) => file.endsWith('.mcp.json'))
      .map((file) => dirname(file))
      .filter((folder) => files.includes(join(folder, 'skills/pharo-workflow/SKILL.md')));
    const times = await Promise.all(found.map(async (folder) => (await stat(folder)).mtimeMs));
    return found[times.indexOf(Math.max(...times))];
  }

  const options = async () => ({
    model: held.model,
    home: await mkdtemp(join(held.folder, 'home-')),
    cwd: held.window.editor.profile.workspace,
    args: ['--plugin-dir', plugin],
  });

  const newProcess: Agent = async (calls) => {
    const turn = held.model.script(prefixed('Pharo-', calls));
    const { stdout, stderr } = await runCopilot('Do some Pharo work', await options());
    expect(stdout, stderr).toContain(turn.reply);
    return turn;
  };

  const oneProcess: Agent = async (calls) => {
    const turn = held.model.script(prefixed('Pharo-', calls));
    await session.prompt('Do some Pharo work');
    return turn;
  };

  beforeAll(async () => {
    await held.window.openSidebar();
    await held.window.editor.runCommand('Chat: Open Chat');
    plugin = await vi.waitUntil(findPlugin, { timeout: 60_000, interval: 500 });
    session = await startCopilot(await options());
  });
  afterAll(() => session?.stop());

  test('what VS Code wrote is a relay, with no port and no secret', async () => {
    const text = await readFile(join(plugin, '.mcp.json'), 'utf8');
    const { args, env } = (JSON.parse(text) as { mcpServers: { Pharo: { args: string[]; env: object } } })
      .mcpServers.Pharo;
    const { home } = held.window.editor.profile;
    expect(args).toEqual([
      join(home, 'bin/pharo-mcp.js'),
      'relay',
      expect.stringContaining(join(home, 'windows')),
    ]);
    expect(env).toEqual({ ELECTRON_RUN_AS_NODE: '1' });
    const file = args[2] ?? '';
    expect((await stat(file)).mode & 0o077).toBe(0);
    const { secret = '', proof = '' } = (await readWindowFile(file))?.address ?? {};
    for (const hidden of [secret, proof, '127.0.0.1', 'Bearer']) expect(text).not.toContain(hidden);
  });

  test('our skills reach the model', async () => {
    const turn = held.model.script([['skill', { skill: 'pharo-explain' }]]);
    await runCopilot('Use the pharo-explain skill to explain the Pharo class `LifeBoard`.', await options());
    expect(JSON.stringify(turn.requests[0])).toContain('pharo-workflow');
    expect(promptText(turn.requests[1])).toContain('# Explain Pharo code');
  });

  test("a call ticks off the walkthrough's step", async () => {
    const tick = at('.getting-started-step[data-step-id$="#chat"] .codicon.complete');
    await held.window.editor.runCommand('Pharo: Get Started');
    await at('.getting-started-step[data-step-id$="#chat"]').waitFor();
    expect(await tick.count()).toBe(0);
    await newProcess([['system-info', {}]]);
    await tick.waitFor();
    await held.window.photograph('copilot-walkthrough');
    await held.window.editor.runCommand('View: Close All Editors');
  });

  test("the sidebar's call log and switches apply", () => expectSidebarToApply(held.window, oneProcess));

  test.skipIf(!livePharo)(
    'the agent starts an image, evaluates, and calls a tool from the panel',
    async () => {
      expect(await held.window.status.innerText()).toContain('no image');
      await expectMainJob(held.window, oneProcess, 'factorial');
    },
  );

  test('after a reload, the running process and a new one reach the window by the same folder', async () => {
    const { window } = held;
    await window.reload();
    await window.status.waitFor();
    for (const [agent, tool, input] of [
      [oneProcess, 'search-classes', { pattern: 'Rule' }],
      [newProcess, 'find-implementors', { selector: 'printOn:' }],
    ] as const) {
      // On a busy machine the reload outlasts the relay's wait, and the tools come back a moment after the window.
      await expect
        .poll(async () => (await agent([[tool, input]])).results[0], { interval: 1000 })
        .toMatch(/LifeRule|LifeBoard/);
      await window.row('Recent Calls', tool).waitFor();
    }
  });

  test.skipIf(!livePharo)('and each does the main job again', async () => {
    await expectMainJob(held.window, oneProcess, 'factorial-again');
    await expectMainJob(held.window, newProcess, 'factorial-anew');
  });

  test('the diagnosis takes the relay, and warns of the sandbox and the missing sign-in', async () => {
    const { window } = held;
    const report = await window.diagnose('Chat registration', 'Works');
    expect(report).toMatch(/Copilot sessions\. The relay .* reached.*not signed in/s);
    await window.editor.profile.changeSettings({ 'chat.agent.sandbox.enabled': 'on' });
    await window.editor.runCommand('View: Close All Editors');
    expect(await window.diagnose('Chat registration', 'Warning')).toContain('chat.agent.sandbox.mcpServers');
    await window.photograph('diagnosis-copilot');
    await window.editor.runCommand('View: Close All Editors');
  });

  test("the editor's commands go to the Copilot session, which asks for a sign-in", async () => {
    const { window } = held;
    await window.openFile('LifeRule.class.st');
    await window.editor.runCommand('Pharo: Ask Chat…');
    await at('.interactive-input-editor .view-lines')
      .getByText(/^About.the.Pharo.class/)
      .waitFor();
    await window.photograph('copilot-ask');
    await window.editor.runCommand('Pharo: Explain in Chat');
    await window.page
      .getByText(/^Sign in to use/)
      .first()
      .waitFor();
    await at('.interactive-request')
      .getByText('Use the pharo-explain skill to explain the Pharo class')
      .waitFor();
  });
});
