import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Locator } from 'playwright-core';
import { until } from '../../support/until';
import type { LiveWindow } from './live-window';

/** What a person does in a text editor. */
export class Editing {
  constructor(private readonly held: LiveWindow) {}

  get keyboard() {
    return this.held.window.page.keyboard;
  }

  readonly find = (selector: string, hasText?: string | RegExp): Locator =>
    this.held.window.page.locator(selector, { hasText });

  readonly toast = (text: string): Locator => this.find('.notification-toast', text).first();

  /** The notification that a refactoring was applied, as against the one of its progress. */
  readonly done = (title: string): Locator =>
    this.find('.notification-toast', title).filter({ hasText: '" changed ' }).first();

  readonly read = (file: string): Promise<string> =>
    readFile(join(this.held.window.editor.profile.workspace, file), 'utf8');

  /** Presses a button of the modal dialog that says this. */
  async answer(text: string, button: string): Promise<void> {
    await this.find('.monaco-dialog-box', text).getByRole('button', { name: button }).click();
  }

  /** The text in sight, once it has this. */
  async shows(text: string | RegExp): Promise<void> {
    await this.find('.editor-group-container.active .view-lines', text).first().waitFor();
  }

  /** Opens a file, and puts the cursor at ‸ in the first place that reads so, or selects from « to ». */
  async goTo(file: string, marked: string): Promise<void> {
    await this.held.window.openFile(file.replace(/.*\//, ''));
    await this.place(await this.read(file), marked);
  }

  /** The language features load with the first document, and a key does nothing until then. */
  async openFirst(name: string): Promise<void> {
    await this.held.window.openFile(name);
    const isInMethod = async () => {
      await this.find('.tab.active').click();
      for (const key of ['ControlOrMeta+End', 'ArrowUp', 'ArrowUp']) await this.keyboard.press(key);
      await this.held.window.page.waitForTimeout(1000);
      return this.find('.breadcrumbs-control .codicon-symbol-method').isVisible();
    };
    if (!(await until(isInMethod, 60))) throw new Error(`The editor shows no outline of ${name}.`);
  }

  /** Places the cursor as `goTo` does, in the editor in front, whose text is given. */
  async place(text: string, marked: string): Promise<void> {
    const index = text.indexOf(marked.replace(/[‸«»]/g, ''));
    if (index < 0) throw new Error(`The text has no ${marked}`);
    const offset = index + marked.search(/[‸«]/);
    await this.keyboard.press('Control+g');
    await this.find('.quick-input-box input').fill(`::${offset + 1}`);
    await this.find(
      '.quick-input-list .monaco-list-row',
      `line ${text.slice(0, offset).split('\n').length}`,
    ).waitFor();
    await this.keyboard.press('Enter');
    await this.find('.quick-input-widget').waitFor({ state: 'hidden' });
    for (let left = marked.indexOf('»') - marked.indexOf('«') - 1; left > 0; left--)
      await this.keyboard.press('Shift+ArrowRight');
  }

  async rename(newName: string, how: 'apply' | 'preview' = 'apply'): Promise<void> {
    await this.keyboard.press('F2');
    await this.typeName(newName, how);
  }

  async typeName(newName: string, how: 'apply' | 'preview'): Promise<void> {
    await this.find('.rename-box input:focus').fill(newName);
    await this.keyboard.press(how === 'apply' ? 'Enter' : 'ControlOrMeta+Enter');
  }

  get preview(): Locator {
    return this.find('.bulk-edit-panel');
  }

  /** Waits for the sign that a refactoring is done, which may be one that the image warns of. */
  async acceptWarningsUntil(done: Locator): Promise<void> {
    const apply = this.preview.getByRole('button', { name: 'Apply' });
    await done.or(apply).first().waitFor();
    if (await done.isVisible()) return;
    await apply.click();
    await this.answer('?', 'Apply Anyway');
    await done.waitFor();
  }

  /** Chooses a code action, and answers its questions. */
  async refactor(title: string, ...answers: [prompt: string, answer: string][]): Promise<void> {
    await this.keyboard.press('Control+Shift+r');
    const rows = this.find('.action-widget .monaco-list-row.action');
    await rows.first().waitFor();
    for (let left = await rows.count(); left > 0; left--) {
      if (await rows.and(this.find('.focused', title)).isVisible()) break;
      await this.keyboard.press('ArrowDown');
    }
    await rows.and(this.find('.focused', title)).waitFor();
    await this.keyboard.press('Enter');
    for (const [prompt, answer] of answers) {
      await this.find('.quick-input-message', prompt).waitFor();
      await this.find('.quick-input-box input').fill(answer);
      await this.keyboard.press('Enter');
    }
  }
}
