import { createHash } from 'node:crypto';

/** Numbers that depend only on the seed, so that a run makes the same choices again. */
export class Random {
  private drawn = 0;

  constructor(private readonly seed: string) {}

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return createHash('sha256').update(`${this.seed} ${this.drawn++}`).digest().readUInt32BE() % limit;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  oneIn(count: number): boolean {
    return this.below(count) === 0;
  }

  /** Picks a key, each as often as its share says. */
  weighted<Key extends string>(shares: Record<Key, number>): Key {
    const keys = Object.keys(shares) as Key[];
    return this.pick(keys.flatMap((key) => Array<Key>(shares[key]).fill(key)));
  }
}
