import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { type Client, createClient, quote } from '../../support/live';
import type { Editor } from '../harness';
import { canRunLive, useLiveWindow } from './live-window';
import type { Window } from './window';

describe.skipIf(!canRunLive)('the browser and the changes, with real Pharo', () => {
  const held = useLiveWindow(() => ({
    settings: { 'window.dialogStyle': 'custom', 'files.autoSave': 'off', 'pharoMcp.loadOnSave': true },
    viewport: { width: 1400, height: 1000 },
  }));
  let editor: Editor;
  let window: Window;
  let page: Page;
  /** Another client of the same image. */
  let agent: Client;

  const pane = (view: string) =>
    page.locator('.sidebar .pane', {
      has: page.locator('.pane-header .title').getByText(view, { exact: true }),
    });
  const row = (view: string, label: string) =>
    pane(view)
      .locator('.monaco-list-row', { has: page.locator('.label-name').getByText(label, { exact: true }) })
      .first();
  const tab = (label: string) => page.locator('.tab.active .label-name').getByText(label, { exact: true });
  const lines = () => page.locator('.editor-instance .view-lines').first();
  const shown = async () => (await lines().innerText()).replace(/\s+/g, ' ').trim();
  const toast = (text: string) => page.locator('.notification-toast', { hasText: text }).first();
  const answer = (button: string) =>
    page.locator('.monaco-dialog-box').getByRole('button', { name: button, exact: true }).click();
  const sourceOf = (method: string) => agent.print(`[ (${method}) sourceCode ] on: Error do: [ nil ]`);
  const fileOf = (name: string) => join(editor.profile.workspace, 'src/Life', name);

  async function compile(className: string, source: string): Promise<void> {
    const result = await agent.registry.call(
      'compile-methods',
      { methods: [{ className, source }] },
      { who: 'Copilot' },
    );
    expect(result.isError).toBeFalsy();
  }

  async function enter(text: string, title: string): Promise<void> {
    await page.locator('.quick-input-title', { hasText: title }).waitFor();
    await page.locator('.quick-input-box input').fill(text);
    if (title !== 'New Class') await window.pick(text);
    else await page.keyboard.press('Enter');
  }

  async function goTo(query: string, label: string): Promise<void> {
    await editor.runCommand('Pharo: Go to Class or Method…');
    await page.getByPlaceholder('Go to a class or method').fill(query);
    const first = page.locator('.quick-input-list .monaco-list-row[data-index="0"] .label-name').first();
    await expect.poll(() => first.innerText()).toBe(label);
    await page.keyboard.press('Enter');
    await tab(label).waitFor();
  }

  async function replaceText(text: string): Promise<void> {
    await page.locator('.editor-instance .monaco-editor').first().click();
    await page.evaluate(`navigator.clipboard.writeText(${JSON.stringify(text)})`);
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.press('ControlOrMeta+v');
    await page.locator('.tab.active.dirty').waitFor();
  }

  async function saveAs(text: string): Promise<void> {
    await replaceText(text);
    await page.keyboard.press('ControlOrMeta+s');
  }

  async function press(item: Locator, action: string): Promise<void> {
    await item.hover();
    await item.getByRole('button', { name: action }).click();
  }

  beforeAll(async () => {
    const { copy } = held;
    window = held.window;
    ({ editor, page } = window);
    agent = createClient(copy, {}, [editor.profile.workspace]);
    await agent.image.launch(copy);
    expect((await agent.call('import-package', { package: 'Life*' })).isError).toBe(false);
    await agent.call('save-image');
    await window.openSidebar();
    await window.click('Launch an Image');
    await window.pick('configured');
    await window.openCode();
    await row('Browser', 'Life').waitFor();
    // Rows that are scrolled out of view are not in the page.
    await pane('Changes').locator('.pane-header').click({ trial: true });
    await page.mouse.move(200, (await pane('Changes').boundingBox())!.y);
    await page.mouse.down();
    await page.mouse.move(200, 600);
    await page.mouse.up();
  });

  afterEach(() => editor.runCommand('Notifications: Clear All Notifications'));

  afterAll(async () => {
    agent?.code.dispose();
    await agent?.image.dispose();
  });

  test('the tree opens a method, and saving compiles it', async () => {
    await pane('Changes').getByText('No code has changed').waitFor();
    for (const label of ['Life', 'LifeRule', 'testing', 'isBornWith:']) await row('Browser', label).click();
    await tab('LifeRule>>isBornWith:').waitFor();
    await saveAs('isBornWith: aCount\n\t"Naïve 🙂"\n\t^ births anySatisfy: [ :each | each = aCount ]');
    await expect.poll(() => sourceOf('LifeRule >> #isBornWith:')).toContain('Naïve 🙂');
    expect(await row('Changes', 'LifeRule>>isBornWith:').innerText()).toContain('Editor');
  });

  test('an error is marked in its place and keeps the text', async () => {
    await saveAs('isBornWith: aCount\n\t^ birhts includes: aCount');
    await toast('Undeclared variable birhts').waitFor();
    await page.locator('.editor-instance .squiggly-error').waitFor();
    await window.photograph('browser error');
    expect(await shown()).toContain('birhts');
    expect(await sourceOf('LifeRule >> #isBornWith:')).toContain('anySatisfy:');
    await editor.runCommand('File: Revert File');
    await page.locator('.editor-instance .squiggly-error').waitFor({ state: 'detached' });
  });

  test('a new selector makes a new method, and the editor moves to it', async () => {
    await saveAs('isBarren\n\t^ births isEmpty');
    await tab('LifeRule>>isBarren').waitFor();
    await row('Browser', 'isBarren').waitFor();
    await window.photograph('browser');
    await expect.poll(() => page.locator('.tab', { hasText: 'isBornWith:' }).count()).toBe(0);
    expect(await agent.print('(LifeRule >> #isBarren) protocolName')).toBe('#testing');
    await row('Browser', 'isBornWith:').click();
    await expect.poll(shown).toContain('anySatisfy:');
  });

  test('an editor follows the image, and a change of the same length meanwhile is a conflict', async () => {
    await goTo('LiRu>>barren', 'LifeRule>>isBarren');
    await compile('LifeRule', 'isBarren ^ births size = 1');
    await expect.poll(shown).toBe('isBarren ^ births size = 1');
    await replaceText('isBarren ^ births size = 0');
    await compile('LifeRule', 'isBarren ^ births size = 2');
    await page.keyboard.press('ControlOrMeta+s');
    const overwrite = toast('is newer').getByRole('button', { name: 'Overwrite' });
    await overwrite.waitFor();
    expect(await sourceOf('LifeRule >> #isBarren')).toContain('= 2');
    await overwrite.click();
    await expect.poll(() => sourceOf('LifeRule >> #isBarren')).toContain('= 0');
  });

  test('a class is made, redefined without evaluation, given a method and removed', async () => {
    await press(row('Browser', 'Life'), 'New Class');
    await enter('LifeSeed', 'New Class');
    await tab('LifeSeed').waitFor();
    await saveAs("LifeRule << #LifeSeed slots: { #x. #y }; package: 'Life'");
    await expect
      .poll(() => agent.print('{ LifeSeed superclass. LifeSeed instVarNames asArray }'))
      .toContain('LifeRule. #(#x #y)');
    await page.locator('.tab.active:not(.dirty)').waitFor();

    await saveAs("LifeRule << #LifeSeed slots: { Smalltalk at: #Ran put: #x }; package: 'Life'");
    await toast('plain names').waitFor();
    expect(await agent.print('Smalltalk includesKey: #Ran')).toBe('false');

    await saveAs("LifeRule << #LifeSeed slots: { #x }; package: 'Life'");
    await page.getByText('Remove y from LifeSeed?').waitFor();
    expect(await agent.print('LifeSeed instVarNames size')).toBe('2');
    await answer('Remove');
    await expect.poll(() => agent.print('LifeSeed instVarNames size')).toBe('1');

    await editor.runCommand('Pharo: New Method…');
    await enter('arithmetic', 'Protocol');
    await expect.poll(shown).toContain('selector');
    await saveAs('// other\n\t^ x // other');
    await expect.poll(() => sourceOf('LifeSeed >> #//')).toContain('x // other');
    expect(await agent.print('(LifeSeed >> #//) protocolName')).toBe('#arithmetic');
    await expect.poll(() => page.locator('.tab', { hasText: 'new method' }).count()).toBe(0);

    await goTo('LifeSeed', 'LifeSeed');
    await editor.runCommand('Pharo: Remove from the Image');
    await answer('Remove');
    await row('Browser', 'LifeSeed').waitFor({ state: 'detached' });
    await toast('Removed the class').getByRole('button', { name: 'Undo' }).click();
    await expect.poll(() => sourceOf('(Smalltalk at: #LifeSeed) >> #//')).toContain('x // other');
    await row('Browser', 'LifeSeed').waitFor();
  });

  test("another client's change is listed, compared and undone", async () => {
    await editor.runCommand('View: Close All Editors');
    await editor.runCommand('View: Focus Problems (Errors, Warnings, Infos)');
    await expect.poll(() => page.locator('.markers-panel').innerText()).toContain('No problems');
    await editor.runCommand('View: Toggle Panel Visibility');
    await compile('LifeRule class', 'conway\n\n\t^ self births: #( 3 6 ) survivals: #( 2 3 )');
    const set = row('Changes', 'LifeRule class>>conway');
    expect(await set.innerText()).toContain('Copilot');
    await press(set, 'Show Change Set');
    await page.locator('.multiDiffEditor .char-insert').first().waitFor();
    await window.photograph('changes');
    await set.locator('.monaco-tl-twistie').click();
    await pane('Changes').locator('.monaco-list-row[aria-level="2"]').click();
    await page.locator('.editor-instance > .monaco-diff-editor .char-insert').first().waitFor();
    await press(set, 'Undo Change Set');
    await expect.poll(() => set.innerText()).toContain('undone');
    expect(await agent.print('LifeRule conway')).toBe('B3/S23');
  });

  test('changes are exported, and a saved file is loaded', async () => {
    await editor.runCommand('Pharo: Export Changes to the Workspace');
    await toast('Exported Life').waitFor();
    expect(await readFile(fileOf('LifeRule.class.st'), 'utf8')).toContain('LifeRule >> isBarren [');

    await editor.runCommand('Go to File...');
    await page.getByPlaceholder('Search files by name').fill('LifeSeed.class.st');
    await window.pick('LifeSeed.class.st');
    await tab('LifeSeed.class.st').waitFor();
    const text = await readFile(fileOf('LifeSeed.class.st'), 'utf8');
    await saveAs(`${text}\n{ #category : 'accessing' }\nLifeSeed >> fromFile [ ^ 7 ]\n`);
    await expect.poll(() => sourceOf('LifeSeed >> #fromFile')).toContain('^ 7');
  });

  test("the image's own edits appear, and saving the image empties the list but leaves them to export", async () => {
    await agent.print(`LifeRule compile: ${quote('isQuiet ^ true')} classified: 'testing'`);
    await row('Changes', 'LifeRule>>isQuiet').waitFor();
    await goTo('OrdCol', 'OrderedCollection');
    await agent.call('save-image');
    await pane('Changes').getByText('No code has changed').waitFor();
    await editor.runCommand('Pharo: Export Changes to the Workspace');
    await expect.poll(() => readFile(fileOf('LifeRule.class.st'), 'utf8')).toContain('LifeRule >> isQuiet [');
  });

  test("a workspace cannot turn the user's read-only setting off", async () => {
    const { workspace, userData } = editor.profile;
    await mkdir(join(workspace, '.vscode'), { recursive: true });
    await writeFile(join(workspace, '.vscode/settings.json'), '{ "pharoMcp.readOnly": false }');
    await window.openSidebar();
    const mark = pane('Tools').locator('.pane-header').getByText('read-only');
    expect(await mark.count()).toBe(0);
    await writeFile(join(userData, 'Machine/settings.json'), '{ "pharoMcp.readOnly": true }');
    await window.reload();
    await mark.waitFor();
  });
});
