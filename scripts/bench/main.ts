import { cpus, loadavg, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { buildCli } from '../../test/support/cli';
import { copies, parallel } from './copies';
import { activation } from './editor';
import { evaluate, index, launch, lookups, search, seen, senders } from './image';
import { language } from './language';
import { link } from './link';
import { replay } from './replay';
import { Rig } from './rig';
import { type Row, table } from './table';
import { tests } from './testing';
import { workspace } from './workspace';

const GROUPS = {
  evaluate,
  search,
  senders,
  lookups,
  index,
  seen,
  launch,
  tests,
  replay,
  link,
  copies,
  parallel,
  workspace,
  language,
  activation,
};

/** Prints a Markdown table. `host` is the compiled `host.ts`. */
export async function bench(args: string[], host: string): Promise<void> {
  const options = { only: { type: 'string' }, workspace: { type: 'string' } } as const;
  const { values } = parseArgs({ args, options });
  const names = Object.keys(GROUPS);
  const chosen = values.only?.split(',') ?? names;
  if (chosen.some((name) => !names.includes(name))) throw new Error(`--only takes ${names.join(', ')}.`);

  const load = loadavg()[0]?.toFixed(1);
  buildCli();
  const rig = new Rig(host, values.workspace);
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => void rig.close().finally(() => process.exit(1)));
  }
  const rows: Row[] = [];
  try {
    for (const [name, measure] of Object.entries(GROUPS)) {
      if (!chosen.includes(name)) continue;
      const start = performance.now();
      rows.push(...(await measure(rig)));
      console.error(`Measured ${name} in ${Math.round((performance.now() - start) / 1000)} s.`);
    }
  } finally {
    await rig.close();
  }
  const machine = `${cpus().length} x ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
  const facts = [machine, process.platform, `load ${load} at the start`, `Node ${process.version}`];
  console.log(`${[...facts, ...rig.facts].join(', ')}.\n\n${table(rows)}`);
}
