import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { type Client, createClient, quote } from '../../support/live';
import { canRunLive, useLiveWindow } from './live-window';

const LOAD = 'Load Project into the Image';

describe.skipIf(!canRunLive)('a linked project, with real Pharo', () => {
  const held = useLiveWindow(() => ({
    settings: { 'files.autoSave': 'off', 'editor.autoClosingBrackets': 'never' },
    viewport: { width: 1400, height: 1000 },
  }));
  /** Stands for Pharo's own browser: it changes the image, and knows no files. */
  let pharo: Client;

  const find = (selector: string, hasText?: string | RegExp) =>
    held.window.page.locator(selector, { hasText });
  const toast = (text: string) => find('.notification-toast', text).first();
  const row = (view: string, text: string) =>
    find('.sidebar .pane')
      .filter({ has: find('.pane-header .title', RegExp(`^${view}$`)) })
      .locator('.monaco-list-row', { hasText: text })
      .first();
  const command = (title: string) => held.window.editor.runCommand(title);
  const ruleFile = () => join(held.window.editor.profile.workspace, 'src/Life/LifeRule.class.st');
  const rule = () => readFile(ruleFile(), 'utf8');
  const answerOf = (selector: string) => pharo.print(`[ LifeRule new ${selector} ] on: Error do: [ nil ]`);
  const compile = (source: string) => pharo.print(`LifeRule compile: ${quote(source)} classified: 'testing'`);

  async function append(method: string): Promise<void> {
    await find('.editor-instance .view-lines').first().click();
    await held.window.page.keyboard.press('ControlOrMeta+End');
    await held.window.page.keyboard.insertText(`\n{ #category : 'testing' }\nLifeRule >> ${method}\n`);
    await find('.tab.active.dirty').waitFor();
    // The extension hears of it a moment after the tab shows it.
    await held.window.page.waitForTimeout(1000);
  }

  async function save(): Promise<void> {
    await held.window.page.keyboard.press('ControlOrMeta+s');
    await find('.tab.active:not(.dirty)').waitFor();
  }

  beforeAll(async () => {
    await command('Pharo: Launch Image…');
    await held.window.pick('configured');
    await toast('This workspace has the project Life').getByRole('button', { name: LOAD }).waitFor();
    pharo = createClient(held.copy);
    await pharo.image.attach((await pharo.image.runningImages())[0]!);
    return () => pharo.image.dispose();
  });

  test('is offered on connecting, in the Test Explorer and in the empty Browser, and loads in one click', async () => {
    await command('Testing: Focus on Test Explorer View');
    await find('.sidebar').getByRole('button', { name: LOAD }).first().waitFor();
    await held.window.openCode();
    await row('Browser', LOAD).waitFor();
    await row('Project', 'not linked').waitFor();
    await held.window.photograph('project offered');
    await row('Browser', LOAD).click();
    await row('Project', 'The files and the image are the same').waitFor();
    await row('Browser', 'Life-Tests').waitFor();
    expect(await row('Browser', LOAD).count()).toBe(0);
    await row('Project', 'Iceberg').waitFor();
    held.window.page.setDefaultTimeout(25_000);
  });

  test("takes in a saved file, and writes the image's edit", async () => {
    await held.window.openFile('LifeRule.class.st');
    await append('typed [ ^ 1 ]');
    await save();
    await expect.poll(() => answerOf('typed')).toBe('1');
    await compile('browsed ^ 2');
    await expect.poll(rule).toContain('LifeRule >> browsed [');
  });

  test('writes under no unsaved text, and keeps both edits after the save', async () => {
    await command('File: Revert File');
    const before = await rule();
    await append('unsaved [ ^ 3 ]');
    await compile('heldBack ^ 4');
    await row('Project', 'has unsaved text').waitFor();
    expect(await rule()).toBe(before);
    await save();
    await expect.poll(rule).toContain('LifeRule >> heldBack [');
    expect(await rule()).toContain('LifeRule >> unsaved [');
    await expect.poll(() => answerOf('unsaved')).toBe('3');
  });

  test('shows each conflict as a diff, and resolves it by itself', async () => {
    await command('File: Revert File');
    await append('first [ ^ #files ]');
    await append('second [ ^ #files ]');
    await compile('first ^ #image');
    await compile('second ^ #image');
    await save();
    await toast('changed in both the files and the image').waitFor();
    await row('Project', 'LifeRule>>first').click();
    await find('.monaco-diff-editor .editor.original', '#image').waitFor();
    await find('.monaco-diff-editor .editor.modified', '#files').waitFor();
    await held.window.photograph('project conflict');
    await find('.editor-actions')
      .getByRole('button', { name: /Keep.*Files/ })
      .click();
    await expect.poll(() => answerOf('first')).toBe('#files');
    expect(await answerOf('second')).toBe('#image');
    expect(await rule()).toContain('second [ ^ #files ]');

    await row('Project', 'LifeRule>>second').click();
    await find('.tab.active', 'LifeRule>>second').waitFor();
    await find('.editor-actions')
      .getByRole('button', { name: /Keep.*Image/ })
      .click();
    await expect.poll(rule).toMatch(/second \[\s*\^ #image/);
    await row('Project', 'The files and the image are the same').waitFor();
  });

  test('runs the tests on the files, and is not green over one that cannot be loaded', async () => {
    const good = await rule();
    const tests = (label: string, state: string) =>
      find(`.test-explorer .monaco-list-row[aria-label^="${label} (${state}"]`).last();
    await writeFile(ruleFile(), good.replace("'/S'", "'/s'"));
    await command('Test: Run All Tests');
    await command('Testing: Focus on Test Explorer View');
    await tests('Life-Tests', 'Failed').waitFor();
    await writeFile(ruleFile(), good);
    await command('Test: Run All Tests');
    await tests('Life-Tests', 'Passed').waitFor();
    await writeFile(ruleFile(), good.replace('^ births includes: aCount', '^ (births includes:'));
    await command('Test: Run All Tests');
    await toast('cannot be loaded')
      .getByText(/LifeRule\.class\.st:\d+/)
      .waitFor();
    await tests('Life-Tests', 'Errored').waitFor();
    await held.window.openCode();
    await row('Project', 'Not loadable').waitFor();
    await held.window.photograph('project broken');
  });
});
