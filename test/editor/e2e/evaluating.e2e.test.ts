import { readdir } from 'node:fs/promises';
import type { Locator } from 'playwright-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { canRunLive, useLiveWindow } from './live-window';
import { packagedExtension, type Window } from './window';

const TWO_LINES = "(String cr join: #('12' '34'))";

describe.skipIf(!canRunLive)("evaluating at a person's pace, with the packaged extension", () => {
  const held = useLiveWindow(async () => ({ vsix: await packagedExtension() }));
  let window: Window;
  beforeAll(() => void (window = held.window));

  const find = (selector: string, hasText?: string | RegExp) => window.page.locator(selector, { hasText });
  const inPage = (selector: string, hasText?: string | RegExp) =>
    window.webview.locator(selector, { hasText });
  const command = (title: string) => window.editor.runCommand(title);
  const press = (key: string) => window.page.keyboard.press(key);
  const linesOf = (text: Locator) =>
    text.evaluate((node) => Math.round(node.clientHeight / parseFloat(getComputedStyle(node).lineHeight)));

  /** Types, and pauses for long enough that a list of completions is open. */
  async function type(text: string): Promise<void> {
    await window.page.keyboard.type(text, { delay: 90 });
    await window.page.waitForTimeout(1200);
  }

  /** The panel's lines after typing `text` in place of them, and pressing `keys`. */
  async function typeInPanel(text: string, ...keys: string[]): Promise<string[]> {
    await inPage('.cm-content').click();
    for (const key of ['ControlOrMeta+a', 'Delete']) await press(key);
    await type(text);
    for (const key of keys) await press(key);
    return inPage('.cm-line').allTextContents();
  }

  /** The result that is drawn in the active text editor, and whether all of it is in sight. */
  const inlineResult = () =>
    find('.editor-group-container.active .monaco-editor')
      .first()
      .evaluate((editor) => {
        for (const span of Array.from(editor.querySelectorAll('.view-line span[class*="ced-"]'))) {
          const text = getComputedStyle(span, '::after').content;
          if (text === 'none') continue;
          const edge = editor.querySelector('.minimap')!.getBoundingClientRect().left;
          return { text: text.replace(/\s/g, ' '), isSeen: span.getBoundingClientRect().right <= edge };
        }
        return undefined;
      });

  test('with no image, Enter keeps a word, Tab completes it, and the message names no tool', async () => {
    await window.openPanel();
    await window.photograph('panel empty');
    expect(await typeInPanel('LifeBo', 'Tab')).toEqual(['LifeBoard']);
    expect(await typeInPanel('Life', 'Enter')).toEqual(['Life', '']);
    expect(await typeInPanel('LifeBo', 'ArrowDown', 'Enter')).toEqual(['LifeBoardTest']);
    expect(await (await window.evaluate('3 + 4')).innerText()).not.toContain('start-image');
  });

  test("the sample's first paragraph runs as it is", async () => {
    await command('Pharo: Launch Image…');
    await window.pick('configured');
    await window.status.getByText(/Pharo \d+/).waitFor();
    await find('.explorer-folders-view .monaco-list-row', 'playground.st').click();
    await find('.view-line', 'Load the project').click({ position: { x: 1, y: 5 } });
    for (const key of ['Home', ...Array<string>(5).fill('Shift+ArrowDown'), 'ControlOrMeta+Enter'])
      await press(key);
    await expect.poll(async () => (await inlineResult())?.text).toContain('⇒');
    await window.openPanel();
    expect(await (await window.evaluate('LifeBoard glider class')).locator('.value').innerText()).toBe(
      'LifeBoard',
    );
  });

  test('a CR starts a line in a value, a tree row and the clipboard', async () => {
    const printed = await window.evaluate(TWO_LINES);
    expect(await linesOf(printed.locator('.value'))).toBe(2);
    await printed.hover();
    await printed.getByRole('button', { name: 'Copy the result' }).click();
    await expect.poll(() => window.page.evaluate(() => navigator.clipboard.readText())).toBe("'12\n34'");
    const inspected = await window.evaluate(`{ ${TWO_LINES}. 5 }`, 'ControlOrMeta+i');
    expect(await linesOf(inspected.locator('.text').first())).toBe(2);
  });

  test('Enter never replaces a whole word in the panel, and completes half of one', async () => {
    await expect.poll(() => typeInPanel('OrderedColl', 'Enter')).toEqual(['OrderedCollection']);
    await window.evaluate('t := 1. tally := 2');
    for (const text of ["Transcript show: 'hi'; cr", 'n := 2 * n', '2 * t', 'x := #si', 'Set']) {
      expect(await typeInPanel(text, 'Enter')).toEqual([text, '']);
    }
    await expect.poll(() => typeInPanel('2 * tal', 'Enter')).toEqual(['2 * tally']);
    await typeInPanel('Transcript cr');
    expect(await inPage('.cm-completionLabel').first().innerText()).toBe('cr');
    await window.photograph('panel completing');
    await press('Escape');
  });

  test('Ctrl+. stops after a click in the results', async () => {
    const entry = await window.start('[ true ] whileTrue');
    await entry.locator('.source').click();
    await press('ControlOrMeta+.');
    await entry.getByText('because it was cancelled').waitFor({ timeout: 10_000 });
  });

  test('an entry that passed a limit leads to its setting', async () => {
    const entry = await window.evaluate('| again | again := [ again value + 1 ]. again value');
    await entry.getByRole('button', { name: 'Change the Limits' }).waitFor();
    await window.photograph('panel limit');
    await entry.getByRole('button', { name: 'Change the Limits' }).click();
    await find('.settings-editor .setting-item-label', 'Stack Depth').waitFor();
    await command('View: Close Editor');
  });

  test('a double click on Do it evaluates once', async () => {
    await window.openPanel();
    await window.evaluate('runs := 0');
    await typeInPanel('runs := runs + 1');
    await window.webview.getByRole('button', { name: 'Do it' }).dblclick({ delay: 80 });
    await window.page.waitForTimeout(1000);
    expect(await (await window.evaluate('runs')).locator('.value').innerText()).toBe('1');
  });

  test("a double click on a form's Run runs once, and its result has its lines", async () => {
    await window.evaluate(`runs := 0. McpServer default addTool: (McpTool name: 'two-lines'
      description: 'Counts its runs.' , String cr , 'Answers two lines.'
      handler: [ :args | runs := runs + 1. ${TWO_LINES} ])`);
    await command('Pharo: Run Tool…');
    await type('two-lines');
    await window.pick('two-lines');
    await window.webview.getByRole('button', { name: 'Run' }).dblclick({ delay: 80 });
    expect(await linesOf(inPage('.content'))).toBeGreaterThan(2);
    expect(await inPage('.content').textContent()).toBe('12\n34');
    expect(await linesOf(inPage('.description'))).toBe(2);
    await window.photograph('form');
    await command('View: Close Editor');
    await window.openPanel();
    expect(await (await window.evaluate('runs')).locator('.value').innerText()).toBe('1');
  });

  test('Make a Tool turns an entry into a method', async () => {
    const entry = await window.evaluate('LifeBoard patternNames size');
    await entry.hover();
    await entry.getByRole('button', { name: 'Make a Tool' }).click();
    for (const [title, answer] of Object.entries({
      Name: 'count-patterns',
      Description: 'Counts',
      Package: 'Life',
    })) {
      await find('.quick-input-title', title).waitFor();
      await type(answer);
      await press('Enter');
    }
    await find('.editor-group-container.active .view-line', /LifeBoard\spatternNames\ssize/).waitFor();
    await command('View: Close All Editors');
    await window.openPanel();
  });

  test('an entry keeps the picture that was printed, through reopening and a reload', async () => {
    const colours = () =>
      inPage('.picture img').evaluateAll((images: HTMLImageElement[]) =>
        images.map((image) => {
          const canvas = new OffscreenCanvas(1, 1).getContext('2d')!;
          canvas.drawImage(image, 0, 0);
          return canvas.getImageData(0, 0, 1, 1).data.slice(0, 3).join();
        }),
      );
    const [red, blue] = ['255,0,0', '0,0,255'];
    await window.evaluate('form := (Form extent: 60 @ 40 depth: 32) fillColor: Color red; yourself');
    await window.evaluate('form fillColor: Color blue; yourself');
    await command('View: Close Editor');
    await window.openPanel();
    await expect.poll(colours).toEqual([red, blue]);
    await inPage('.entry').last().hover();
    await window.photograph('panel full');
    await window.reload();
    await window.openPanel();
    await expect.poll(colours).toEqual([red, blue]);

    const kept = async () =>
      (await readdir(window.editor.profile.userData, { recursive: true })).filter((path) =>
        /pictures.*\.png$/.test(path),
      );
    expect(await kept()).toHaveLength(2);
    await window.webview.getByRole('button', { name: 'Clear the history' }).click();
    await expect.poll(kept).toEqual([]);
  });

  test("the walkthrough's example shows its value in the default layout", async () => {
    await command('Pharo: Launch Image…');
    await window.pick('configured');
    await window.status.getByText(/Pharo \d+/).waitFor();
    await command('View: Close All Editors');
    await command('Pharo: Get Started');
    const step = find('.getting-started-step[data-step-id$="#evaluate"]');
    await step.waitFor();
    // The page is drawn again as it learns which steps are done, and then opens the first that is not.
    await window.page.waitForTimeout(3000);
    await expect
      .poll(async () => {
        await step.locator('.step-title').click();
        return step
          .getByText('Open the Example', { exact: true })
          .click({ timeout: 3000 })
          .then(() => true);
      })
      .toBe(true);
    await find('.editor-group-container.active .view-line', 'squared').waitFor();
    await press('ControlOrMeta+Enter');
    await expect.poll(inlineResult).toEqual({ text: '"⇒ #(1 4 9 16 25 36 49 64 81 100)"', isSeen: true });
    await window.photograph('walkthrough example');
  });

  test('Enter never replaces a whole word in a text editor, and completes half of one', async () => {
    const lines = async () =>
      (await find('.editor-group-container.active .view-line').allTextContents()).map((line) =>
        line.replace(/\s/g, ' ').trim(),
      );
    async function enterAfter(text: string): Promise<string[]> {
      for (const key of ['Escape', 'ControlOrMeta+a', 'Delete']) await press(key);
      await type(text);
      await press('Enter');
      await window.page.waitForTimeout(300);
      return (await lines()).sort().reverse();
    }
    await expect.poll(() => enterAfter('OrderedColl')).toEqual(['OrderedCollection']);
    await enterAfter('t := 1. tally := 2');
    await press('ArrowUp');
    await press('ControlOrMeta+Enter');
    await expect.poll(async () => (await inlineResult())?.text).toContain('⇒ 2');
    for (const text of ["Transcript show: 'hi'; cr", 'n := 2 * n', '2 * t', 'x := #si', 'Set']) {
      expect(await enterAfter(text)).toEqual([text, '']);
    }
    await expect.poll(() => enterAfter('2 * tal')).toEqual(['2 * tally']);
    await enterAfter(TWO_LINES);
    await press('ArrowUp');
    await press('ControlOrMeta+Enter');
    await expect.poll(async () => (await inlineResult())?.text).toContain("'12⏎34'");
  });

  test('a lost image is told of without the name of a tool', async () => {
    await command('View: Revert and Close Editor');
    await window.openPanel();
    const entry = await window.evaluate('Smalltalk exit: 1');
    await inPage('.status', 'image lost').waitFor();
    await window.photograph('panel lost');
    expect(await entry.innerText()).not.toMatch(/\bnext call\b|-image\b/);
    await window.webview.getByRole('button', { name: 'Restart Image' }).click();
    await inPage('.status.connected').waitFor();
    expect(window.policyViolations.filter((each) => !each.includes('inline style'))).toEqual([]);
  });
});
