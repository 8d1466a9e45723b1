import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { type Asked, type Attachment, buildQuestion } from '../../../src/editor/chat/question';
import { Supervisor } from '../../../src/image/supervisor';
import { createCodeIndex } from '../../../src/operations';

const examples = resolve(import.meta.dirname, '../../../examples');
const image = new Supervisor({ smalltalkDir: '', home: tmpdir(), howToConnect: 'Connect.' });
const code = createCodeIndex(image, [examples]);
afterAll(() => code.dispose());

const build = (asked: Partial<Asked>) =>
  buildQuestion({ image, code }, { prompt: '', attachments: [], ...asked });

function cursorAt(word: string, lineEnd = '\n'): Attachment {
  const path = resolve(examples, 'src/Life/LifeRule.class.st');
  const text = readFileSync(path, 'utf8').replace(/\r?\n/g, lineEnd);
  const start = text.indexOf(word);
  return {
    label: 'it',
    uri: pathToFileURL(path).href,
    language: 'tonel',
    text,
    selection: { start, end: start },
  };
}

test.each(['explain', 'test', 'fix', 'review'] as const)(
  '/%s embeds the code of a class or a method',
  async (task) => {
    for (const prompt of ['LifeRule', 'LifeRule>>isBornWith:']) {
      expect((await build({ task, prompt }))?.text).toContain('^ births includes: aCount');
    }
  },
);

test.each(['\n', '\r\n'])('the cursor picks a method or the class, with line ends %j', async (lineEnd) => {
  const subjectAt = async (word: string) =>
    (await build({ task: 'explain', attachments: [cursorAt(word, lineEnd)] }))?.subject;
  expect(await subjectAt('self births: #( 3 )')).toEqual({ className: 'LifeRule class', selector: 'conway' });
  expect(await subjectAt('#instVars')).toEqual({ className: 'LifeRule' });
});

test('a name in the words beats the cursor, and the words are kept', async () => {
  const question = await build({
    task: 'review',
    prompt: 'Is LifeBoard fast?',
    attachments: [cursorAt('conway')],
  });
  expect(question?.subject).toEqual({ className: 'LifeBoard' });
  expect(question?.text).not.toContain('The user shows you');
  expect(question?.text).toMatch(/The user says: Is LifeBoard fast\?$/);
});

test('/fix on a test class is about its failing test', async () => {
  expect((await build({ task: 'fix', prompt: 'LifeRuleTest' }))?.text).toMatch(
    /^A test of LifeRuleTest fails/,
  );
});

test('with nothing to work on it takes the last subject, or answers nothing', async () => {
  const earlierSubject = { className: 'LifeRule' };
  expect((await build({ task: 'test', earlierSubject }))?.subject).toEqual(earlierSubject);
  expect(await build({ task: 'test' })).toBeUndefined();
});

test('a misspelt class is an error, and a long attachment is cut', async () => {
  await expect(build({ task: 'explain', prompt: 'LifeRul' })).rejects.toThrow('Did you mean LifeRule');
  const attachments = [{ label: 'log', language: 'text', text: 'x'.repeat(100_000) }];
  expect((await build({ prompt: 'Why?', attachments }))?.text).toContain('[Cut at 24,000 bytes.]');
});
