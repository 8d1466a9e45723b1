import path from 'node:path';
import { parseArgs } from 'node:util';
import { KINDS } from './choices';
import { refactorProject, type Tally } from './walk';

const USAGE = 'Usage: node scripts/check-refactorings.mjs [--count 500] [--seed 1] [--verbose] FOLDER...';

/** Answers whether there was no violation. */
export async function checkRefactorings(args: string[]): Promise<boolean> {
  const { values, positionals: folders } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      count: { type: 'string', default: '500' },
      seed: { type: 'string', default: '1' },
      verbose: { type: 'boolean', default: false },
    },
  });
  const count = Number(values.count);
  if (folders.length === 0 || !Number.isInteger(count) || count < 1) throw new Error(USAGE);

  const tally = Object.fromEntries(
    KINDS.map((kind) => [kind, { green: 0, warned: 0, refused: 0, violations: 0 }]),
  ) as Tally;
  for (const folder of folders) {
    const share = Math.ceil(count / folders.length);
    await refactorProject(path.resolve(folder), { ...values, count: share }, tally);
  }

  const rows = Object.values(tally);
  const sum = (key: keyof (typeof rows)[number]) => rows.reduce((total, row) => total + row[key], 0);
  const all = {
    green: sum('green'),
    warned: sum('warned'),
    refused: sum('refused'),
    violations: sum('violations'),
  };
  console.table({ ...tally, all });
  return all.violations === 0;
}
