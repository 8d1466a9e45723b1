import { expect, test } from 'vitest';
import { History, HISTORY_LIMITS } from '../../../src/editor/evaluation/history';
import type { Entry } from '../../../src/webview/evaluation/messages';

function store(initial?: unknown) {
  let saved = JSON.stringify(initial ?? null);
  return {
    get: (): unknown => JSON.parse(saved),
    set: (value: unknown) => void (saved = JSON.stringify(value)),
  };
}

const running = (id: string): Entry => ({ id, mode: 'print', source: '3 + 4', startedAt: 1 });
const finished = (id: string, text = '7'): Entry => ({
  ...running(id),
  value: { className: 'Object', text },
});
const ids = (history: History) => history.entries.map(({ id }) => id);

test('a result takes the place of its running entry, and is there after a reload', () => {
  const saved = store();
  const history = new History(saved);
  for (const entry of [running('a'), finished('b'), finished('a')]) history.put(entry);
  expect(new History(saved).entries).toEqual([finished('a'), finished('b')]);
});

test('what was running at a reload says so', () => {
  const saved = store();
  new History(saved).put(running('a'));
  expect(new History(saved).entries[0]?.error?.message).toMatch(/window closed/);
});

test('the oldest finished entry makes room', () => {
  const history = new History(store());
  history.put(running('slow'));
  for (let index = 1; index < HISTORY_LIMITS.entries; index++) history.put(finished(String(index)));
  expect(history.put(finished('new')).dropped).toEqual(['1']);
  expect(ids(history).slice(0, 2)).toEqual(['slow', '2']);
});

test('large results push old ones out, but never themselves', () => {
  const history = new History(store());
  history.put(finished('small'));
  history.put(finished('huge', 'x'.repeat(HISTORY_LIMITS.characters)));
  expect(ids(history)).toEqual(['huge']);
});

test('a long source is cut and marked', () => {
  const { entry } = new History(store()).put({
    ...finished('a'),
    source: 'x'.repeat(HISTORY_LIMITS.source + 1),
  });
  expect([entry.source.length, entry.sourceCut]).toEqual([HISTORY_LIMITS.source, true]);
});

test('clearing keeps what is running', () => {
  const history = new History(store());
  history.put(finished('a'));
  history.put(running('b'));
  history.clear();
  expect(ids(history)).toEqual(['b']);
});

test("a later release's history is not overwritten", () => {
  const later = { version: 2, entries: [finished('theirs')] };
  const saved = store(later);
  const history = new History(saved);
  history.put(finished('ours'));
  expect(ids(history)).toEqual(['ours']);
  expect(saved.get()).toEqual(later);
});

test('a damaged entry does not cost the others', () => {
  expect(ids(new History(store({ version: 1, entries: [null, { id: 3 }, finished('a')] })))).toEqual(['a']);
});

test('the history of the first release opens whole, with its CRs as line ends', () => {
  const entries = (end: string) => [
    {
      id: 'a',
      mode: 'inspect',
      source: "{ 'x\ry' }",
      file: 'playground.st',
      startedAt: 1,
      milliseconds: 3,
      imageRun: 'run',
      value: {
        className: 'Array',
        text: `#('x${end}y')`,
        size: 1,
        handle: 4,
        hasChildren: true,
        fields: [{ name: '1', text: `'x${end}y'`, className: 'ByteString', handle: 5, hasChildren: false }],
      },
      transcript: 'said\n',
      notices: ['A warning'],
    },
    { ...running('b'), value: { className: 'Form', text: 'Form(8x8x32)', handle: 6, isPicture: true } },
    { ...running('c'), error: { kind: 'syntax', message: 'Syntax error', range: { start: 1, end: 2 } } },
  ];
  expect(new History(store({ version: 1, entries: entries('\r') })).entries).toEqual(entries('\n'));
});

test('what leaves the history is reported, and a result that replaces its running entry is not', () => {
  const dropped: string[] = [];
  const history = new History(store(), (entries) => dropped.push(...entries.map(({ id }) => id)));
  for (const entry of [running('a'), finished('a'), running('b')]) history.put(entry);
  expect(dropped).toEqual([]);
  history.clear();
  expect(dropped).toEqual(['a']);
});
