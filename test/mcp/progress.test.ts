import type { ProgressNotification } from '@modelcontextprotocol/sdk/types.js';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { type Exchange, HANDLERS } from '../../src/mcp/handlers';
import { HEARTBEAT_MILLISECONDS, ProgressSender } from '../../src/mcp/progress';
import { ToolRegistry } from '../../src/tools/registry';
import { sampleTool } from '../support/tools';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const beats = (count: number) => vi.advanceTimersByTimeAsync(count * HEARTBEAT_MILLISECONDS);

function listener() {
  const sent: ProgressNotification['params'][] = [];
  return { sent, notify: ({ params }: ProgressNotification) => void sent.push(params) };
}

test("heartbeats fill the silences, and leave the work's own numbers and words as they are", async () => {
  const { sent, notify } = listener();
  const sender = new ProgressSender(7, notify);
  await beats(1.5);
  sender.report({ done: 1, total: 3, message: 'One' });
  await beats(1.9);
  sender.report({ done: 2, total: 3, message: 'Two' });
  sender.stop();
  await beats(2);
  expect(sent).toEqual([
    { progressToken: 7, progress: 0, message: 'Still running after 10 s' },
    { progressToken: 7, progress: 1, total: 3, message: 'One' },
    { progressToken: 7, progress: 1.001, total: 3, message: 'One' },
    { progressToken: 7, progress: 2, total: 3, message: 'Two' },
  ]);
});

test('progress always rises and never passes its total, whatever is reported between heartbeats', () => {
  const step = fc.option(fc.oneof(fc.nat(3), fc.double({ min: -1e20, max: 1e20 })));
  fc.assert(
    fc.property(fc.array(step), (steps) => {
      const { sent, notify } = listener();
      const sender = new ProgressSender(7, notify);
      for (const done of steps) {
        if (done === null) vi.advanceTimersByTime(HEARTBEAT_MILLISECONDS);
        else sender.report({ done, total: 3 });
      }
      sender.stop();
      expect(sent.length).toBeGreaterThanOrEqual(steps.filter((done) => done === null).length);
      sent.forEach(({ progress, total = Infinity }, index) => {
        expect(progress).toBeGreaterThan(sent[index - 1]?.progress ?? -Infinity);
        expect(progress).toBeLessThanOrEqual(total);
      });
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.each<[string, Partial<Exchange>, number]>([
  ['a silent call beats until it is cancelled', {}, 3],
  ['so does one that waits for the registry', { ready: () => new Promise(() => {}) }, 3],
  ['one without a token does not', { progressToken: undefined }, 0],
])('%s', async (_name, changes, count) => {
  const registry = new ToolRegistry();
  registry.add(sampleTool('silent', { run: () => new Promise(() => {}) }));
  const { sent, notify } = listener();
  const stop = new AbortController();
  const exchange = { registry, clientName: 'Ann', signal: stop.signal, progressToken: 0, notify, ...changes };
  void HANDLERS.find(({ method }) => method === 'tools/call')?.answer({ name: 'silent' }, exchange);
  await beats(3);
  stop.abort();
  await beats(3);
  expect(sent).toHaveLength(count);
});
