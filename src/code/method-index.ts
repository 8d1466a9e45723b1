import { byText } from '../common/text';
import type { MethodEntry } from './entries';
import { MultiMap } from './multi-map';

const BATCH = 2000;

/** The order of every list of methods: the user's own first, then by class and selector. */
export function byOwnerAndName(a: MethodEntry, b: MethodEntry): number {
  return (
    Number(b.isOwn) - Number(a.isOwn) ||
    (a.className === b.className ? byText(a.selector, b.selector) : byText(a.className, b.className))
  );
}

/** Methods under each of their keys, such as the selectors that they send. */
export class MethodIndex {
  private readonly lists = new MultiMap<MethodEntry>();
  /** A list is sorted when it is first asked for, and again after it has changed. */
  private readonly sortedLists = new Map<string, readonly MethodEntry[]>();
  private readonly waiting: MethodEntry[][] = [];
  private hasScanned = false;

  constructor(private readonly keysOf: (entry: MethodEntry) => readonly string[]) {}

  /** In the order in which they were added. */
  get(key: string): readonly MethodEntry[] {
    return this.filed().get(key);
  }

  sorted(key: string): readonly MethodEntry[] {
    // A scan takes a fraction of the time that filing does, so the first answer comes from one.
    if (this.waiting.length > 0 && !this.hasScanned) {
      this.hasScanned = true;
      const found = this.waiting.flatMap((entries) =>
        entries.filter((each) => this.keysOf(each).includes(key)),
      );
      return [...this.lists.get(key), ...found].sort(byOwnerAndName);
    }
    const all = this.get(key);
    let list = this.sortedLists.get(key);
    if (!list && all.length > 0) this.sortedLists.set(key, (list = all.toSorted(byOwnerAndName)));
    return list ?? all;
  }

  keys(): Iterable<string> {
    return this.filed().keys();
  }

  values(): Iterable<readonly MethodEntry[]> {
    return this.filed().values();
  }

  /** Puts off the work until this index is used, so that a first query pays only for the one that it needs. */
  addLater(entries: MethodEntry[]): void {
    for (let at = 0; at < entries.length; at += BATCH) this.waiting.push(entries.slice(at, at + BATCH));
  }

  /** Does a little of the work that was put off, and answers whether there was any. */
  catchUp(): boolean {
    const entries = this.waiting.shift();
    if (!entries) return false;
    this.file(entries, this.lists);
    this.sortedLists.clear();
    return true;
  }

  update(entry: MethodEntry, step: 1 | -1): void {
    const lists = this.filed();
    for (const key of this.keysOf(entry)) {
      if (step > 0) lists.add(key, entry);
      else lists.remove(key, entry);
      this.sortedLists.delete(key);
    }
  }

  /** Quicker than one by one, for methods that were added one after another and are all still here. */
  removeRun(entries: MethodEntry[]): void {
    const runs = new MultiMap<MethodEntry>();
    this.file(entries, runs);
    this.filed().removeRuns(runs);
    for (const key of runs.keys()) this.sortedLists.delete(key);
  }

  private filed(): MultiMap<MethodEntry> {
    while (this.catchUp());
    return this.lists;
  }

  private file(entries: MethodEntry[], lists: MultiMap<MethodEntry>): void {
    for (const entry of entries) for (const key of this.keysOf(entry)) lists.add(key, entry);
  }
}
