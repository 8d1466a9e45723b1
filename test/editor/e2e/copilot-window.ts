import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { copyImage, livePharo } from '../../support/pharo';
import { type Call, type ScriptedModel, startScriptedModel, type Turn } from '../../support/scripted-model';
import { openEditor } from '../harness';
import { packagedExtension, Window } from './window';

export interface CopilotWindow {
  window: Window;
  model: ScriptedModel;
  /** Lasts as long as the window. */
  folder: string;
}

/**
 * Opens the newest VS Code for the enclosing group of tests, with a clean profile, the packaged extension and a
 * scripted model. Where there is a Pharo, a copy of it is the configured one, and is not started.
 */
export function useCopilotWindow({
  settings = {},
  startsEmpty = false,
  copyName = 'Été project',
} = {}): CopilotWindow {
  const held = {} as CopilotWindow;
  const cleanups: (() => Promise<void>)[] = [];
  beforeAll(async () => {
    const folder = (held.folder = await mkdtemp(join(tmpdir(), 'pharo-mcp-copilot-')));
    cleanups.push(() => rm(folder, { recursive: true, force: true }));
    const model = (held.model = await startScriptedModel());
    cleanups.push(() => model.close());
    const copy = livePharo && (await copyImage(copyName));
    if (copy) cleanups.push(() => copy.remove());
    const editor = await openEditor({
      version: 'newest',
      vsix: await packagedExtension(),
      workspace: startsEmpty ? await mkdtemp(join(folder, 'empty-')) : undefined,
      modelUrl: model.baseUrl,
      env: { PHARO_MCP_VM: copy?.vm, PHARO_MCP_IMAGE: copy?.image, PHARO_MCP_HOME: join(folder, 'Été home') },
      viewport: { width: 1600, height: 1000 },
      settings: { 'window.autoDetectColorScheme': true, ...settings },
    });
    cleanups.push(() => editor.close());
    held.window = new Window(editor);
    editor.page.setDefaultTimeout(120_000);
  });
  afterEach(async ({ task }) => {
    if (task.result?.state !== 'fail') return;
    await held.window.photograph(`failed ${task.name.slice(0, 30)}`);
    const logs = join(held.window.editor.profile.userData, 'logs');
    for (const name of await readdir(logs, { recursive: true })) {
      if (/pharo[^/]*\.log$/i.test(name))
        console.error(`${name}:\n${await readFile(join(logs, name), 'utf8')}`);
    }
  });
  afterAll(async () => {
    for (const cleanup of cleanups.reverse()) await cleanup();
  });
  return held;
}

/** Runs a turn in which the model makes these calls. Tools go by our own names. */
export type Agent = (calls: [tool: string, input: object][]) => Promise<Turn>;

export const prefixed = (prefix: string, calls: Parameters<Agent>[0]): Call[] =>
  calls.map(([tool, input]) => [prefix + tool, input]);

/** The agent starts an image, evaluates, and calls a tool that is then defined in the panel under that name. */
export async function expectMainJob(window: Window, agent: Agent, tool: string): Promise<void> {
  const first = await agent([
    ['start-image', {}],
    ['evaluate', { expression: 'fromAgent := 6 * 7' }],
  ]);
  expect(first.results[0]).toMatch(/^(Started|Already connected to) .*\.image \(Pharo \d+/);
  expect(first.results[1]).toMatch(/^42\b/);
  await expect.poll(() => window.status.innerText()).toMatch(/Pharo \d+/);

  await window.openPanel();
  const defined = await window.evaluate(`McpServer default addTool: (McpTool
	name: '${tool}'
	description: 'Answer the factorial of a number'
	inputSchema: (McpSchema object: { 'n' -> McpSchema integer } required: #( 'n' ))
	handler: [ :args | McpToolResult successText: (args at: 'n') factorial printString ]).
fromAgent + 1`);
  expect(await defined.locator('.value, .error').innerText()).toBe('43');
  await window.row('Tools', tool).waitFor();
  expect((await agent([[tool, { n: 12 }]])).results).toEqual(['479001600']);
  await window.row('Recent Calls', tool).waitFor();
}

/** The agent reads the sample project, the sidebar logs that, and its switch takes the tool away and back. */
export async function expectSidebarToApply(window: Window, agent: Agent): Promise<void> {
  const check = async () => (await agent([['check-code', { source: '3 + )' }]])).results[0];
  const { results } = await agent([['describe-class', { className: 'LifeBoard' }]]);
  expect(results[0]).toMatch(/^From the workspace's files.*one generation of the Game of Life/s);
  await window.row('Recent Calls', 'describe-class').waitFor();

  await window.switchTool('check-code', 'Off');
  // A client lists the tools again a moment after it is told that they changed.
  await expect.poll(check).toMatch(/^no tool .*check-code$/);
  await window.switchTool('check-code', 'On');
  await expect.poll(check).toContain('closes nothing');
}
