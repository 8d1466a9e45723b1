import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Turns } from '../../src/common/turns';

test('a task waits for the one before, even if that fails', async () => {
  const turns = new Turns();
  const events: string[] = [];
  const failing = turns.take(async () => {
    await nextTurn();
    events.push('first');
    throw new Error('No');
  });
  const second = turns.take(() => Promise.resolve(events.push('second')));
  await expect(failing).rejects.toThrow('No');
  await second;
  expect(events).toEqual(['first', 'second']);
});
