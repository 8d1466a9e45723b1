const NONE: readonly never[] = [];

/** A map from a name to a list, which drops a name when its list is empty. */
export class MultiMap<Value> {
  private readonly lists = new Map<string, Value[]>();

  get(key: string): readonly Value[] {
    return this.lists.get(key) ?? NONE;
  }

  keys(): Iterable<string> {
    return this.lists.keys();
  }

  values(): Iterable<readonly Value[]> {
    return this.lists.values();
  }

  add(key: string, value: Value): void {
    const list = this.lists.get(key);
    if (list) list.push(value);
    else this.lists.set(key, [value]);
  }

  /** Takes out values that were added in one go. They stand together, so each list is searched only once. */
  removeRuns(runs: MultiMap<Value>): void {
    for (const [key, run] of runs.lists) {
      const list = this.lists.get(key) ?? [];
      list.splice(list.lastIndexOf(run[0] as Value), run.length);
      if (list.length === 0) this.lists.delete(key);
    }
  }

  remove(key: string, value: Value): void {
    const list = this.lists.get(key) ?? [];
    const index = list.lastIndexOf(value);
    if (index >= 0) list.splice(index, 1);
    if (list.length === 0) this.lists.delete(key);
  }
}
