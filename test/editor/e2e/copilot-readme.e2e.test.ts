// Does what the README says, as a new user would. `npm run pictures` takes the README's pictures from this.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { livePharo } from '../../support/pharo';
import { canOpenEditor, projectRoot } from '../harness';
import { useChat } from './copilot-chat';
import { prefixed, useCopilotWindow } from './copilot-window';

const readme = await readFile(join(projectRoot, 'README.md'), 'utf8');

const RIGHT = 'self births: #( 3 ) survivals: #( 2 3 )';
const WRONG = 'self births: #( 3 ) survivals: #( 3 )';
const REPLY =
  '`LifeRule class>>conway` let a cell survive only with three neighbours, but two are enough. ' +
  'I mended it in the image, and the file has the change. All tests pass.';

describe.skipIf(!canOpenEditor('newest') || !livePharo)('a new user who follows the README', () => {
  const held = useCopilotWindow({
    copyName: 'pharo',
    settings: {
      'editor.minimap.enabled': false,
      'editor.wordWrap': 'on',
      'chat.agent.thinking.collapsedTools': 'off',
    },
  });
  const { at, chat, send, finish } = useChat(held);

  /** Gives chat more room, and unfolds its steps. */
  async function pose(): Promise<void> {
    const { mouse } = held.window.page;
    const { x = 0, y = 0, height = 0 } = (await at('.part.auxiliarybar').boundingBox()) ?? {};
    await mouse.move(x - 2, y + height / 2);
    await mouse.down();
    await mouse.move(900, y + height / 2, { steps: 4 });
    await mouse.up();
    const folded = chat()
      .locator('[aria-expanded="false"], details:not([open]) summary')
      .filter({ hasText: /^Completed/ });
    const tip = chat().getByRole('button', { name: /^Dismiss/ });
    for (const each of [folded, tip]) if (await each.first().isVisible()) await each.first().click();
    await mouse.move(700, 5);
  }

  test('has the agent load the project, run its tests and mend the file', async () => {
    const { window, model } = held;
    const file = join(window.editor.profile.workspace, 'src/Life/LifeRule.class.st');
    const sound = await readFile(file, 'utf8');
    await writeFile(file, sound.replace(RIGHT, WRONG));
    await window.page.setViewportSize({ width: 1400, height: 860 });
    await window.openFile('LifeRule.class.st');
    await window.openSidebar();

    const methods = [{ className: 'LifeRule class', source: `conway\n\n\t^ ${RIGHT}` }];
    const calls = prefixed('mcp_pharo_', [
      ['start-image', {}],
      ['load-project', {}],
      ['run-tests', { package: 'Life' }],
      ['method-source', { className: 'LifeRule class', selector: 'conway' }],
      ['compile-methods', { methods, runTests: true }],
    ]);
    const turn = model.script(calls, REPLY);
    await send(/^ *> (.*)$/m.exec(readme)?.[1] ?? '');
    const { results } = await finish({ ...turn, reply: 'All tests pass.' });

    expect(results[2]).toContain('FAILED LifeBoardTest>>testBlinkerHasPeriodTwo');
    expect(results[3]).toContain(WRONG);
    expect(results[4]).toMatch(/(\d+) tests: \1 passed/);
    await expect.poll(() => readFile(file, 'utf8')).toBe(sound);
    await at('.editor-instance .view-line')
      .filter({ hasText: /survivals:.#\(.2.3.\)/ })
      .waitFor();
    await window.photograph('readme-chat', pose);
  });

  test("adds the README's tool in the panel, and chat calls it", async () => {
    const { window, model } = held;
    await window.openPanel();
    await window.evaluate(/```smalltalk\n(.*?)\n```/s.exec(readme)?.[1] ?? '');
    await window.row('Tools', 'count-classes').waitFor();
    const turn = model.script([['mcp_pharo_count-classes', {}]]);
    await send('How many classes are there?');
    expect(Number((await finish(turn)).results[0])).toBeGreaterThan(1000);
  });
});
