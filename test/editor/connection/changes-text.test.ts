import { expect, test } from 'vitest';
import { changesAsText, newsForPerson } from '../../../src/editor/connection/changes-text';
import { briefly } from '../../../src/editor/wording';
import { describeOffer, describeReplay } from '../../../src/image/recovery';
import type { Change } from '../../../src/operations';
import { temporaryFolder, writeFiles } from '../../support/folders';

const method = { className: 'Shop', selector: 'total', protocol: 'sums', source: 'total\r\t^ 1' };
const change: Change = { kind: 'method', before: null, after: method, who: 'A "client"', time: 0 };

test('a new method is on the right side of the review alone', () => {
  const heading = '"Shop>>total, by A ""client"""\n';
  expect(changesAsText([change], 'before')).toBe(`${heading}\n`);
  expect(changesAsText([change], 'after')).toBe(`${heading}"protocol: sums"\ntotal\n\t^ 1\n`);
});

test("the supervisor's offer is known as one, and other news is left alone", async () => {
  const home = await temporaryFolder();
  const imagePath = `${home}/Shop.image`;
  const lines = [{ format: 1, imagePath, save: 'a' }, change].map((line) => `${JSON.stringify(line)}\n`);
  await writeFiles(home, { 'journals/old.jsonl': lines.join(''), 'Shop.image': '' });
  const offer = await describeOffer(home, { imagePath, pharoVersion: '12', headless: true, warnings: [] });
  expect(newsForPerson(offer!)).toEqual({
    text: 'Earlier runs of this image left 1 code change unsaved.',
    isOffer: true,
  });
  expect(newsForPerson('It came back. All of it.')).toEqual({
    text: 'It came back. All of it.',
    isOffer: false,
  });
});

test('the toast after a restart says that a change did not come back', () => {
  const journal = { damaged: 0 } as Parameters<typeof describeReplay>[0];
  const replay = { applied: [change, change], left: [{ change, reason: 'No.' }], isJournaled: true };
  const { text } = newsForPerson(`It was started again. ${describeReplay(journal, replay)}`);
  expect(briefly(text)).toBe('It was started again. 2 code changes came back, and 1 did not.');
  expect(text).toContain('Shop>>total (No.)');
});
