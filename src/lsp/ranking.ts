const EXACT_BONUS = 1_000_000;

/** Keeps the best few of very many names: the `exact` one first, then the lowest tier, and in a tier the shortest. */
export class Ranking<Value> {
  private kept = new Map<string, { score: number; value: Value }>();
  private worst = Infinity;
  /** Whether any name was left out. */
  isCut = false;

  constructor(
    private readonly limit: number,
    private readonly exact?: string,
  ) {}

  add(name: string, tier: number, value: Value): void {
    const score = tier * 1000 + Math.min(name.length, 999) - (name === this.exact ? EXACT_BONUS : 0);
    if (score >= this.worst || score >= (this.kept.get(name)?.score ?? Infinity)) return;
    this.kept.set(name, { score, value });
    if (this.kept.size >= this.limit * 2) this.trim();
  }

  addAll(names: Iterable<string>, matches: (name: string) => boolean, tier: number, value: Value): void {
    for (const name of names) {
      const hasChance = tier * 1000 + name.length < this.worst || name === this.exact;
      if (hasChance && matches(name)) this.add(name, tier, value);
    }
  }

  get isEmpty(): boolean {
    return this.kept.size === 0;
  }

  best(): [string, Value][] {
    this.trim();
    return [...this.kept].map(([name, { value }]) => [name, value]);
  }

  private trim(): void {
    const sorted = [...this.kept].sort(([a, x], [b, y]) => x.score - y.score || (a < b ? -1 : 1));
    this.kept = new Map(sorted.slice(0, this.limit));
    const firstLeftOut = sorted[this.limit];
    if (!firstLeftOut) return;
    this.isCut = true;
    this.worst = firstLeftOut[1].score;
  }
}
