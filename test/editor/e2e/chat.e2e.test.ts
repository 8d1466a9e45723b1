import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { canOpenEditor, openEditor } from '../harness';
import { canRunLive, useLiveWindow } from './live-window';
import { withScriptedChat, Window } from './window';

type Reply = string | [tool: string, input: object] | { error: string };

const BUGGY = `Class {
	#name : 'Tally',
	#superclass : 'Object',
	#package : 'Tally'
}

{ #category : 'computing' }
Tally >> double: aNumber [

	^ aNumber + 2
]
`;

describe.skipIf(!canRunLive)('chat and first run, from a workspace with no Smalltalk', () => {
  let folder: string;
  let window: Window;
  const at = (selector: string) => window.page.locator(selector);
  const response = () => at('.interactive-session .chat-most-recent-response');
  const tick = (step: string) => at(`.getting-started-step[data-step-id$="#${step}"] .codicon.complete`);
  const sent = async () =>
    JSON.parse(await readFile(join(folder, 'sent.json'), 'utf8')) as { messages: string[]; tools: string[] };
  const lastSent = async () => (await sent()).messages.at(-1);
  const script = (...replies: Reply[]) => writeFile(join(folder, 'replies.json'), JSON.stringify(replies));

  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), 'pharo-mcp-chat-'));
    await mkdir(join(folder, 'project'));
    await writeFile(join(folder, 'project/AGENTS.md'), 'Answer in Esperanto.');
  });
  afterAll(() => rm(folder, { recursive: true, force: true }));
  const held = useLiveWindow(
    () => ({
      workspace: join(folder, 'project'),
      ...withScriptedChat,
      env: { SCRIPTED_CHAT_FOLDER: folder },
      viewport: { width: 1600, height: 900 },
      settings: { 'window.menuStyle': 'custom' },
    }),
    'Chat',
  );
  beforeAll(() => void (window = held.window));

  async function ask(query: string, ...replies: Reply[]): Promise<void> {
    await script(...replies);
    await window.editor.runCommand('Ask Scripted Chat');
    await at('.quick-input-title').getByText('Script').waitFor();
    await at('.quick-input-box input').fill(`@pharo ${query}`);
    await window.page.keyboard.press('Enter');
  }

  async function answered(text: string): Promise<void> {
    await response().and(at(':not(.chat-response-loading)')).filter({ hasText: text }).waitFor();
  }

  /** The button itself allows the rest of the session. */
  async function allowOnce(): Promise<void> {
    await response().locator('.monaco-dropdown-button').click();
    await window.page.getByRole('menuitem', { name: 'Allow Once' }).click({ delay: 200 });
  }

  test('agent mode has no Pharo tools, but @pharo has, and says how to connect', async () => {
    expect((await window.chat([['system-info', {}]])).reply).toBe('Answers: no tool system-info');
    await ask('Which Pharo is this?', ['system-info', {}], 'No image is connected yet.');
    await answered('Connect an Image to Run Code');
    expect(await lastSent()).toContain('Pharo sidebar');
    // What VS Code attaches by itself is not code to work on.
    const { messages } = await sent();
    expect(messages[0]).toContain('from AGENTS.md:\n\nAnswer in Esperanto.');
    expect(messages[1]).toBe('Which Pharo is this?');
    await ask('/review');
    await answered('Name a class or method');
  });

  test('the diagnosis names the missing image, and checks the rest', async () => {
    const report = await window.diagnose('Bridge', 'Fails');
    expect(report).toContain('Needs attention: Bridge.');
    expect(report).toMatch(/runs, and is Pharo.*VS Code connected to the server/s);
    await window.photograph('diagnosis');
    await window.editor.runCommand('View: Close All Editors');
  });

  test('the walkthrough ticks off each step once it has happened', async () => {
    await window.editor.runCommand('Pharo: Get Started');
    await tick('chat').waitFor();
    expect(await at('.getting-started-step .codicon.complete').count()).toBe(1);
    await at('.getting-started-step').getByText('launch an image').click();
    await window.pick('configured');
    await tick('connect').waitFor();
    for (const [step, button] of [
      ['evaluate', 'Open the Example'],
      ['tool', 'Open the Tool Example'],
    ] as const) {
      const row = at(`.getting-started-step[data-step-id$="#${step}"]`);
      if (!(await row.getAttribute('class'))?.includes('expanded')) await row.locator('.step-title').click();
      await row.getByText(button, { exact: true }).click();
      await at('.editor-group-container.active .view-lines')
        .getByText(step === 'tool' ? 'McpServer' : 'squared')
        .waitFor();
      expect(await tick(step).count()).toBe(0);
      await window.page.keyboard.press('ControlOrMeta+Enter');
      await tick(step).waitFor();
      await window.editor.runCommand('View: Revert and Close Editor');
      if (step === 'evaluate') await window.photograph('walkthrough');
    }
    await window.editor.runCommand('View: Close All Editors');
  });

  test('a read-only tool runs at once, and any other only if the person allows it', async () => {
    const read: Reply = ['method-source', { className: 'Point', selector: 'x' }];
    await ask('Set a variable', read, ['evaluate', { expression: 'chosen := 6 * 7' }], 'It is set.');
    await response().getByText('Run evaluate in Pharo?').waitFor();
    expect(await lastSent()).toContain('^ x');
    await window.photograph('confirmation');
    await allowOnce();
    await answered('It is set.');
    expect(await lastSent()).toMatch(/^Result: 42/);

    await ask('Change it', ['evaluate', { expression: 'chosen := 0' }], 'Left alone.');
    await response().getByText('Skip', { exact: true }).click();
    await answered('Left alone.');
    await ask('Read it', ['evaluate', { expression: 'chosen' }], 'Still the same.');
    await allowOnce();
    await answered('Still the same.');
    const { messages, tools } = await sent();
    expect(messages.at(-1)).toMatch(/^Result: 42/);
    expect(messages).toEqual(expect.arrayContaining(['Set a variable', 'It is set.']));
    expect(tools).toContain('count-classes');
  });

  test('cancelling stops the work in the image', async () => {
    await window.openSidebar();
    await ask('Loop', ['evaluate', { expression: '[ true ] whileTrue', timeoutSeconds: 280 }]);
    await allowOnce();
    await window.row('Recent Calls', 'evaluate').locator('.codicon-loading').waitFor();
    // While the input holds the next "@pharo", VS Code shows Send in the place of Cancel.
    await at('.interactive-input-editor .view-lines').click();
    for (const key of ['ControlOrMeta+a', 'Delete']) await window.page.keyboard.press(key);
    await at('.interactive-session')
      .getByRole('button', { name: /^Cancel/ })
      .last()
      .click();
    await window.row('Recent Calls', 'evaluate').locator('.codicon-loading').waitFor({ state: 'detached' });
  });

  test('a tool that is switched off is not offered, and a refusal by the model is explained', async () => {
    await window.switchTool('count-classes', 'Off');
    await ask('Count', ['count-classes', {}], { error: 'Out of quota' });
    await answered('Out of quota');
    expect((await sent()).tools).not.toContain('count-classes');
    expect(await lastSent()).toContain('no tool "count-classes" on offer');
  });

  test('the editor menu hands over the method at the cursor, and citations open files and image code', async () => {
    await mkdir(join(folder, 'project', 'Tally'));
    await writeFile(join(folder, 'project', 'Tally', 'Tally.class.st'), BUGGY);
    await ask('Load it', ['import-package', { package: 'Tally' }], 'Loaded.');
    await allowOnce();
    await answered('Loaded.');
    expect(await lastSent()).not.toContain('failed');
    await window.page
      .locator('.auxiliarybar')
      .getByRole('button', { name: /^New Chat/ })
      .first()
      .click();
    await window.editor.runCommand('View: Show Explorer');
    await at('.explorer-folders-view').getByText('Tally', { exact: true }).click();
    await at('.explorer-folders-view').getByText('Tally.class.st').click();
    await script(
      ['method-source', { className: 'SmallInteger', selector: '+' }],
      '`Tally>>double:` sends `SmallInteger>>+`, so it adds two instead of doubling. Write:\n\n' +
        '```smalltalk\ndouble: aNumber\n\t^ aNumber * 2\n```\n\nThere is no `TallyTest` yet.',
    );
    await at('.editor-instance .view-line')
      .filter({ hasText: '+' })
      .click({ button: 'right', position: { x: 60, y: 5 } });
    await window.page.getByRole('menuitem', { name: 'Ask Chat', exact: true }).hover();
    await window.page.getByRole('menuitem', { name: 'Review in Chat' }).click({ delay: 200 });
    await answered('yet.');
    expect((await sent()).messages[1]).toMatch(/^Review the Pharo method Tally>>double:.*aNumber \+ 2/s);
    const links = response().locator('a[data-href^="command:pharoMcp.openCited"]');
    expect(await links.allInnerTexts()).toEqual(['Tally>>double:', 'SmallInteger>>+']);
    await window.photograph('review');
    await links.last().click();
    await at('.editor-instance[data-mode-id] .view-lines').getByText('primitive:').waitFor();
    await links.first().click();
    await at('.tab.active').getByText('Tally.class.st').waitFor();
    await at('.statusbar')
      .getByText(/^Ln 8,/)
      .waitFor();
  });

  test('the selection goes with a question, and a wrong name is an error with the nearest', async () => {
    await at('.editor-instance .view-line').filter({ hasText: '+' }).click({ clickCount: 3 });
    await ask('What is this?', 'An addition.');
    await answered('An addition.');
    expect(await lastSent()).toMatch(
      /selected this in Tally.Tally.class.st:\s+```tonel\s+\^ aNumber \+ 2\s+```/,
    );
    await ask('/explain OrderedColection');
    await answered('Did you mean OrderedCollection');
  });

  test('the browser hands over a class', async () => {
    await window.editor.runCommand('Pharo Code: Focus on Browser View');
    const rows = at('.sidebar .pane')
      .filter({ has: at('.pane-header').getByText('Browser') })
      .locator('.monaco-list-row');
    await rows.filter({ hasText: 'Tally' }).first().click();
    await script('Tests would go in TallyTest.');
    await rows.filter({ hasText: 'Tally' }).nth(1).click({ button: 'right' });
    await window.page.getByRole('menuitem', { name: 'Ask Chat', exact: true }).hover();
    await window.page.getByRole('menuitem', { name: 'Write Tests in Chat' }).click({ delay: 200 });
    await answered('would go in');
    expect(await lastSent()).toMatch(/^Write SUnit tests for the Pharo class Tally\./);
  });

  test('the diagnosis passes and shows no token, and with no model says what is needed', async () => {
    const report = await window.diagnose('Bridge', 'Works');
    expect(report).toContain('Everything works.');
    await window.editor.runCommand('Pharo: Copy MCP Configuration for Another Client…');
    await window.pick('TOML');
    const copied = () => window.page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(copied).toContain('Bearer');
    expect(report).not.toContain(/Bearer ([^"]+)/.exec(await copied())?.[1]);

    await window.editor.runCommand('Remove Scripted Model');
    expect(await window.diagnose('Language model', 'Warning')).toContain('Sign in to GitHub Copilot');
    await window.editor.runCommand('Pharo: Explain in Chat');
    await at('.notification-toast').getByText('Chat needs a language model').waitFor();
    await ask('Anyone there?');
    await answered('Language model unavailable');
    await window.photograph('no-model');
  });
});

test.skipIf(!canOpenEditor())(
  'a setting gives agent mode the tools in a workspace with no Smalltalk',
  async () => {
    const workspace = await mkdtemp(join(tmpdir(), 'pharo-mcp-unrelated-'));
    onTestFinished(() => rm(workspace, { recursive: true, force: true }));
    const settings = { 'pharoMcp.chat.everywhere': true };
    const editor = await openEditor({ workspace, ...withScriptedChat, settings });
    onTestFinished(() => editor.close());
    expect((await new Window(editor).chat([['system-info', {}]])).reply).toContain('Pharo sidebar');
  },
);
