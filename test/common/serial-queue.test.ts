import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { SerialQueue } from '../../src/common/serial-queue';

test('a task waits for the one before, even if that fails', async () => {
  const turns = new SerialQueue();
  const events: string[] = [];
  const failing = turns.run(async () => {
    await nextTurn();
    events.push('first');
    throw new Error('No');
  });
  const second = turns.run(() => Promise.resolve(events.push('second')));
  await expect(failing).rejects.toThrow('No');
  await second;
  expect(events).toEqual(['first', 'second']);
});
