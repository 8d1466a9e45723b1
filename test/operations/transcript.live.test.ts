import { describe, expect, test } from 'vitest';
import { followTranscript, type TranscriptBatch } from '../../src/operations';
import { createClient } from '../support/live';
import { livePharo } from '../support/pharo';
import { useImage } from '../support/shared-image';

const WHO = { who: 'test' };

describe.skipIf(!livePharo)('following the Transcript', () => {
  const live = useImage();

  async function follow(client = live.image) {
    const batches: TranscriptBatch[] = [];
    client.onDidWriteTranscript((batch) => batches.push(batch));
    await followTranscript(client, true, WHO);
    return { batches, text: () => batches.map(({ text }) => text).join('') };
  }

  test("brings once what requests and the image's own processes write, before and after a save", async () => {
    await followTranscript(live.image, true, WHO);
    const { text } = await follow();
    await live.print("Transcript show: 'é😀'; cr; print: 3 @ 4. 1");
    await live.call('save-image');
    await live.print("PharoMcpCurrentJob spawn: 'sample' at: 40 do: [ 42 traceCr ]. 1");
    await expect.poll(text).toMatch(/^é😀\r\(3@4\).*42\r$/s);
  });

  test('bounds each batch, and counts all that it leaves out', async () => {
    const { batches } = await follow();
    await live.print('30 timesRepeat: [ Transcript show: (String new: 100000 withAll: $x) ]. 1');
    const total = () => batches.reduce((sum, { text, dropped }) => sum + text.length + dropped, 0);
    await expect.poll(total).toBe(3_000_000);
    expect(Math.max(...batches.map(({ text }) => text.length))).toBe(50_000);
  });

  test('sends nothing to a client that stopped, and forgets one that left', async () => {
    const mine = await follow();
    await followTranscript(live.image, false, WHO);
    const { image } = createClient(live.copy);
    await image.launch(live.copy);
    const theirs = await follow(image);
    await live.print("Transcript show: 'theirs'. 1");
    await expect.poll(theirs.text).toBe('theirs');
    await image.dispose();
    await expect.poll(() => live.print('PharoMcpTranscriptFeed open size')).toBe('0');
    expect(mine.text()).toBe('');
  });
});
