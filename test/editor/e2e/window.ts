import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import type { FrameLocator, Locator } from 'playwright-core';
import { inject } from 'vitest';
import { until } from '../../support/until';
import { projectRoot, type Editor, type EditorOptions } from '../harness';

/** Options for a window with a stand-in for Copilot Chat, which the oldest code-server lacks. */
export const withScriptedChat: EditorOptions = {
  version: 'oldest',
  extensions: [join(import.meta.dirname, 'scripted-chat')],
};

/** The .vsix of the checkout. The first file of a run that asks for it packages it. */
export async function packagedExtension(): Promise<string> {
  const vsix = join(inject('runFolder'), 'pharo-mcp.vsix');
  if (existsSync(vsix)) return vsix;
  await mkdir(dirname(vsix), { recursive: true });
  await promisify(execFile)(process.execPath, [join(projectRoot, 'scripts/package.mjs'), vsix]);
  return vsix;
}

/** What a person does in a window, by mouse and keyboard alone. */
export class Window {
  readonly page;
  readonly status: Locator;
  /** The webview of the tab in front. */
  readonly webview: FrameLocator;
  /** What the browser refused under a Content Security Policy. */
  readonly policyViolations: string[] = [];

  constructor(readonly editor: Editor) {
    this.page = editor.page;
    this.status = this.page.locator('.statusbar-item[id$="pharoMcp.status"]');
    this.webview = editor.webview(':visible');
    this.page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) this.policyViolations.push(message.text());
    });
  }

  /** VS Code's own reload, which saves the window's state first. */
  async reload(): Promise<void> {
    await Promise.all([
      this.page.waitForEvent('load', { timeout: 120_000 }),
      this.editor.runCommand('Developer: Reload Window'),
    ]);
  }

  /** Saves a picture in each theme, if PHARO_MCP_SCREENSHOTS names a folder. `pose` redoes what a new theme undoes. */
  async photograph(name: string, pose?: () => Promise<void>): Promise<void> {
    const folder = process.env.PHARO_MCP_SCREENSHOTS;
    if (!folder) return;
    for (const [colorScheme, theme] of Object.entries({ dark: 'vs-dark', light: 'vs' })) {
      await this.page.emulateMedia({ colorScheme: colorScheme as 'dark' | 'light' });
      await this.page.locator(`.monaco-workbench.${theme}`).waitFor();
      await pose?.();
      await this.page.waitForTimeout(700);
      await this.page.screenshot({ path: join(folder, `${name.replace(/\W+/g, '-')}-${colorScheme}.png`) });
    }
  }

  async openSidebar(): Promise<void> {
    await this.page
      .locator('.activitybar')
      .getByRole('tab', { name: /^Pharo(?! Code)/ })
      .click();
    await this.row('Tools', 'evaluate').waitFor();
  }

  /** The container of the Browser and Changes views. */
  async openCode(): Promise<void> {
    await this.page
      .locator('.activitybar')
      .getByRole('tab', { name: /^Pharo Code/ })
      .click();
  }

  row(view: 'Image' | 'Tools' | 'Recent Calls', label: string): Locator {
    const header = this.page.locator('.pane-header .title').getByText(view, { exact: true });
    const name = this.page.locator('.label-name').getByText(label, { exact: true });
    return this.page
      .locator('.sidebar .pane', { has: header })
      .locator('.monaco-list-row', { has: name })
      .first();
  }

  async click(button: string): Promise<void> {
    await this.page.getByRole('button', { name: button, exact: true }).click();
  }

  async pick(text: string): Promise<void> {
    await this.page.locator('.quick-input-list .monaco-list-row', { hasText: text }).first().click();
  }

  async openFile(name: string): Promise<void> {
    const isOpened = async () => {
      await this.editor.runCommand('Go to File...');
      await this.page.locator('.quick-input-box input').fill(name);
      const row = this.page.locator('.quick-input-list .monaco-list-row', { hasText: name }).first();
      if (await until(() => row.isVisible(), 10)) await row.click();
      else await this.page.keyboard.press('Escape');
      return until(() => this.page.locator('.tab.active', { hasText: name }).isVisible(), 10);
    };
    // VS Code's list can lack a file that is new, or move its rows just as one is clicked.
    if (!(await until(isOpened, 45))) throw new Error(`${name} did not open.`);
    await this.page.locator('.editor-instance .monaco-editor.focused .view-line').first().waitFor();
  }

  async switchTool(name: string, state: 'On' | 'Off'): Promise<void> {
    await this.editor.runCommand(`Pharo: Switch Tool ${state}…`);
    await this.page.locator('.quick-input-title').getByText(`Switch a Tool ${state}`).waitFor();
    await this.page.locator('.quick-input-box input').fill(name);
    await this.pick(name);
  }

  /** Answers the report, once it gives that result for that check. */
  async diagnose(check: string, result: string): Promise<string> {
    await this.editor.runCommand('Pharo: Diagnose');
    await this.webview.getByRole('row', { name: new RegExp(`^${check} .*${result}`) }).waitFor();
    return this.webview.locator('body').innerText();
  }

  async openPanel(): Promise<void> {
    await this.editor.runCommand('Pharo: Open Evaluation Panel');
    await this.webview.locator('.status .codicon').waitFor();
  }

  /** Replaces the panel's text, selects it and presses `key`. Answers the entry that this makes. */
  async start(source: string, key = 'ControlOrMeta+p'): Promise<Locator> {
    const entries = this.webview.locator('.entry');
    const count = await entries.count();
    await this.webview.locator('.cm-content').click();
    await this.page.keyboard.press('ControlOrMeta+a');
    // Typing over coloured text makes Chromium try an inline style, which would count as a violation.
    await this.page.keyboard.press('Delete');
    await this.page.keyboard.insertText(source);
    await this.page.keyboard.press('ControlOrMeta+a');
    await this.page.keyboard.press(key);
    await entries.nth(count).waitFor();
    return entries.nth(count);
  }

  /** The same, once it has finished. */
  async evaluate(source: string, key?: string): Promise<Locator> {
    const entry = await this.start(source, key);
    await entry.and(this.webview.locator(':not(.running)')).waitFor();
    return entry;
  }

  /** One chat turn in which the model calls these tools. Allows each that asks, and answers the reply. */
  async chat(calls: [tool: string, input: object][]): Promise<{ reply: string; confirmations: number }> {
    const chat = this.page.locator('.interactive-session');
    const reply = chat.locator('.chat-most-recent-response').getByText(/^Answers: /);
    const allow = chat.getByRole('button', { name: /^Allow/ }).first();
    await this.editor.runCommand('Ask Scripted Chat');
    await this.page.locator('.quick-input-title', { hasText: 'Script' }).waitFor();
    await this.page.locator('.quick-input-box input').fill(JSON.stringify(calls));
    await this.page.keyboard.press('Enter');
    await chat.locator('.interactive-request', { hasText: JSON.stringify(calls) }).waitFor();
    for (let confirmations = 0; ; confirmations++) {
      await allow.or(reply).first().waitFor();
      if (await reply.isVisible()) {
        await chat.locator('.chat-most-recent-response:not(.chat-response-loading)').waitFor();
        return { reply: await reply.innerText(), confirmations };
      }
      const button = await allow.elementHandle();
      await button?.click();
      await button?.waitForElementState('hidden');
    }
  }
}
