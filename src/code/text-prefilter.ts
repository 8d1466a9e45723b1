import type { MethodEntry } from './entries';

/** Past this many changes, a new prefilter is quicker than looking at each changed method. */
const MAX_CHANGES = 5000;

/** All sources as one lower-case run of bytes, in which one native search finds the few that may hold a text. */
export class TextPrefilter {
  private readonly bytes: Buffer;
  /** Where each method ends in `bytes`. */
  private readonly ends: number[];
  private readonly added = new Set<MethodEntry>();
  private readonly removed = new Set<MethodEntry>();

  constructor(private readonly methods: MethodEntry[]) {
    const sources = methods.map(({ source }) => source.toLowerCase());
    this.bytes = Buffer.alloc(sources.reduce((sum, { length }) => sum + length, 0));
    let end = 0;
    this.ends = sources.map((source) => (end += this.bytes.write(source, end, 'latin1')));
  }

  get isStale(): boolean {
    return this.added.size + this.removed.size > MAX_CHANGES;
  }

  update(entry: MethodEntry, step: 1 | -1): void {
    if (step > 0) this.added.add(entry);
    else if (!this.added.delete(entry)) this.removed.add(entry);
  }

  /** Every method that holds the text, in any case, and maybe others: only its longest ASCII part is looked for. */
  candidates(text: string): MethodEntry[] {
    const [longest = ''] = text.split(/[^\t -~]/).sort((a, b) => b.length - a.length);
    const needle = Buffer.from(longest.toLowerCase());
    const found = [...this.added];
    let next = this.bytes.indexOf(needle);
    for (let index = 0; next >= 0 && index < this.ends.length; index++) {
      const end = this.ends[index] as number;
      if (next >= end) continue;
      const method = this.methods[index] as MethodEntry;
      if (!this.removed.has(method)) found.push(method);
      next = this.bytes.indexOf(needle, end);
    }
    return found;
  }
}
