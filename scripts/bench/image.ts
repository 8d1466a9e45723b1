import { rm } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { livePharo, startImage } from '../../test/support/pharo';
import { ask, type Rig } from './rig';
import { atMost, beside, duration, faster, interleave, notRun, type Row, Times } from './table';

const TEXTS = ['subclassResponsibility', 'should not happen', 'ifAbsentPut:'];
const SELECTORS = ['do:', 'new', 'at:put:', 'size', 'printOn:', 'ifNil:', 'name'];
const OTHER_SELECTORS = [
  'at:',
  'collect:',
  'ifTrue:',
  'first',
  'add:',
  'class',
  'value:',
  'isEmpty',
  'select:',
];
const IMPLEMENTED = ['printOn:', 'initialize', 'do:', 'hash', 'asOrderedCollection'];
const CLASS_PARTS = ['Collection', 'Morph', 'Stream', 'Test', 'Semaphore'];
const METHODS = ['OrderedCollection add:', 'Dictionary at:put:', 'Bag inject:into:', 'Point printOn:'];
/** A count that is not zero, at the end of the first line. */
const SOME = /^(\w+: )?[1-9][\d,]*\n/;
const WITH_LINES = /^Senders: [1-9][\d,]*\n\S+( class)?>>\S+: \S/;

const pick = (list: string[], turn: number) => list[turn % list.length] ?? '';

export function withPharo(work: string, measure: (rig: Rig, work: string) => Promise<Row[]>) {
  return async (rig: Rig) =>
    livePharo ? measure(rig, work) : notRun(work, 'PHARO_MCP_VM and PHARO_MCP_IMAGE');
}

/** Our tool and Pharo's handler, each given the same texts in turn, once the index is ready. */
async function compare(
  rig: Rig,
  [tool, key, handler]: [string, string, string],
  texts: string[],
  plan: Parameters<typeof interleave>[2],
  expected = SOME,
) {
  const [{ client }, baseline] = [await rig.ours(), await rig.baseline()];
  const ours = (turn: number) => ask(client, tool, { [key]: pick(texts, turn) }, expected);
  await ask(client, tool, { [key]: 'yourself' }, /./);
  return interleave(ours, (turn) => baseline.ask(handler, pick(texts, turn), SOME), plan);
}

export const evaluate = withPharo('`evaluate` of `3 + 4`', async (rig, work) => {
  const baseline = await rig.baseline();
  const transports = [
    ['stdio', 1.5, (await rig.ours()).client],
    ['HTTP', 2.5, await rig.overHttp()],
  ] as const;
  const rows: Row[] = [];
  for (const [transport, factor, client] of transports) {
    const times = await interleave(
      () => ask(client, 'evaluate', { expression: '3 + 4' }, /^7\b/),
      () => baseline.ask('evaluate', '3 + 4', /^7$/),
      { rounds: 1000, warmUp: 300 },
    );
    rows.push(atMost(factor, `${work}, ${transport}`, times));
  }
  return rows;
});

export const search = withPharo('`search-source`, warm', async (rig, work) => [
  faster(100, work, await compare(rig, ['search-source', 'text', 'search'], TEXTS, { rounds: 3, burst: 36 })),
]);

export const senders = withPharo('`find-senders` of common selectors, with lines', async (rig, work) => {
  const plan = { rounds: SELECTORS.length * 2, burst: SELECTORS.length };
  const names: [string, string, string] = ['find-senders', 'selector', 'senders'];
  const common = await compare(rig, names, SELECTORS, { ...plan, warmUp: 2 }, WITH_LINES);
  // A list is sorted when it is first asked for.
  const unasked = await compare(rig, names, OTHER_SELECTORS, { rounds: OTHER_SELECTORS.length }, WITH_LINES);
  return [faster(100, work, common), faster(20, 'The same, each selector for the first time', unasked)];
});

