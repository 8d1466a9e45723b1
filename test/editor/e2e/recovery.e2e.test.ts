import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { type Client, createClient } from '../../support/live';
import { canRunLive, useLiveWindow } from './live-window';

describe.skipIf(!canRunLive)('changes that earlier runs left, with real Pharo', () => {
  const held = useLiveWindow(() => ({
    settings: { 'window.dialogStyle': 'custom' },
    viewport: { width: 1300, height: 800 },
  }));
  /** Another client of the window's image. */
  let agent: Client;

  const define = (name: string, slot: string) =>
    `(Object << #${name} slots: { #${slot} }; package: 'Sample') install`;
  const waiting = (text = '') =>
    held.window.page.locator('.sidebar .monaco-list-row', { hasText: / waiting/ }).filter({ hasText: text });
  const answer = (button: string) =>
    held.window.page.locator('.monaco-dialog-box').getByRole('button', { name: button, exact: true }).click();
  const rows = () => expect.poll(() => waiting().count(), { timeout: 60_000 });

  async function press(row: string, button: RegExp): Promise<void> {
    await waiting(row).hover();
    await waiting(row).getByRole('button', { name: button }).click();
  }

  beforeAll(async () => {
    agent = createClient(held.copy);
    for (const name of ['Note', 'Draft']) {
      await agent.image.launch(held.copy);
      await agent.print(define(name, 'old'));
    }
    await agent.image.disconnect();
    await held.window.openSidebar();
    await held.window.click('Launch an Image');
    await held.window.pick('configured');
  });
  afterAll(() => agent?.image.dispose());

  test('each has a row in both views, which outlasts the notification', async () => {
    const { window } = held;
    await window.row('Image', 'MCP server').waitFor();
    await window.editor.runCommand('Notifications: Clear All Notifications');
    await rows().toBe(2);
    await window.photograph('waiting in the Image view');
    await window.openCode();
    await window.page.locator('.pane-header .title').getByText('Changes', { exact: true }).waitFor();
    await rows().toBe(2);
    expect(await window.page.getByText('No code has changed').count()).toBe(0);
    await waiting('Note').click();
    await window.page.locator('.tab', { hasText: 'Unsaved: 2 code changes' }).waitFor();
    await window.photograph('waiting in the Changes view');
  });

  test('applying asks before it replaces newer code, and a row goes once it is decided', async () => {
    await agent.image.attachWhenRunning(held.copy.image);
    await agent.print(define('Note', 'newer'));
    await press('Note', /^Apply/);
    await held.window.page
      .locator('.monaco-dialog-box', { hasText: 'class Note was changed since' })
      .waitFor();
    await held.window.photograph('conflict');
    expect(await agent.print('Note instVarNames')).toBe('#(#newer)');
    await answer('Replace');
    await rows().toBe(1);
    expect(await agent.print('Note instVarNames')).toBe('#(#old)');
    await press('Draft', /^Discard/);
    await answer('Discard');
    await rows().toBe(0);
  });

  test('the code of a lost image is shown as waiting for it', async () => {
    await agent.evaluate('Smalltalk exit: 1');
    await waiting('for the image to start').waitFor();
    expect(await held.window.page.getByText('No code has changed').count()).toBe(0);
    await held.window.photograph('lost');
  });
});
