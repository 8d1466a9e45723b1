import { afterAll, beforeAll, describe, expect, onTestFailed, test } from 'vitest';
import { startAndPaste, type RunningImage } from '../../support/pharo';
import { expressions } from '../../support/scenario';
import { canRunLive, useLiveWindow } from './live-window';
import { packagedExtension, withScriptedChat, type Window } from './window';

const DEFINE_TOOL = `server := McpServer default.
server addTool: (McpTool
	name: 'factorial'
	description: 'Answer the factorial of a number'
	inputSchema: (McpSchema object: { 'n' -> McpSchema integer } required: #( 'n' ))
	handler: [ :args | McpToolResult successText: (args at: 'n') factorial printString ]).
answer := 6 * 7`;

const DEFINE_READ_ONLY_TOOL = `server addTool: (McpTool
	name: 'class-count'
	description: 'Say how many classes there are'
	handler: [ :args | McpToolResult successText: 'many' ]) beReadOnly`;

describe.skipIf(!canRunLive)('the packaged extension with real Pharo', () => {
  function useWindow() {
    const held = useLiveWindow(
      async () => ({ vsix: await packagedExtension(), ...withScriptedChat }),
      'Été project',
    );
    beforeAll(() => held.window.openSidebar());
    return held;
  }

  async function expectChatToCallPanelTool(window: Window): Promise<void> {
    await window.openPanel();
    expect(await window.row('Tools', 'factorial').count()).toBe(0);
    expect(await (await window.evaluate(DEFINE_TOOL)).locator('.value, .error').innerText()).toBe('42');
    await window.row('Tools', 'factorial').waitFor();
    const turn = await window.chat([
      ['factorial', { n: 12 }],
      ['evaluate', { expression: 'answer + 1' }],
    ]);
    expect(turn.reply).toMatch(/^Answers: 479001600 and 43\b/);
    expect(turn.confirmations).toBe(2);
    await window.row('Recent Calls', 'factorial').waitFor();
  }

  describe('launched', () => {
    const held = useWindow();

    test('a tool defined in the panel is in the tree, and a chat turn calls it and evaluate', async () => {
      const { window } = held;
      await window.click('Launch an Image');
      await window.pick('configured');
      await window.row('Image', 'MCP server').waitFor();
      expect(await window.status.innerText()).toMatch(/Pharo \d+/);
      await expectChatToCallPanelTool(window);
    });

    test('a tool that asks to be read-only skips confirmation once it is approved in the tree', async () => {
      const { window } = held;
      await window.evaluate(DEFINE_READ_ONLY_TOOL);
      const row = window.row('Tools', 'class-count');
      await row.hover();
      await row.getByRole('button', { name: /^Approve/ }).click();
      await row.locator('.codicon-eye').waitFor();
      expect(await window.chat([['class-count', {}]])).toEqual({ reply: 'Answers: many', confirmations: 0 });
      await row.getByRole('checkbox').click();
      await row.getByText(/^off/).waitFor();
    });

    test('the panel marks an error in place, shows the Transcript, inspects and stops', async () => {
      const { window } = held;
      await window.evaluate(expressions.syntaxError);
      expect(await window.webview.locator('.cm-lintRange-error').innerText()).toBe(')');

      const done = await window.evaluate("Transcript show: '<b>bold</b>'", 'ControlOrMeta+d');
      expect(await done.locator('.transcript pre').innerText()).toBe('<b>bold</b>');

      const inspected = await window.evaluate(expressions.inspect, 'ControlOrMeta+i');
      expect(await inspected.locator('.tree .name').allInnerTexts()).toEqual(['x', 'y']);

      const loop = await window.start(expressions.endlessLoop);
      await window.webview.getByRole('button', { name: 'Stop' }).click();
      expect(await loop.locator('.error').innerText()).toMatch(/cancel/i);
      expect(await window.page.locator('.quick-input-widget').isVisible()).toBe(false);
    });

    test('a form runs a tool, shows an image, and opens an earlier call', async () => {
      const { window } = held;
      const { webview } = window;
      await window.evaluate(expressions.definePixel);
      await window.row('Tools', 'pixel').click();
      await webview.getByRole('button', { name: 'Run' }).click();
      await expect
        .poll(() => webview.locator('img').evaluate((image: HTMLImageElement) => image.naturalWidth))
        .toBe(1);

      await window.row('Recent Calls', 'factorial').click();
      await expect.poll(() => webview.locator('.content').innerText()).toBe('479001600');
      expect(await webview.getByRole('textbox').inputValue()).toBe('12');
      await webview.getByRole('textbox').fill('5');
      await window.page.keyboard.press('ControlOrMeta+Enter');
      await expect.poll(() => webview.locator('.content').innerText()).toBe('120');
      expect(window.policyViolations).toEqual([]);
    });
  });

  describe('attached', () => {
    let pharo: RunningImage | undefined;
    const held = useWindow();
    afterAll(() => pharo?.stop());

    test('a tool defined in the panel is in the tree, and a chat turn calls it and evaluate', async () => {
      const { window, copy } = held;
      await window.page.getByText('attach to a running image', { exact: true }).click();
      await window.page.locator('.notification-toast', { hasText: 'on your clipboard' }).waitFor();
      pharo = await startAndPaste(copy, await window.page.evaluate(() => navigator.clipboard.readText()));
      await window.row('Image', 'MCP server').waitFor();
      await window.page.locator('.sidebar').getByText('· attached').waitFor();
      await expectChatToCallPanelTool(window);
    });

    test('after a reload the image, the panel and chat all carry on', async () => {
      const { window } = held;
      onTestFailed(() => console.error(`The VM:${pharo?.process.describeOutput()}`));
      await window.reload();
      await window.row('Tools', 'factorial').waitFor();
      expect(await window.webview.locator('.value').innerText()).toBe('42');
      expect(await window.webview.locator('.cm-content').innerText()).toContain('answer := 6 * 7');
      expect((await window.chat([['evaluate', { expression: 'answer + 2' }]])).reply).toMatch(
        /^Answers: 44\b/,
      );
    });
  });
});
