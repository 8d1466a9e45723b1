import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { until } from '../../test/support/until';
import { type Agent, type Bench, percentile } from './bench';
import { CALLS, prepareCalls } from './calls';

const STAGES = 10;
/** Caches and bounded logs fill in the first stages, so growth counts from the end of this one. */
const WARM_STAGE = 2;
const ALLOWED_GROWTH = { imageMB: 4, nodeMB: 4, sockets: 32 };

const LIVE_PROCESSES = `(Process allSubInstances reject: [ :each | each isTerminated ]) collect: [ :each | each name ] as: Array`;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

type Sample = Awaited<ReturnType<typeof sample>>;

/** All clients call at once. Between stages they rest, and memory and processes are counted. */
export async function runLoad(bench: Bench, total: number): Promise<void> {
  const { agents } = bench;
  await prepareCalls(agents);
  const { pid } = bench.image;
  const deck = Object.entries(CALLS).flatMap(([kind, [share, call]]) =>
    Array.from({ length: share }, () => ({ kind, call })),
  );
  const times = new Map(Object.keys(CALLS).map((kind) => [kind, [] as number[]]));

  async function callOnce(agent: Agent, number: number): Promise<void> {
    const { kind, call } = agent.random.pick(deck);
    const tag = `tag${agent.index}x${number}z`;
    const start = performance.now();
    await call(agent, tag).catch((error: Error) => bench.violation(`${kind} ${tag}: ${error.message}`));
    times.get(kind)?.push(performance.now() - start);
  }

  console.log(`\n${total} calls from ${agents.length} clients`);
  const start = Date.now();
  const samples = [await sample(bench, 0)];
  for (let stage = 1, done = 0; stage <= STAGES; stage++) {
    const end = Math.round((total * stage) / STAGES);
    await Promise.all(
      agents.map(async (agent) => {
        for (let number = done + agent.index; number < end; number += agents.length) {
          await callOnce(agent, number);
        }
      }),
    );
    done = end;
    samples.push(await sample(bench, done));
  }

  console.log(`That took ${Math.round((Date.now() - start) / 1000)} s.`);
  for (const [kind, each] of times) {
    const [median, slow] = [0.5, 0.99].map((share) => Math.round(percentile(each, share)));
    if (each.length) console.log(`${kind}: ${each.length} calls, median ${median} ms, 99% in ${slow} ms`);
  }
  if (bench.image.pid !== pid) bench.violation('The VM did not last through the calls.');
  await checkGrowth(bench, samples);
}

async function sample(bench: Bench, calls: number) {
  const { first } = bench;
  const listed = async () => (await first.call('processes')).text;
  if (!(await until(async () => (await listed()).endsWith('calls: 0')))) bench.violation(await listed());

  const imageBytes = await first.print(
    '3 timesRepeat: [ Smalltalk garbageCollect ]. PharoMcpPlatform usedMemory',
  );
  const [vm] = await bench.vms();
  collectGarbage();
  const { heapUsed, external } = process.memoryUsage();
  const megabytes = (bytes: number) => Math.round((bytes / 2 ** 20) * 10) / 10;
  const figures = {
    calls,
    imageMB: megabytes(Number(imageBytes)),
    vmResidentMB: megabytes(vm?.residentBytes ?? NaN),
    nodeMB: megabytes(heapUsed + external),
    sockets: process.getActiveResourcesInfo().filter((each) => each === 'TCPSocketWrap').length,
    processes: Number(await first.print(`(${LIVE_PROCESSES}) size`)),
  };
  console.log(JSON.stringify(figures));
  return figures;
}

async function checkGrowth(bench: Bench, samples: Sample[]): Promise<void> {
  const [cold, warm, last] = [0, WARM_STAGE, STAGES].map((stage) => samples[stage]) as [
    Sample,
    Sample,
    Sample,
  ];
  for (const figure of ['imageMB', 'nodeMB', 'sockets'] as const) {
    if (last[figure] - warm[figure] <= ALLOWED_GROWTH[figure]) continue;
    bench.violation(`${figure} grew from ${warm[figure]} to ${last[figure]}.`);
  }
  if (last.processes > cold.processes) {
    const names = await bench.first.print(LIVE_PROCESSES);
    bench.violation(`Pharo had ${cold.processes} processes, and now has ${last.processes}: ${names}`);
  }
}
