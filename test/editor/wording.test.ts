import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { advice, BRIDGE_WORDINGS } from '../../src/common/advice';
import { briefly, forPerson } from '../../src/editor/wording';
import { createClient } from '../support/live';

const linesIn = (...folders: string[]) =>
  folders
    .flatMap((folder) =>
      readdirSync(join(import.meta.dirname, '../../src', folder), { recursive: true, withFileTypes: true }),
    )
    .filter((entry) => entry.isFile())
    .flatMap((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8').split('\n'));

test('no message from below the tools names a tool once it is worded for a person', () => {
  const names = createClient({ home: 'unused' })
    .registry.entries()
    .map(({ tool }) => tool.name)
    .filter((name) => name.includes('-'));
  const naming = new RegExp(`['\`].*\\b(${names.join('|')}|Pass (force|path))\\b`);
  const lines = [
    ...linesIn('image', 'operations', 'debug', 'smalltalk/PharoMcp-Bridge'),
    ...Object.values(advice).map((each) => `'${each}'`),
  ].filter((line) => naming.test(line) && !/^\s*(\/\/|\/?\*|"|I |import |export \*|\} from )/.test(line));
  expect(lines.length).toBeGreaterThan(2);
  expect(lines.map(forPerson).filter((line) => naming.test(line))).toEqual([]);
});

test.each(BRIDGE_WORDINGS)('the bridge still says%s', (words) => {
  expect(linesIn('smalltalk/PharoMcp-Bridge').some((line) => line.includes(words))).toBe(true);
});

test.each([
  ['One. Two! Three.', 'One. Two!'],
  ['The VM ended.\nIts last output:\na\nb', 'The VM ended.'],
  ['Saved /a/b.c/Shop.image.', 'Saved /a/b.c/Shop.image.'],
  ['First\rsecond', 'First'],
  [`Short. ${'Long '.repeat(60)}.`, 'Short.'],
  ['x'.repeat(1000), `${'x'.repeat(239)}…`],
  [
    'The image is not responding. A long primitive may yet finish; otherwise call restart-image, which keeps code changes.',
    'The image is not responding. A long primitive may yet finish; otherwise click Restart Image, which keeps code changes.',
  ],
])('a toast is brief: %#', (message, toast) => expect(briefly(message)).toBe(toast));

test("the person's own words are left alone", () => {
  expect(forPerson('Error: run-tests is my word')).toBe('Error: run-tests is my word');
  expect(forPerson('Error: no luck. Pass force to the door.')).toBe(
    'Error: no luck. Pass force to the door.',
  );
});
