import { cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { Bench } from './bench';
import { runKills } from './kills';
import { walkLink } from './link/walk';
import { runLoad } from './load';

const DEFAULTS = { calls: 10_000, clients: 8, kills: 50, link: 0, seed: 1 };

/** Answers whether there was no violation. */
export async function soak(args: string[]): Promise<boolean> {
  const { calls, clients, kills, link, seed } = readOptions(args);
  const machine = `${cpus().length} x ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
  console.log(`Seed ${seed}, Node ${process.version}, ${process.platform}, ${machine}`);
  if (link > 0) {
    const counts = await walkLink(seed, link, (round) => round % 10 === 0 && console.log(`${round} rounds`));
    console.log(`${link} rounds on a linked project ended as expected:`, counts);
    return true;
  }

  const bench = await Bench.open(clients, seed);
  try {
    if (calls > 0) await runLoad(bench, calls);
    if (kills > 0) await runKills(bench, kills);
  } finally {
    await bench.close();
  }
  console.log(`\nViolations: ${bench.violations}`);
  return bench.violations === 0;
}

function readOptions(args: string[]): typeof DEFAULTS {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    args,
    options: { calls: text, clients: text, kills: text, link: text, seed: text },
  });
  const read = (name: keyof typeof DEFAULTS, least: number, most: number) => {
    const value = Number(values[name] ?? DEFAULTS[name]);
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw new Error(`--${name} must be a whole number from ${least} to ${most}.`);
  };
  return {
    calls: read('calls', 0, 10_000_000),
    clients: read('clients', 1, 64),
    kills: read('kills', 0, 100_000),
    link: read('link', 0, 1_000_000),
    seed: read('seed', 0, 2 ** 31),
  };
}
