import { beforeAll } from 'vitest';
import type { Turn } from '../../support/scripted-model';
import { type Agent, type CopilotWindow, prefixed } from './copilot-window';

/** Opens the Chat view with the scripted model, for the enclosing group of tests. */
export function useChat(held: CopilotWindow) {
  const at = (selector: string) => held.window.page.locator(selector);
  const chat = () => at('.auxiliarybar .interactive-session');
  const input = () => chat().locator('.interactive-input-editor .view-lines');
  const allow = () =>
    chat()
      .getByRole('button', { name: /^Allow/ })
      .first();
  let confirmations = 0;

  beforeAll(async () => {
    // VS Code reads the file of models when they are first managed.
    await held.window.editor.runCommand('Chat: Manage Language Models');
    await at('.models-widget').getByText('Scripted').waitFor();
    await held.window.page.getByRole('button', { name: /^Close Modal Editor/ }).click();
    await held.window.editor.runCommand('Chat: Open Chat');
    await chat().getByRole('button', { name: 'Models, Scripted' }).waitFor();
  });

  async function send(message: string): Promise<void> {
    const { keyboard } = held.window.page;
    await input().click();
    await keyboard.press('ControlOrMeta+a');
    await keyboard.insertText(message);
    await keyboard.press('Enter');
  }

  /** Allows each call that asks, until the model's last words. */
  async function finish(turn: Turn): Promise<Turn> {
    const done = chat().locator('.chat-most-recent-response:not(.chat-response-loading)', {
      hasText: turn.reply,
    });
    for (confirmations = 0; ; confirmations++) {
      await allow().or(done).first().waitFor();
      if (await done.isVisible()) return turn;
      const button = await allow().elementHandle();
      await button?.click();
      await button?.waitForElementState('hidden');
    }
  }

  const agent: Agent = async (calls) => {
    const turn = held.model.script(prefixed('mcp_pharo_', calls));
    await send('Do some Pharo work');
    return finish(turn);
  };

  return { at, chat, input, send, finish, agent, confirmations: () => confirmations };
}
