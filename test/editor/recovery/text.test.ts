import { expect, test } from 'vitest';
import { changesAsText, noticeText } from '../../../src/editor/recovery/text';
import { briefly } from '../../../src/editor/wording';
import type { Change } from '../../../src/operations';

const method = { className: 'Shop', selector: 'total', protocol: 'sums', source: 'total\r\t^ 1' };
const change: Change = { kind: 'method', before: null, after: method, who: 'A "client"', time: 0 };

test('a new method is on the right side of the review alone', () => {
  const heading = '"Shop>>total, by A ""client"""\n';
  expect(changesAsText([change], 'before')).toBe(`${heading}\n`);
  expect(changesAsText([change], 'after')).toBe(`${heading}"protocol: sums"\ntotal\n\t^ 1\n`);
});

test('a person is offered unsaved changes without the name of a tool', () => {
  expect(noticeText({ kind: 'unsavedChanges', count: 1 })).toBe(
    'Earlier runs of this image left 1 code change unsaved.',
  );
});

test('the toast after a restart says that a change did not come back', () => {
  const replay = {
    applied: [change, change],
    left: [{ set: { kind: 'changeSet' as const, id: 3, changes: [change] }, reason: 'No.' }],
    restored: [],
    missing: [],
    abandoned: [],
    damaged: 0,
    isJournaled: true,
  };
  const text = noticeText({ kind: 'restarted', replay });
  expect(briefly(text)).toBe(
    'The image was started again from its last save. 2 code changes came back, and 1 did not.',
  );
  expect(text).toContain('Shop>>total (No.)');
});
