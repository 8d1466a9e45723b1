import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { canOpenEditor, openEditor, type EditorOptions } from '../harness';
import { packagedExtension, withScriptedChat, Window } from './window';

describe.skipIf(!canOpenEditor())('the packaged extension', () => {
  async function open(options: EditorOptions): Promise<Window> {
    const editor = await openEditor({ vsix: await packagedExtension(), ...options });
    onTestFinished(() => editor.close());
    return new Window(editor);
  }

  test('keeps out of an unrelated workspace until its sidebar is opened', async () => {
    const workspace = await mkdtemp(join(tmpdir(), 'pharo-mcp-unrelated-'));
    onTestFinished(() => rm(workspace, { recursive: true, force: true }));
    const window = await open({ workspace, ...withScriptedChat });
    expect((await window.chat([['evaluate', { expression: '1' }]])).reply).toBe('Answers: no tool evaluate');
    expect(await window.status.count()).toBe(0);

    await window.openSidebar();
    expect(await window.status.innerText()).toContain('no image');
    expect((await window.chat([['system-info', {}]])).reply).toContain('Pharo sidebar');
  });

  test('evaluates nothing in an untrusted workspace, and offers no launch', async () => {
    const window = await open({
      workspaceTrust: true,
      settings: { 'security.workspace.trust.startupPrompt': 'never' },
    });
    await window.openSidebar();
    await window.page.getByRole('button', { name: 'Manage Workspace Trust', exact: true }).waitFor();
    expect(await window.page.getByRole('button', { name: 'Launch an Image' }).count()).toBe(0);
    await window.openPanel();
    expect(await (await window.evaluate('3 + 4')).locator('.error').innerText()).toContain('not trusted');
    expect(window.policyViolations).toEqual([]);
  });
});
