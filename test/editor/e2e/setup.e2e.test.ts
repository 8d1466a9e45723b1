import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder, writeFiles } from '../../support/folders';
import { canOpenEditor, openEditor } from '../harness';
import { packagedExtension, withScriptedChat, Window } from './window';

const SETTINGS = '# Mine\nmodel = "m"\n';

test.skipIf(!canOpenEditor())(
  'the skills wait for a sign of Pharo, and Codex is set up and undone',
  async () => {
    const CODEX_HOME = await temporaryFolder();
    await writeFiles(CODEX_HOME, { 'config.toml': SETTINGS });
    const editor = await openEditor({
      vsix: await packagedExtension(),
      workspace: await temporaryFolder(),
      ...withScriptedChat,
      env: { CODEX_HOME },
      settings: { 'window.autoDetectColorScheme': true },
    });
    onTestFinished(() => editor.close());
    const window = new Window(editor);
    const { page } = window;
    const settings = () => readFile(join(CODEX_HOME, 'config.toml'), 'utf8');
    const hasSkill = () => existsSync(join(CODEX_HOME, 'skills/pharo-workflow/SKILL.md'));

    /** What chat suggests for a slash and these letters. */
    async function suggestions(typed: string): Promise<string> {
      await page.locator('.interactive-input-editor').click();
      await page.keyboard.press('ControlOrMeta+a');
      await page.keyboard.press('Delete');
      await page.keyboard.type(`/${typed}`, { delay: 100 });
      const list = page.locator('.suggest-widget.visible');
      await list.waitFor();
      const text = await list.innerText();
      await page.keyboard.press('Escape');
      return text;
    }

    await window.chat([]);
    expect(await suggestions('p')).not.toContain('pharo-');
    await window.openSidebar();
    await expect.poll(() => suggestions('p')).toContain('pharo-explain');

    async function choose(item: string, button: string): Promise<void> {
      await editor.runCommand('Pharo: Set Up Another Agent…');
      await window.pick(item);
      await page.locator('.editor-instance .view-line', { hasText: '[mcp_servers.pharo]' }).waitFor();
      await window.photograph(`setup ${button}`);
      await window.click(button);
      await page.locator('.tab', { hasText: 'Codex.diff' }).waitFor({ state: 'detached' });
    }

    await choose('Codex', 'Cancel');
    expect([await settings(), hasSkill()]).toEqual([SETTINGS, false]);

    await choose('Codex', 'Set Up');
    await page.getByText('Codex has the Pharo tools').first().waitFor();
    expect(await settings()).toContain(JSON.stringify(join(editor.profile.home, 'bin', 'pharo-mcp.js')));
    expect(hasSkill()).toBe(true);

    await choose('Undo the Setup of Codex', 'Remove');
    await page.getByText('Removed Pharo from Codex').first().waitFor();
    expect([await settings(), hasSkill()]).toEqual([SETTINGS, false]);
  },
);
