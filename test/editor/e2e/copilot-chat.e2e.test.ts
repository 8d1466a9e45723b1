import { beforeAll, describe, expect, test, vi } from 'vitest';
import { livePharo } from '../../support/pharo';
import { promptText, toolNames } from '../../support/scripted-model';
import { canOpenEditor } from '../harness';
import { useChat } from './copilot-chat';
import { type Agent, expectMainJob, expectSidebarToApply, useCopilotWindow } from './copilot-window';

describe.skipIf(!canOpenEditor('newest'))('the real Copilot Chat, in a Local session', () => {
  const held = useCopilotWindow();
  const { at, chat, input, send, finish, agent, confirmations } = useChat(held);
  beforeAll(() => held.window.openSidebar());

  test('the first message has our tools, instructions and skills, and reading asks nothing', async () => {
    const { requests, results } = await agent([['system-info', {}]]);
    expect(results[0]).toContain('start-image');
    expect(confirmations()).toBe(0);
    expect(toolNames(requests[0])).toEqual(
      expect.arrayContaining(['mcp_pharo_evaluate', 'mcp_pharo_start-image']),
    );
    const prompt = promptText(requests[0]);
    expect(prompt).toContain('forToolsWithPrefix="mcp_pharo"');
    expect(prompt).toContain('smalltalk.instructions.md');

    const filePath = /<file>(.*pharo-workflow.SKILL\.md)<\/file>/.exec(prompt)?.[1];
    const turn = held.model.script([['read_file', { filePath, startLine: 1, endLine: 100 }]]);
    await send('Read the skill');
    expect((await finish(turn)).results[0]).toContain('compile-methods');
  });

  test("the sidebar's call log and switches apply", () => expectSidebarToApply(held.window, agent));

  test("the editor's commands name a skill, and hand over the method and the selection", async () => {
    const { window, model } = held;
    await window.openFile('LifeRule.class.st');
    await at('.editor-instance .view-line').filter({ hasText: '^' }).first().click({ clickCount: 3 });
    const turn = model.script([]);
    await window.editor.runCommand('Pharo: Review in Chat');
    const prompt = promptText((await finish(turn)).requests[0]);
    expect(prompt).toMatch(/Use the pharo-review skill to review the Pharo method `LifeRule( class)?>>\w+/);
    expect(prompt).toMatch(/<attachment [^>]*LifeRule\.class\.st/);
    await window.photograph('copilot-chat-review');

    await window.editor.runCommand('Pharo: Ask Chat…');
    await input()
      .getByText(/^About.the.Pharo.method/)
      .waitFor();
    await window.editor.runCommand('View: Close All Editors');
  });

  test('the diagnosis finds the tools in VS Code and through the relay', async () => {
    const report = await held.window.diagnose('Chat registration', 'Works');
    expect(report).toMatch(/Local sessions\. VS Code connected.*relay .* reached.*Chat can use Scripted/s);
    await held.window.photograph('diagnosis-local');
    await held.window.editor.runCommand('View: Close All Editors');
  });

  test.skipIf(livePharo)('with no Pharo, start-image asks first, and says how to get one', async () => {
    expect((await agent([['start-image', {}]])).results[0]).toMatch(/download/);
    expect(confirmations()).toBe(1);
  });

  test.skipIf(!livePharo)(
    'the agent starts an image, evaluates, and calls a tool from the panel',
    async () => {
      expect(await held.window.status.innerText()).toContain('no image');
      const asked: number[] = [];
      const counting: Agent = (calls) => agent(calls).finally(() => asked.push(confirmations()));
      await expectMainJob(held.window, counting, 'factorial');
      expect(asked).toEqual([2, 1]);
      await held.window.photograph('copilot-chat-main-job');
    },
  );

  test('@pharo still answers, and what allowing means is seen before the code', async () => {
    const turn = held.model.script([['evaluate', { expression: 'a := 1.\nb := 2.\na + b' }]]);
    await send('@pharo Add them');
    const warning = chat().getByText('allows every tool of @pharo').last();
    await warning.waitFor();
    await held.window.photograph('copilot-chat-confirmation');
    // VS Code shows the top of this box, and fades its last 24 pixels.
    const [box, text] = await Promise.all([
      chat().locator('.message-wrapper').last().boundingBox(),
      warning.boundingBox(),
    ]);
    expect(text && box && box.y + box.height - (text.y + text.height)).toBeGreaterThan(24);
    expect((await finish(turn)).results[0]).toMatch(livePharo ? /^3\b/ : /start-image/);
  });
});

describe.skipIf(!canOpenEditor('newest') || !livePharo)('the real Copilot Chat, on a first run', () => {
  const held = useCopilotWindow({ startsEmpty: true });
  const { at, chat, finish } = useChat(held);

  // This request is what first offers the server, so its tools change while VS Code starts it.
  test("in an empty folder, the walkthrough's request has our tools and skills", async () => {
    const { window, model } = held;
    // VS Code lists no extension's walkthrough in the run that enabled Copilot Chat, and later only after a moment.
    await window.reload();
    await window.page.locator('.monaco-workbench .statusbar-item').first().waitFor();
    await vi.waitFor(
      async () => {
        await window.editor.runCommand('Welcome: Open Walkthrough...');
        await at('.quick-input-list').getByText('Get Started with Pharo').click({ timeout: 4000 });
      },
      { timeout: 60_000 },
    );
    const step = at('.getting-started-step[data-step-id$="#chat"]');
    await step.locator('.step-title').click();
    await chat().getByRole('button', { name: 'Models, Scripted' }).waitFor();
    expect(await window.status.count()).toBe(0);
    const first = model.script([['mcp_pharo_system-info', {}]]);
    await step.getByText('Explain the Class Bag', { exact: true }).click();
    const { requests, results } = await finish(first);
    await step.locator('.codicon.complete').waitFor();
    expect(results[0]).toContain('start-image');
    expect(promptText(requests[0])).toMatch(/<name>pharo-explain<.*to explain the Pharo class `Bag`/s);
  });
});
