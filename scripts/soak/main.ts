import { cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { runModel, type Sizes } from '../../test/model/run';
import { Bench } from './bench';
import { walkLink } from './link/walk';
import { runLoad } from './load';

const DEFAULTS = { calls: 10_000, clients: 8, steps: 5000, kills: 100, link: 0, seed: 1 };

/** Answers whether there was no violation. */
export async function soak(args: string[]): Promise<boolean> {
  const { calls, clients, steps, kills, link, seed } = readOptions(args);
  const machine = `${cpus().length} x ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
  console.log(`Seed ${seed}, Node ${process.version}, ${process.platform}, ${machine}`);
  if (link > 0) {
    const counts = await walkLink(seed, link, (round) => round % 10 === 0 && console.log(`${round} rounds`));
    console.log(`${link} rounds on a linked project ended as expected:`, counts);
    return true;
  }

  let violations = 0;
  if (calls > 0) violations += await load(clients, calls, seed);
  if (steps > 0) violations += await model({ callers: clients, steps, kills, seed });
  console.log(`\nViolations: ${violations}`);
  return violations === 0;
}

async function load(clients: number, calls: number, seed: number): Promise<number> {
  const bench = await Bench.open(clients, seed);
  try {
    await runLoad(bench, calls);
  } finally {
    await bench.close();
  }
  return bench.violations;
}

async function model(sizes: Sizes): Promise<number> {
  console.log(`\n${sizes.steps} steps by ${sizes.callers} callers, with ${sizes.kills} kills`);
  const start = Date.now();
  let findings = 0;
  const tally = await runModel(sizes, {
    onFinding(finding) {
      findings++;
      console.error(`\nVIOLATION: ${finding}`);
    },
    onProgress: console.log,
  });
  console.log(`\nThat took ${Math.round((Date.now() - start) / 1000)} s.`);
  console.log(
    Object.entries(tally)
      .map(([kind, count]) => `${kind}: ${count}`)
      .join(', '),
  );
  return findings;
}

function readOptions(args: string[]): typeof DEFAULTS {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    args,
    options: { calls: text, clients: text, steps: text, kills: text, link: text, seed: text },
  });
  const read = (name: keyof typeof DEFAULTS, least: number, most: number) => {
    const value = Number(values[name] ?? DEFAULTS[name]);
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw new Error(`--${name} must be a whole number from ${least} to ${most}.`);
  };
  return {
    calls: read('calls', 0, 10_000_000),
    clients: read('clients', 1, 64),
    steps: read('steps', 0, 10_000_000),
    kills: read('kills', 0, 100_000),
    link: read('link', 0, 1_000_000),
    seed: read('seed', 0, 2 ** 31),
  };
}
