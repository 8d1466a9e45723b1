import { copyFile, mkdir, truncate, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { canRunLive, useLiveWindow } from './live-window';
import { packagedExtension, type Window } from './window';

const OWN_TOOLS = `#( 'open-orders' 'stock-level' 'price-of' 'find-customer' 'refund' 'sales-today' 'reindex' ) do: [ :name |
	McpServer default addTool: (McpTool
		name: name
		description: 'List what the shop knows, newest first.' , String cr , 'Takes a *limit*, and never more than a hundred rows.'
		inputSchema: (McpSchema object: { 'limit' -> (McpSchema integer: 'How many warehouse rows') })
		handler: [ :args | McpToolResult successText: 'rows: ' , (args at: 'limit' ifAbsent: [ 0 ]) printString ]) ]`;

describe.skipIf(!canRunLive)('the sidebar with real Pharo', () => {
  let window: Window;
  let page: Page;

  const held = useLiveWindow(async () => ({
    vsix: await packagedExtension(),
    env: { PHARO_MCP_VM: undefined, PHARO_MCP_IMAGE: undefined },
  }));

  const tool = (label: string) => window.row('Tools', label);
  const toast = (text: string | RegExp) => page.locator('.notification-toast', { hasText: text });
  const firstPick = () => page.locator('.quick-input-list .monaco-list-row[data-index="0"]').first();
  const code = () => page.locator('.editor-group-container.active .view-lines').first();
  const shown = async (text: Locator) => (await text.innerText()).replace(/\s+/g, ' ');

  async function type(title: string, text: string): Promise<void> {
    await page.locator('.quick-input-title', { hasText: title }).waitFor();
    await page.keyboard.type(text, { delay: 40 });
    await page.waitForTimeout(400);
    await page.keyboard.press('Enter');
  }

  async function expectInSight(part: Locator): Promise<void> {
    const pane = (await part.locator('xpath=ancestor::*[contains(@class, "pane-body")]').boundingBox())!;
    const { y, height } = (await part.boundingBox())!;
    expect(y + height).toBeLessThanOrEqual(pane.y + pane.height);
  }

  async function press(row: Locator, button: string): Promise<void> {
    await row.hover();
    await row.getByRole('button', { name: button }).click();
  }

  async function chooseFile(title: string, file: string): Promise<void> {
    await window.pick(title);
    await expect.poll(() => page.locator('.quick-input-box input').inputValue()).toMatch(/^\//);
    await page.waitForTimeout(700);
    await page.locator('.quick-input-box input').fill(file);
    await page.waitForTimeout(700);
    await page.keyboard.press('Enter');
  }

  async function answerNewTool(name: string): Promise<void> {
    await type('Name', name);
    await type('Description', `What's in ${name}`);
    await type('Package', 'Shop');
    await tool(name).waitFor();
    await expect.poll(() => shown(code())).toContain(`name: '${name}'`);
  }

  async function runForm(name: string, ...values: string[]): Promise<string> {
    await tool(name).click();
    await window.webview.getByText(`What's in ${name}`).waitFor();
    for (const [index, value] of values.entries())
      await window.webview.getByRole('textbox').nth(index).fill(value);
    await window.webview.getByRole('button', { name: 'Run' }).click();
    return window.webview.locator('.content').innerText();
  }

  beforeAll(async () => {
    ({ page } = window = held.window);
    await window.openSidebar();
  });
  beforeEach(async () => {
    await page.keyboard.press('Escape');
    await window.editor.runCommand('Notifications: Clear All Notifications');
  });

  test('a truncated image gets one line and buttons, and Diagnose knows the VM that was tried', async () => {
    await tool('New Tool…').waitFor();
    await expectInSight(page.locator('.sidebar').getByText('take the tour'));
    await window.photograph('sidebar empty');
    const cut = join(dirname(held.copy.image), 'Cut.image');
    await copyFile(held.copy.image, cut);
    await truncate(cut, 1_000_000);
    await window.click('Launch an Image');
    await chooseFile('Choose an image file', cut);
    await chooseFile('Choose the executable', held.copy.vm);
    const failure = toast('cut short');
    expect(await failure.locator('.notification-list-item-message').innerText()).toMatch(
      /^Cut\.image is cut short: it has 1,000,000 of its [\d,]+ bytes\. Copy or download it again\.$/,
    );
    await window.photograph('sidebar truncated');
    await failure.getByRole('button', { name: 'Diagnose' }).click();
    await window.webview.getByRole('table').waitFor();
    expect(await shown(window.webview.locator('body'))).toMatch(/runs, and is Pharo VM.*cut short/);
  });

  test('tools that are added in the panel come before the built-in ones', async () => {
    await window.row('Image', 'Launch an Image…').click();
    await chooseFile('Choose an image file', held.copy.image);
    await chooseFile('Choose the executable', held.copy.vm);
    await window.row('Image', 'MCP server').waitFor();
    await window.openPanel();
    await window.evaluate(OWN_TOOLS, 'ControlOrMeta+d');
    expect(Number(await tool('reindex').getAttribute('data-index'))).toBeLessThan(
      Number(await tool('Run Code').getAttribute('data-index')),
    );
  });

  test('New Tool writes a method and a test, and the row leads back to the source', async () => {
    await tool('reindex').hover();
    await window.click('New Tool…');
    await answerNewTool('greet');
    await toast('ShopToolsTest>>testGreet').waitFor();
    await window.photograph('sidebar new tool');
    expect(await runForm('greet', 'Ann')).toBe('Hello, Ann');

    await press(tool('greet'), 'Go to Tool Source');
    await expect.poll(() => shown(code())).toContain('greetTool <mcpTool>');
    await press(tool('refund'), 'Go to Tool Source');
    await expect.poll(() => shown(code())).toContain("successText: 'rows: '");
  });

  test('an expression in the panel and a call in Recent Calls become tools', async () => {
    await window.openPanel();
    await window.evaluate('n := 5');
    await press(await window.evaluate('n factorial'), 'Make a Tool');
    await answerNewTool('factorial');
    await window.photograph('sidebar tool of an expression');
    expect(await runForm('factorial', '6')).toBe('720');

    await press(window.row('Recent Calls', 'factorial'), 'Make a Tool');
    await answerNewTool('six');
    expect(await runForm('six')).toBe('720');
  });

  test('every heading is in sight, and a description can be read in the hover and unfolded', async () => {
    await window.photograph('sidebar full');
    await expectInSight(tool('Manage the Image'));

    await tool('refund').locator('.label-name').hover();
    const hover = page.locator('.monaco-hover', { hasText: 'refund' });
    expect(await hover.innerText()).toMatch(
      /newest first\.\nTakes a \*limit\*.*limit integer: How many warehouse rows/s,
    );
    await window.photograph('sidebar hover', async () => {
      await page.mouse.move(800, 800);
      await tool('refund').locator('.label-name').hover();
      await hover.waitFor();
    });
    await tool('refund').locator('.monaco-tl-twistie').click();
    await page.locator('.sidebar').getByText('more than a hundred rows.', { exact: true }).waitFor();
    await window.photograph('sidebar unfolded');
    await page.keyboard.press('ArrowLeft');
  });

  test('a search narrows the view, and a group is switched off as one', async () => {
    await tool('Shop').locator('.label-name').click();
    await tool('six').waitFor({ state: 'detached' });
    await page.keyboard.press('ControlOrMeta+f');
    await type('Search Tools', 'senders');
    await tool('find-senders').waitFor();
    await tool('refund').waitFor({ state: 'detached' });
    await window.photograph('sidebar search');
    await tool('find-senders').hover();
    await window.click('Clear Tool Search');

    await tool('Defined in the image').locator('.label-name').click();
    await tool('Search Code').getByRole('checkbox').click();
    await tool('Search Code').getByText('off', { exact: true }).waitFor();
    await tool('Search Code').locator('.label-name').click();
    await tool('find-senders').getByText(/^off/).waitFor();
    await tool('find-senders').getByRole('checkbox').click();
    await tool('Search Code')
      .getByText(/^1 of \d+ on$/)
      .waitFor();
    for (const label of ['Change Code', 'Read Code', 'Shop'])
      await tool(label).locator('.label-name').click();
    await window.photograph('sidebar groups');
  });

  test('a lost image gets a short toast that names a button', async () => {
    await window.editor.runCommand('Pharo: Save Image');
    await toast('Saved').waitFor();
    await window.openPanel();
    await window.start('Smalltalk exit: 3');
    const message = await toast('VM exited').locator('.notification-list-item-message').innerText();
    expect(message).toMatch(/^The image's VM exited with code 3\. Restart [^.]*\.$/);
    await window.photograph('sidebar lost');
    await toast('VM exited').getByRole('button', { name: 'Restart' }).click();
    await window.row('Image', 'MCP server').waitFor();
  });

  test('after a reload the last image comes first, and one click launches it', async () => {
    await window.reload();
    await window.status.click();
    await expect.poll(() => firstPick().innerText()).toContain('last used here');
    await window.photograph('sidebar last image');
    await window.pick('Launch an Image…');
    await page.getByPlaceholder('Which image?').waitFor();
    expect(await firstPick().innerText()).toContain('last used here');
    // At a person's pace: a click in the same instant as Escape only selects the row.
    await page.waitForTimeout(1500);
    await page.keyboard.press('Escape');
    await page.waitForTimeout(1500);
    await page.locator('.sidebar .monaco-list-row[data-index="0"]', { hasText: 'last used here' }).click();
    await window.row('Image', 'MCP server').waitFor();
    await tool('Shop').waitFor();
  });

  test('a setting launches it on opening', async () => {
    const folder = join(window.editor.profile.workspace, '.vscode');
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, 'settings.json'), '{ "pharoMcp.launchOnOpen": true }');
    await window.reload();
    await window.row('Image', 'MCP server').waitFor();
    await window.openPanel();
    expect(await (await window.evaluate('ShopTools name')).locator('.value').innerText()).toBe('#ShopTools');
    await window.openCode();
    await page.locator('.sidebar').getByText('Shop-Tests', { exact: true }).waitFor();
    await window.photograph('sidebar code');
  });
});
