import { beforeAll, describe, expect, test } from 'vitest';
import { canRunLive, useLiveWindow } from './live-window';
import type { Window } from './window';

describe.skipIf(!canRunLive)('sandboxes, checkpoints and copies, with real Pharo', () => {
  const held = useLiveWindow(() => ({
    settings: { 'window.dialogStyle': 'custom', 'testing.automaticallyOpenTestResults': 'neverOpen' },
    viewport: { width: 1400, height: 1200 },
  }));
  let window: Window;

  const row = (name: string) => window.row('Image', name);
  const print = async (source: string) =>
    (await window.evaluate(source)).locator('.value, .error').first().innerText();
  const answer = (button: string) =>
    window.page.locator('.monaco-dialog-box').getByRole('button', { name: button, exact: true }).click();

  async function press(name: string, button: RegExp): Promise<void> {
    await window.page.mouse.move(0, 0);
    await row(name).hover();
    await row(name).getByRole('button', { name: button }).click();
  }

  async function make(command: string, name: string): Promise<void> {
    await window.editor.runCommand(command);
    await window.page.locator('.quick-input-title', { hasText: 'Name the' }).waitFor();
    await window.page.locator('.quick-input-box input').fill(name);
    await window.page.keyboard.press('Enter');
    await row(name).waitFor();
  }

  beforeAll(async () => {
    window = held.window;
    await window.openSidebar();
    await window.click('Launch an Image');
    await window.pick('configured');
    await row('MCP server').waitFor();
    await window.editor.runCommand('Notifications: Clear All Notifications');
    await window.openPanel();
  });

  test("the panel's Sandbox leaves the image as it was", async () => {
    await print('beans := 3');
    await window.webview.locator('.cm-content').click();
    await window.page.keyboard.press('ControlOrMeta+a');
    await window.page.keyboard.press('Delete');
    await window.page.keyboard.insertText('beans := beans * 14');
    await window.webview.getByRole('button', { name: 'Sandbox' }).click();
    const entry = window.webview.locator('.entry.succeeded', { hasText: 'sandbox' });
    expect(await entry.innerText()).toMatch(/Files and the network were real\.\s+42/);
    expect(await print('beans')).toBe('3');
  });

  test('a checkpoint has a row with its age and size, which restores it', async () => {
    await make('Pharo: Take a Checkpoint…', 'three');
    expect(await row('three').innerText()).toMatch(/just now · \d+ MB/);
    await print('beans := nil');
    await press('three', /^Restore/);
    await answer('Restore');
    await window.page.locator('.notification-toast', { hasText: 'restore before-restore-1' }).waitFor();
    expect(await print('beans')).toBe('3');
  });

  test('the editor switches to a copy, whose code is merged, and back when it is discarded', async () => {
    await make('Pharo: Start a Copy of the Image…', 'spare');
    await press('spare', /^Switch/);
    await window.status.getByText('spare').waitFor();
    await print(`beans := 4. (Object << #Jar package: 'Pantry') install compile: 'lid ^ 1'`);
    await row('spare').getByText('1 change set').waitFor();
    await window.photograph('images and checkpoints');
    await window.openCode();
    await window.page.locator('.sidebar .monaco-list-row', { hasText: 'Pantry' }).waitFor();
    await window.openSidebar();

    await press('spare', /^Merge/);
    await window.page.locator('.monaco-dialog-box', { hasText: '+ class Jar' }).waitFor();
    await answer('Merge');
    await window.page.locator('.notification-toast', { hasText: 'Merged 3 code changes' }).waitFor();
    await press('spare', /^Discard/);
    await answer('Discard');
    await row('spare').waitFor({ state: 'hidden' });
    expect(await print('{ beans. Jar name }')).toBe('#(3 #Jar)');
  });

  test('the Test Explorer runs the files in a clean image, though this one lacks the project', async () => {
    await window.editor.runCommand('Testing: Focus on Test Explorer View');
    const tests = (state: string) =>
      window.page.locator(`.test-explorer [aria-label^="Life-Tests (${state}"]`).last();
    await tests('').click({ button: 'right' });
    await window.page.getByRole('menuitem', { name: /Using Profile/ }).hover();
    await window.page.keyboard.press('Enter');
    await window.pick('Run in a Clean Image');
    await tests('Passed').waitFor({ timeout: 180_000 });
    await window.photograph('tests in a clean image');
    expect(await print('Smalltalk globals includesKey: #LifeRule')).toBe('false');
  });
});
