import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Locator } from 'playwright-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { canRunLive, useLiveWindow } from './live-window';
import type { Window } from './window';

const PRINTS = 'testPrintsInBirthSurvivalNotation';

describe.skipIf(!canRunLive)('tests, the inspector and the Transcript', () => {
  const held = useLiveWindow(() => ({
    settings: { 'testing.automaticallyOpenTestResults': 'neverOpen' },
    viewport: { width: 1400, height: 1100 },
  }));
  let window: Window;
  beforeAll(() => (window = held.window).openSidebar());

  const find = (selector: string, hasText?: string | RegExp) => window.page.locator(selector, { hasText });
  const command = (title: string) => window.editor.runCommand(title);
  const row = (name: string, state = '') => find(`.test-explorer [aria-label^="${name} (${state}"]`).last();
  const toast = (text: string) => find('.notification-toast', text);
  const item = (entry: Locator, name: RegExp) => entry.getByRole('treeitem', { name }).first();

  async function expand(...names: string[]): Promise<void> {
    await command('Testing: Focus on Test Explorer View');
    for (const name of names) {
      if ((await row(name).getAttribute('aria-expanded')) === 'false') {
        await row(name).locator('.monaco-tl-twistie').click();
      }
    }
  }

  async function act(name: string, action: string): Promise<void> {
    // The tooltip of the row above would be in the way.
    await window.page.mouse.move(0, 0);
    await row(name).hover();
    await row(name).getByRole('button', { name: action }).first().click();
  }

  async function edit(file: string, from: string, to: string): Promise<void> {
    const path = join(window.editor.profile.workspace, 'src', file);
    await writeFile(path, (await readFile(path, 'utf8')).replace(from, to));
  }

  async function stopDebuggerIn(frame: string): Promise<void> {
    await find('.debug-call-stack .monaco-list-row', frame).first().waitFor();
    await command('Debug: Stop');
    await find('.debug-toolbar').waitFor({ state: 'hidden' });
  }

  test("lists the files' tests and completes their names with no image, and says that a run needs one", async () => {
    await expand('Life-Tests', 'LifeRuleTest');
    await act('testConway', 'Run Test');
    await toast('Tests run in an image').waitFor();

    await window.openPanel();
    await window.webview.locator('.cm-content').click();
    await window.page.keyboard.type('3 + 4\nLifeBo');
    const options = window.webview.locator('.cm-completionLabel');
    await expect.poll(() => options.allInnerTexts()).toEqual(['LifeBoard', 'LifeBoardTest']);
    await options.first().click();
    expect(await window.webview.locator('.cm-line').last().innerText()).toBe('LifeBoard');
  });

  test('offers to import tests that the image lacks, and then runs them', async () => {
    await command('Pharo: Launch Image…');
    await window.pick('configured');
    await window.status.getByText(/Pharo \d+/).waitFor();
    await command('Test: Run All Tests');
    await toast('9 other tests are in the files but not in the image').waitFor();
    await row('testConway', 'Errored').waitFor();
    await window.click('Import and Run Again');
    await row('Life-Tests', 'Passed').waitFor();
  });

  test('notices a newer file, and shows a failure at its line as a diff', async () => {
    await edit('Life-Tests/LifeRuleTest.class.st', 'B3/S23', 'B3/S24');
    await row('testConway').click();
    await expect.poll(() => find('.testing-run-glyph').count()).toBe(4);
    await act(PRINTS, 'Run Test');
    await toast('LifeRuleTest.class.st is newer than the image').waitFor();
    await window.click('Import and Run Again');
    await row(PRINTS, 'Failed').waitFor();
    await find('.test-error-content-widget').first().click();
    const sides = find('.test-output-peek .monaco-diff-editor .view-line');
    await expect.poll(() => sides.allInnerTexts()).toEqual(["'B3/S24'", "'B3/S23'"]);
    await find('.statusbar-item', 'Ln 21, Col 5').waitFor();
    await window.photograph('tests');
  });

  test('runs a test and a failed evaluation again in the debugger', async () => {
    await act(PRINTS, 'Debug Test');
    await stopDebuggerIn(PRINTS);
    await window.openPanel();
    expect(await (await window.evaluate('3 + )')).locator('.debug').count()).toBe(0);
    await (
      await window.evaluate("LifeBoard glider after: 'four'")
    )
      .getByRole('button', { name: 'Debug' })
      .click();
    await stopDebuggerIn('after:');
  });

  test('turns a test green that passes under the debugger', async () => {
    await edit('Life-Tests/LifeRuleTest.class.st', 'B3/S24', 'B3/S23');
    await window.openPanel();
    await window.evaluate(
      `LifeRuleTest compile: ((LifeRuleTest >> #${PRINTS}) sourceCode copyReplaceAll: 'S24' with: 'S23')`,
    );
    await command('Testing: Focus on Test Explorer View');
    await row(PRINTS, 'Failed').waitFor();
    await act(PRINTS, 'Debug Test');
    await row(PRINTS, 'Passed').waitFor();
  });

  test("lists a test made in the image, runs it from its method's gutter, and cancels it", async () => {
    await window.openPanel();
    await window.evaluate(`(TestCase << #ScratchTest package: 'Scratch') install
      compile: 'testEndless self timeLimit: 1 hour. Transcript show: ''spinning''. [ true ] whileTrue'`);
    await command('Pharo: Show Transcript');
    await expand('Scratch', 'ScratchTest');
    await row('testEndless').click();
    await find('.tab.active', 'testEndless').waitFor();
    await expect.poll(() => find('.testing-run-glyph').count()).toBe(1);
    await find('.testing-run-glyph').click();
    await find('.part.panel .view-line', 'spinning').waitFor();
    await command('Test: Cancel Test Run');
    await row('testEndless', 'Running').waitFor({ state: 'hidden' });
  });

  test('measures which methods ran', async () => {
    await act('Life-Tests', 'Run Test with Coverage');
    await find('.monaco-list-row', /LifeRule\.class\.st.*100\.00%/).waitFor();
    await find('.monaco-list-row', /LifeBoard\.class\.st.*9\d\.\d\d%/).waitFor();
    await window.photograph('coverage');
  });

  test('opens a result by keyboard, a page at a time', async () => {
    await window.openPanel();
    const entry = await window.evaluate("{ (1 to: 250) asArray. '<b>x</b>' }");
    await entry.getByRole('treeitem').press('ArrowRight');
    await item(entry, /^2, '<b>x<\/b>', ByteString/).waitFor();
    for (const key of ['ArrowDown', 'Enter']) await window.page.keyboard.press(key);
    await item(entry, /^Show more \(100 of 250/).waitFor();
    await window.photograph('inspector');
    for (const key of ['End', 'ArrowUp', 'Enter']) await window.page.keyboard.press(key);
    await item(entry, /^Show more \(200 of 250/).waitFor();
    expect(await entry.locator(':focus').getAttribute('aria-label')).toBe('101, 101, SmallInteger');
    for (const key of ['ArrowLeft', 'ArrowLeft']) await window.page.keyboard.press(key);
    expect(await entry.getByRole('treeitem').count()).toBe(3);
  });

  test("completes a selector of the image, with its arguments' names", async () => {
    await window.evaluate('Dictionary new');
    await window.page.keyboard.press('End');
    await window.page.keyboard.type('.\nArray new: 3 withA');
    await window.webview.locator('[aria-selected] .cm-completionLabel', { hasText: 'withAll:' }).click();
    expect(await window.webview.locator('.cm-line').last().innerText()).toMatch(
      /^Array new: 3 withAll: \w+$/,
    );
  });

  test('shows a Morph as a picture', async () => {
    const entry = await window.evaluate('EllipseMorph new extent: 120 @ 80; yourself');
    const width = () => entry.locator('img').evaluate((image: HTMLImageElement) => image.naturalWidth);
    await expect.poll(width).toBe(120);
    await window.photograph('picture');
    expect(window.policyViolations).toEqual([]);
  });

  test('says that an object has expired, and follows the Transcript through a restart', async () => {
    const crowdedOut = await window.evaluate('3 @ 4');
    await window.evaluate('1 to: 6000 do: [ :each | PharoMcpBridge default handles handleFor: each ]');
    await crowdedOut.locator('.row').click();
    await item(crowdedOut, /^This object has expired/).waitFor();

    const old = await window.evaluate('5 @ 6');
    await window.evaluate('Smalltalk exit: 0');
    await window.evaluate("[ 1 second wait. Transcript show: 'later' ] fork");
    await find('.part.panel .view-line', 'later').waitFor();
    await old.locator('.row').click();
    await item(old, /^This object has expired/).waitFor();
  });
});
