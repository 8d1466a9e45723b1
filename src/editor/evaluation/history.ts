import { crToLf, shorten } from '../../common/text';
import { isRunning, type Entry } from '../../webview/evaluation/messages';

export const HISTORY_LIMITS = { entries: 100, characters: 1_000_000, source: 20_000 };
const VERSION = 1;

export interface Store {
  get(): unknown;
  set(value: unknown): void;
}

/** The latest evaluations, oldest first, kept in a store that outlasts the window. */
export class History {
  entries: Entry[] = [];
  /** False if a later release wrote the store. Its history is then left as it is. */
  readonly saves: boolean;
  private readonly sizes = new WeakMap<Entry, number>();

  constructor(
    private readonly store: Store,
    private readonly onDrop: (entries: Entry[]) => void = () => {},
  ) {
    const { version = VERSION, entries } = (store.get() ?? {}) as { version?: unknown; entries?: unknown };
    this.saves = version === VERSION;
    if (this.saves && Array.isArray(entries))
      this.entries = entries.filter(isEntry).map(interrupt).map(withLineEnds);
  }

  /** Adds an entry or replaces the one with its id. Answers it as kept, and the ids that made room for it. */
  put(whole: Entry): { entry: Entry; dropped: string[] } {
    const source = shorten(whole.source, HISTORY_LIMITS.source);
    const entry = source === whole.source ? whole : { ...whole, source, sourceCut: true };
    const index = this.entries.findIndex(({ id }) => id === entry.id);
    const all = index < 0 ? [...this.entries, entry] : this.entries.with(index, entry);

    let count = all.length;
    let characters = all.reduce((sum, each) => sum + this.sizeOf(each), 0);
    const dropped: string[] = [];
    for (const old of all) {
      if (count <= HISTORY_LIMITS.entries && characters <= HISTORY_LIMITS.characters) break;
      if (old === entry || isRunning(old)) continue;
      dropped.push(old.id);
      count -= 1;
      characters -= this.sizeOf(old);
    }
    this.replace(all.filter(({ id }) => !dropped.includes(id)));
    return { entry, dropped };
  }

  /** What is still running stays, so that it can be seen and stopped. */
  clear(): void {
    this.replace(this.entries.filter(isRunning));
  }

  private replace(entries: Entry[]): void {
    const kept = new Set(entries.map(({ id }) => id));
    this.onDrop(this.entries.filter(({ id }) => !kept.has(id)));
    this.entries = entries;
    if (this.saves) this.store.set({ version: VERSION, entries });
  }

  private sizeOf(entry: Entry): number {
    const size = this.sizes.get(entry) ?? JSON.stringify(entry).length;
    this.sizes.set(entry, size);
    return size;
  }
}

function isEntry(value: unknown): value is Entry {
  const { id, source, startedAt } = (value ?? {}) as Partial<Entry>;
  return typeof id === 'string' && typeof source === 'string' && typeof startedAt === 'number';
}

/** The first release stored results with Pharo's own line ends. */
function withLineEnds(entry: Entry): Entry {
  const convert = (key: string, value: unknown) =>
    typeof value === 'string' && key !== 'source' ? crToLf(value) : value;
  return JSON.parse(JSON.stringify(entry), convert) as Entry;
}

function interrupt(entry: Entry): Entry {
  return isRunning(entry)
    ? { ...entry, error: { message: 'The window closed while this was running.' } }
    : entry;
}
