import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TASKS } from '../../../src/editor/chat/question';
import { requestForAgent } from '../../../src/editor/chat/request-text';
import { defaultSession, hasCopilotSessions } from '../../../src/editor/chat/sessions';

test.each([
  ['1.114.0', {}, false, 'Local'],
  ['1.99.3', {}, false, 'Local'],
  ['1.139.1', { defaultToCopilotHarness: false }, true, 'Local'],
  ['1.139.1', { defaultToCopilotHarness: true }, true, 'Copilot'],
  ['1.139.1', { defaultToCopilotHarness: false, 'editor.preferCopilotHarness': true }, true, 'Copilot'],
  ['1.146.0', { defaultToCopilotHarness: false }, true, 'Local'],
  ['1.146.0', { defaultToCopilotHarness: false, 'editor.localAgent.enabled': false }, true, 'Copilot'],
  ['1.160.0-insider', {}, true, 'Copilot'],
])('the sessions of VS Code %s with %j', (version, settings: Record<string, unknown>, has, session) => {
  const host = { version, setting: (name: string) => settings[name] };
  expect([hasCopilotSessions(host), defaultSession(host)]).toEqual([has, session]);
});

test.each(TASKS)('the request to %s names a skill that we ship', (task) => {
  const { query, isPartialQuery } = requestForAgent(task, { className: 'Bag class', selector: 'new' });
  const skill = /^Use the (\S+) skill to .* the Pharo method `Bag class>>new`\.$/.exec(query)?.[1];
  expect(existsSync(join(import.meta.dirname, `../../../skills/${skill}/SKILL.md`))).toBe(true);
  expect(isPartialQuery).toBe(false);
});

test('code that is in no file is quoted, whatever it holds', () => {
  const code = {
    label: 'Untitled-1',
    language: 'smalltalk',
    text: "1. '```' size",
    selection: { start: 3, end: 13 },
  };
  expect(requestForAgent('fix', undefined, code).query).toMatch(
    /code below\..*\n````smalltalk\n'```' size\n````$/s,
  );
});

test('with no task or nothing to work on, the person finishes the request', () => {
  expect([
    requestForAgent('explain'),
    requestForAgent(),
    requestForAgent(undefined, { className: 'Bag' }),
  ]).toEqual(
    ['Use the pharo-explain skill to explain ', 'About Pharo: ', 'About the Pharo class `Bag`: '].map(
      (query) => ({ query, isPartialQuery: true }),
    ),
  );
});
