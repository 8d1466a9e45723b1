import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { canRunLive, useLiveWindow } from './live-window';
import { withScriptedChat, type Window } from './window';

describe.skipIf(!canRunLive)('the debugger with real Pharo', () => {
  const held = useLiveWindow(() => ({
    ...withScriptedChat,
    settings: {
      'files.autoSave': 'off',
      'debug.toolBarLocation': 'commandCenter',
      'window.commandCenter': true,
    },
  }));
  let window: Window;

  beforeAll(async () => {
    window = held.window;
    await window.openSidebar();
    await window.click('Launch an Image');
    await window.pick('configured');
    await window.row('Image', 'MCP server').waitFor();
    await window.chat([
      ['import-package', { package: 'Life' }],
      [
        'evaluate',
        { expression: "Transcript show: 'Trying B0'; cr.\nLifeRule births: #( 0 ) survivals: #( 2 3 )" },
      ],
    ]);
    await window.editor.runCommand('View: Toggle Secondary Side Bar Visibility');
  });

  const press = (key: string) => window.page.keyboard.press(key);
  const code = () => window.page.locator('.editor-instance .view-lines');
  const says = (text: string) =>
    window.page.locator('.repl .monaco-list-row', { hasText: text }).first().waitFor();
  const ended = () => window.page.locator('.statusbar.debugging').waitFor({ state: 'detached' });

  /** The text of the top frame's line that lies inside the mark. */
  const marked = () =>
    window.page.evaluate(`(() => {
      const box = document.querySelector('.editor-instance .view-overlays [class*="TextEditorDecorationType"]')?.getBoundingClientRect();
      const walker = document.createTreeWalker(document.querySelector('.editor-instance .view-lines') ?? document.head, 4);
      let text = '';
      while (box && walker.nextNode()) {
        for (let i = 0; i < walker.currentNode.length; i++) {
          const range = new Range();
          range.setStart(walker.currentNode, i);
          range.setEnd(walker.currentNode, i + 1);
          const { x, y, width, height } = range.getBoundingClientRect();
          const [cx, cy] = [x + width / 2, y + height / 2];
          if (cx > box.left && cx < box.right && cy > box.top && cy < box.bottom) text += range.toString();
        }
      }
      return text.replace(/\\s/g, ' ');
    })()`);

  async function open(place: string): Promise<void> {
    await press('ControlOrMeta+p');
    await window.page.locator('.quick-input-box input').fill(place);
    await window.pick(place.split(':')[0] ?? '');
    await window.page.locator('.tab.active', { hasText: place.split(':')[0] }).waitFor();
  }

  async function replaceLine(old: string, text: string): Promise<void> {
    await code().locator('.view-line', { hasText: old }).click();
    await press('End');
    await press('Shift+Home');
    await window.page.keyboard.insertText(text);
    await press('ControlOrMeta+s');
  }

  test("an agent's failed call opens at its error, and is fixed in its Tonel file", async () => {
    const row = window.row('Recent Calls', 'evaluate');
    await row.hover();
    await row.getByRole('button', { name: 'Debug This Call' }).click();
    await says('Error: Neighbour counts start at 1');
    await window.page.getByText('Paused on exception').waitFor();
    await expect.poll(marked).toBe("self error: 'Neighbour counts start at 1'");
    await says('Trying B0');
    await window.photograph('debugger exception');
    await replaceLine('Neighbour counts', "Transcript show: 'Allowed' ].");
    await expect.poll(marked).toBe('(birthCounts includes: 0)');
    await window.page.getByText('Paused on exception').waitFor({ state: 'hidden' });
    await press('F5');
    await says('Result: B0/S23');
    await ended();
  });

  test('Debug It steps through a script to a breakpoint in a file, with variables and the console', async () => {
    await writeFile(
      join(window.editor.profile.workspace, 'try.st'),
      '(LifeBoard glider after: 4) picture size\n',
    );
    await open('LifeRule.class.st:35');
    await press('F9');
    await open('try.st:1');
    await window.editor.runCommand('Pharo: Debug It');
    await expect.poll(marked).toBe('LifeBoard glider');
    await press('F10');
    await expect.poll(marked).toBe('(LifeBoard glider after: 4)');
    await press('F5');
    await expect.poll(marked).toBe('births includes: aCount');
    await window.editor.runCommand('View: Show Run and Debug');
    const variables = window.page.locator('.debug-variables .monaco-list-row');
    await variables.filter({ hasText: 'survivals' }).click();
    await variables.filter({ hasText: /^2\s*=\s*3/ }).waitFor();
    await window.page.locator('.repl-input-wrapper .view-lines').click();
    await window.page.keyboard.insertText('self printString , 42 printString');
    await press('Enter');
    await says("'B3/S2342'");
    await window.editor.runCommand('Run and Debug: Focus on Watch View');
    await window.page.getByRole('button', { name: 'Add Expression' }).click();
    await window.page.locator('.debug-watch input').fill('births max * 100');
    await press('Enter');
    await window.page.locator('.debug-watch .value', { hasText: '300' }).waitFor();
    await window.photograph('debugger');
    await code().getByText('aCount').last().hover();
    await window.page.locator('.debug-hover-widget:visible').waitFor();
  });

  test("a frame of Pharo's own opens the image's method, its caller restarts, and stopping ends the session", async () => {
    await window.page.getByRole('button', { name: /^Step Into/ }).click();
    await window.page.locator('.tab.active', { hasText: 'includes:' }).waitFor();
    await expect.poll(marked).toMatch(/^\(?self indexOf: anObject/);
    await code().click();
    await press('ControlOrMeta+End');
    await window.page.keyboard.insertText('\n"Looked at"');
    await press('ControlOrMeta+s');
    await says('>>includes: was recompiled');
    const frames = window.page.locator('.debug-call-stack .monaco-list-row');
    const caller = frames.filter({ hasText: 'isBornWith:' });
    await caller.hover();
    await caller.getByRole('button', { name: 'Restart Frame' }).click();
    await frames.filter({ hasText: 'includes:' }).waitFor({ state: 'detached' });
    await expect.poll(marked).toBe('births includes: aCount');
    await window.page.getByRole('button', { name: /^Stop/ }).first().click();
    await ended();
    await expect.poll(marked).toBe('');
  });
});
