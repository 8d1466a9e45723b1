import { byText } from '../common/text';
import type { MethodEntry } from './entries';
import { MultiMap } from './multi-map';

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

  constructor(private readonly keysOf: (entry: MethodEntry) => readonly string[]) {}

  /** In the order in which they were added. */
  get(key: string): readonly MethodEntry[] {
    return this.filed().get(key);
  }

  sorted(key: string): readonly MethodEntry[] {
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
    this.waiting.push(entries);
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
    if (this.waiting.length === 0) return this.lists;
    for (const entries of this.waiting.splice(0)) this.file(entries, this.lists);
    this.sortedLists.clear();
    return this.lists;
  }

  private file(entries: MethodEntry[], lists: MultiMap<MethodEntry>): void {
    for (const entry of entries) for (const key of this.keysOf(entry)) lists.add(key, entry);
  }
}