export const lookups = withPharo('Look-ups', async (rig) => {
  const plan = { rounds: 100, warmUp: 10 };
  const implementors = await compare(
    rig,
    ['find-implementors', 'selector', 'implementors'],
    IMPLEMENTED,
    plan,
  );
  const classes = await compare(rig, ['search-classes', 'pattern', 'classes'], CLASS_PARTS, plan);
  const [{ client }, baseline] = [await rig.ours(), await rig.baseline()];
  const source = await interleave(
    (turn) => {
      const [className, selector] = pick(METHODS, turn).split(' ');
      return ask(client, 'method-source', { className, selector }, /\n\t/);
    },
    (turn) => baseline.ask('source', pick(METHODS, turn), /\t/),
    { rounds: 1000, warmUp: 300 },
  );
  return [
    faster(1, '`find-implementors`', implementors),
    faster(1, '`search-classes`', classes),
    faster(1, '`method-source`', source),
  ];
});

/** Each round attaches a new server, whose first search has to parse all the image's code. */
export const index = withPharo('Image index ready, cold', async (rig, work) => {
  const [{ copy }, baseline] = [await rig.ours(), await rig.baseline()];
  const [ours, theirs, meanwhile] = [new Times(), new Times(), new Times()];
  for (const text of TEXTS) {
    await theirs.take(() => baseline.ask('search', text, SOME));
    await rm(path.join(copy.home, 'index'), { recursive: true, force: true });
    const cli = rig.command(copy.home, ['--attach', copy.image]);
    const client = await cli.connect();
    const add = () => ask(client, 'evaluate', { expression: '3 + 4' }, /^7\b/);
    await add();
    let isReady = false;
    const evaluateUntilReady = async () => {
      for (await sleep(50); !isReady; await sleep(50)) await meanwhile.take(add);
    };
    const searching = ours.take(() => ask(client, 'search-source', { text }, SOME));
    await Promise.all([searching.finally(() => (isReady = true)), evaluateUntilReady()]);
    await cli.end();
  }
  return [atMost(2, work, [ours, theirs]), { work: '`evaluate` meanwhile', ours: String(meanwhile) }];
});

/** The index on disk comes from an image at another path. Each round starts a new server and image, and restarts that. */
export const seen = withPharo('First indexed query, image seen before', async (rig, work) => {
  const [original, baseline] = [await rig.ours(), await rig.baseline()];
  await ask(original.client, 'find-implementors', { selector: 'hash' }, SOME);
  const copy = { ...(await rig.copy()), home: original.copy.home };
  const first = rig.launch(copy);
  await ask(await first.connect(), 'save-image', {}, /./);
  await first.end();

  const [launched, restarted, theirs] = [new Times(), new Times(), new Times()];
  const queries = [
    ['search-source', { text: 'should not happen' }],
    ['find-senders', { selector: 'do:' }],
    ['find-references', { name: 'OrderedCollection' }],
  ] as const;
  for (const [round, [tool, args]] of [...queries, ...queries].entries()) {
    await theirs.take(() => baseline.ask('search', pick(TEXTS, round), SOME));
    const cli = rig.launch(copy);
    const client = await cli.connect();
    await ask(client, 'evaluate', { expression: '3 + 4' }, /^7\b/);
    await launched.take(() => ask(client, tool, args, SOME));
    await ask(client, 'restart-image', {}, /./);
    await restarted.take(() => ask(client, tool, args, SOME));
    await cli.end();
  }
  return [
    atMost(0.2, work, [launched, theirs]),
    atMost(0.2, 'The same, after a restart', [restarted, theirs]),
  ];
});

/** Ours counts from starting the `pharo-mcp` command. */
export const launch = withPharo('Launch to first answer', async (rig, work) => {
  const [saved, bare] = [await rig.copy(), await rig.copy()];
  const first = rig.launch(saved);
  await ask(await first.connect(), 'save-image', {}, /./);
  await first.end();

  const [ours, theirs] = [new Times(), new Times()];
  for (let round = 0; round < 5; round++) {
    await theirs.take(async () => {
      const vm = (await startImage(bare, ['eval', '3 + 4'])).process;
      await vm.ended;
      if (!/\b7\b/.test(vm.describeOutput())) throw new Error(`The bare VM failed.${vm.describeOutput()}`);
    });
    const cli = await ours.take(async () => {
      const started = rig.launch(saved);
      await ask(await started.connect(), 'evaluate', { expression: '3 + 4' }, /^7\b/);
      return started;
    });
    await cli.end();
  }
  const more = ours.median - theirs.median;
  const result = `${duration(more)} more`;
  return [{ ...beside(work, ours, theirs), result, target: 'at most 1 s more', holds: more <= 1000 }];
});
