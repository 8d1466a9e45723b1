/** Keeps the best few of very many names: the lowest tier first, and in a tier the shortest. */
export class Ranking<Value> {
  private kept = new Map<string, { score: number; value: Value }>();
  private worst = Infinity;
  /** Whether any name was left out. */
  isCut = false;

  constructor(private readonly limit: number) {}

  add(name: string, tier: number, value: Value): void {
    const score = tier * 1000 + Math.min(name.length, 999);
    if (score >= this.worst || score >= (this.kept.get(name)?.score ?? Infinity)) return;
    this.kept.set(name, { score, value });
    if (this.kept.size >= this.limit * 2) this.trim();
  }

  addAll(names: Iterable<string>, matches: (name: string) => boolean, tier: number, value: Value): void {
    for (const name of names) {
      if (tier * 1000 >= this.worst) return;
      if (tier * 1000 + name.length < this.worst && matches(name)) this.add(name, tier, value);
    }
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
