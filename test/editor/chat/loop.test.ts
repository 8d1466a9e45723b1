import { expect, test, vi } from 'vitest';
import { describeArguments } from '../../../src/editor/chat/call-text';
import { type Call, fitConversation, type Message, userSays } from '../../../src/editor/chat/conversation';
import { MAX_ROUNDS, runTurn, type Turn } from '../../../src/editor/chat/loop';

const call = (id: string, name = 'evaluate'): Call => ({ type: 'call', id, name, input: {} });
const result = (id: string, text: string): Message => ({
  role: 'user',
  parts: [{ type: 'result', id, content: [{ type: 'text', text }] }],
});

function turnWith(reply: (round: number) => (string | Call)[], more: Partial<Turn> = {}) {
  let round = 0;
  return {
    preamble: userSays('Rules'),
    earlier: [],
    messages: [userSays('Question')],
    room: 100_000,
    signal: new AbortController().signal,
    tools: () => [{ name: 'evaluate', description: '', inputSchema: {}, readOnly: false }],
    async *ask() {
      yield* await Promise.resolve(reply(round++));
    },
    call: vi.fn<Turn['call']>(() => Promise.resolve([{ type: 'text', text: '42' }])),
    say: vi.fn(),
    ...more,
  } satisfies Turn;
}

test('a model that never stops calling is stopped', async () => {
  const turn = turnWith((round) => [call(`${round}`)]);
  expect(await runTurn(turn)).toBe('limit');
  expect(turn.call).toHaveBeenCalledTimes(MAX_ROUNDS);
  expect(turn.messages.at(-1)).toEqual(result(`${MAX_ROUNDS - 1}`, '42'));
});

test('a tool that is not on offer does not run', async () => {
  const turn = turnWith((round) => (round === 0 ? [call('a', 'other')] : ['Sorry']));
  expect(await runTurn(turn)).toBe('answered');
  expect(turn.call).not.toHaveBeenCalled();
  expect(turn.messages[2]).toEqual(result('a', 'There is no tool "other" on offer.'));
});

test('after a cancellation nothing more runs, and every call has a result', async () => {
  const controller = new AbortController();
  const run = vi.fn(() => {
    controller.abort();
    return Promise.reject(new Error('Canceled'));
  });
  const turn = turnWith(() => [call('a'), call('b')], { signal: controller.signal, call: run });
  expect(await runTurn(turn)).toBe('cancelled');
  expect(run).toHaveBeenCalledTimes(1);
  expect(turn.messages.at(-1)?.parts).toMatchObject([{ id: 'a' }, { id: 'b' }]);
});

test('the oldest turns are dropped whole, and then older results are cut', () => {
  const [old, recent] = [[userSays('a'.repeat(500))], [userSays('b'.repeat(500))]];
  expect(fitConversation([old, recent], [userSays('c')], 1000)).toEqual([...recent, userSays('c')]);

  const turn = [userSays('c'), result('1', 'x'.repeat(8000)), result('2', 'y'.repeat(8000))];
  const fitted = fitConversation([old], turn, 9600);
  expect(fitted).toHaveLength(3);
  expect(JSON.stringify(fitted[1])).toContain('[Cut.');
  expect(fitted[2]).toEqual(turn[2]);
});

test('a confirmation shows every argument, and no argument can end its block', () => {
  expect(describeArguments({ force: true, methods: [{ className: 'A', source: 'x\r"```"' }] })).toBe(
    '```text\nforce: true\nmethods.0.className: "A"\n```\n\n````smalltalk\nx\n"```"\n````',
  );
});
