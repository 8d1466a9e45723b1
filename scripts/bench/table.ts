import { percentile } from '../soak/bench';

/** `holds` is absent for a row that could not be measured. */
export interface Row {
  work: string;
  ours: string;
  baseline?: string;
  result?: string;
  target?: string;
  holds?: boolean;
}

/** One timed piece of work. It throws if the answer is wrong, so that no failure passes for speed. */
export type Work = (turn: number) => Promise<unknown>;

export class Times {
  constructor(readonly milliseconds: number[] = []) {}

  async take<Value>(work: () => Promise<Value>): Promise<Value> {
    const start = performance.now();
    const value = await work();
    this.milliseconds.push(performance.now() - start);
    return value;
  }

  get median(): number {
    return percentile(this.milliseconds, 0.5);
  }

  /** By nearest rank, so the slowest of fewer than 100. */
  get p99(): number {
    const sorted = this.milliseconds.toSorted((a, b) => a - b);
    return sorted[Math.ceil(sorted.length * 0.99) - 1] ?? NaN;
  }

  toString(): string {
    return `${duration(this.median)} / ${duration(this.p99)} (${this.milliseconds.length})`;
  }
}

/** Takes turns between ours and the baseline. Ours runs `burst` times a round, for a baseline that is slow. */
export async function interleave(
  ours: Work,
  baseline: Work,
  { rounds, warmUp = 0, burst = 1 }: { rounds: number; warmUp?: number; burst?: number },
): Promise<[Times, Times]> {
  const kept: [Times, Times] = [new Times(), new Times()];
  for (let round = 0; round < warmUp + rounds; round++) {
    const [ourTimes, theirTimes] = round < warmUp ? [new Times(), new Times()] : kept;
    await theirTimes.take(() => baseline(round));
    for (let turn = 0; turn < burst; turn++) await ourTimes.take(() => ours(round * burst + turn));
  }
  return kept;
}

export function atMost(factor: number, work: string, [ours, baseline]: [Times, Times]): Row {
  const ratio = ours.median / baseline.median;
  const result = `${ratio.toFixed(2)}x the time`;
  return { ...beside(work, ours, baseline), result, target: `at most ${factor}x`, holds: ratio <= factor };
}

export function faster(factor: number, work: string, [ours, baseline]: [Times, Times]): Row {
  const ratio = baseline.median / ours.median;
  const result = `${ratio.toFixed(ratio < 10 ? 2 : 0)}x as fast`;
  const target = factor === 1 ? 'faster' : `${factor}x faster`;
  return { ...beside(work, ours, baseline), result, target, holds: ratio > factor };
}

export function under(limit: number, work: string, ours: Times, which: 'median' | 'p99' = 'median'): Row {
  return {
    work,
    ours: String(ours),
    target: `${which} under ${duration(limit)}`,
    holds: ours[which] < limit,
  };
}

export function smallerThan(megabytes: number, work: string, bytes: number): Row {
  const ours = `${digits(bytes / 1e6)} MB`;
  return { work, ours, target: `under ${megabytes} MB`, holds: bytes / 1e6 < megabytes };
}

export function beside(work: string, ours: Times, baseline: Times): Row {
  return { work, ours: String(ours), baseline: String(baseline) };
}

export function notRun(work: string, need: string): Row[] {
  return [{ work, ours: `not run: needs ${need}` }];
}

export function duration(milliseconds: number): string {
  return milliseconds < 1000 ? `${digits(milliseconds)} ms` : `${digits(milliseconds / 1000)} s`;
}

const digits = (amount: number) => Number(amount.toPrecision(3));

export function table(rows: Row[]): string {
  const heading = ['Work', 'Median / p99 (runs)', 'Baseline', 'Result', 'Target', 'Holds'];
  const cells = rows.map(({ work, ours, baseline = '', result = '', target = '', holds }) => {
    return [work, ours, baseline, result, target, holds === undefined ? '' : holds ? 'yes' : '**no**'];
  });
  const widths = heading.map((title, at) => Math.max(title.length, ...cells.map((row) => row[at]!.length)));
  return [heading, widths.map((width) => '-'.repeat(width)), ...cells]
    .map((row) => `| ${row.map((cell, at) => cell.padEnd(widths[at]!)).join(' | ')} |`)
    .join('\n');
}
