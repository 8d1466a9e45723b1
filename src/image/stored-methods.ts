import { type ReadMethod, TimeSlicer } from '../code';

/** Raise it when the layout changes, or what `readMethod` answers for a text. */
export const FORMAT = 2;
const MAX_TEXT_BYTES = 128 * 1024 * 1024;
const HEADER_BYTES = 16;

/**
 * Parsed methods by their position in a sources file, in a form that is ready without being unpacked.
 *
 * The bytes are the format, the counts of methods and of numbers, and the size of the names; the numbers, in four bytes
 * each; the names, as JSON; and the sources, as Latin-1. The numbers start with each method's position and where its
 * record is, in the order of the positions. A record is where the source starts and ends, the selector, and the lists
 * of sends, symbols and variables, each led by its length.
 */
export class StoredMethods {
  constructor(
    private readonly size = 0,
    readonly numbers: Uint32Array = new Uint32Array(),
    readonly names: string[] = [],
    private readonly text = '',
  ) {}

  static decode(bytes: Buffer): StoredMethods {
    const [format, size, count = 0, namesSize = 0] = [0, 4, 8, 12].map((at) => bytes.readUInt32LE(at));
    if (format !== FORMAT) throw new Error(`The index has the format ${format}.`);
    const numbers = new Uint32Array(count);
    const namesStart = HEADER_BYTES + bytes.copy(Buffer.from(numbers.buffer), 0, HEADER_BYTES);
    const names = JSON.parse(bytes.toString('utf8', namesStart, namesStart + namesSize)) as string[];
    return new StoredMethods(size, numbers, names, bytes.toString('latin1', namesStart + namesSize));
  }

  /** The few sources that Latin-1 cannot hold are parsed each time. */
  static canHold({ source }: ReadMethod): boolean {
    return !/[\u0100-\uffff]/.test(source);
  }

  get(position: number): ReadMethod | undefined {
    const { numbers } = this;
    for (let low = 0, high = this.size; low < high;) {
      const middle = (low + high) >>> 1;
      const found = numbers[2 * middle] as number;
      if (found === position) return this.methodAt(numbers[2 * middle + 1] as number);
      if (found < position) low = middle + 1;
      else high = middle;
    }
    return undefined;
  }

  /** The bytes for these methods and some more. */
  async encodeWith(more: [position: number, method: ReadMethod][]): Promise<Buffer> {
    const own = Array.from({ length: this.size }, (_, index): [number, ReadMethod] => [
      this.numbers[2 * index] as number,
      this.methodAt(this.numbers[2 * index + 1] as number),
    ]);
    let room = MAX_TEXT_BYTES;
    const methods = [...own, ...more]
      .filter(([, { source }]) => (room -= source.length) >= 0)
      .sort(([a], [b]) => a - b);

    const numbers = new Array<number>(2 * methods.length).fill(0);
    const ids = new Map<string, number>();
    const idOf = (name: string) => ids.get(name) ?? ids.set(name, ids.size).size - 1;
    const slicer = new TimeSlicer();
    let end = 0;
    for (const [index, [position, { source, summary }]] of methods.entries()) {
      numbers[2 * index] = position;
      numbers[2 * index + 1] = numbers.length;
      numbers.push(end, (end += source.length), idOf(summary.selector ?? ''));
      for (const list of [summary.sends, summary.symbols, summary.variables]) {
        numbers.push(list.length);
        for (const name of list) numbers.push(idOf(name));
      }
      if (index % 100 === 0 && slicer.isDue()) await slicer.pause();
    }
    const names = Buffer.from(JSON.stringify([...ids.keys()]));
    const header = Buffer.alloc(HEADER_BYTES);
    for (const [index, value] of [FORMAT, methods.length, numbers.length, names.length].entries())
      header.writeUInt32LE(value, 4 * index);
    const text = Buffer.from(methods.map(([, { source }]) => source).join(''), 'latin1');
    return Buffer.concat([header, Buffer.from(Uint32Array.from(numbers).buffer), names, text]);
  }

  private methodAt(record: number): ReadMethod {
    const source = this.text.slice(this.numbers[record], this.numbers[record + 1]);
    return { source, summary: new StoredSummary(this, record + 2) };
  }
}

/** Makes each list only when it is asked for: making them all took longer than all the rest of reading an image. */
class StoredSummary {
  constructor(
    private readonly store: StoredMethods,
    private readonly at: number,
  ) {}

  get selector(): string | undefined {
    return this.store.names[this.store.numbers[this.at] as number] || undefined;
  }

  get sends(): string[] {
    return this.list(0);
  }

  get symbols(): string[] {
    return this.list(1);
  }

  get variables(): string[] {
    return this.list(2);
  }

  private list(which: number): string[] {
    const { numbers, names } = this.store;
    let at = this.at + 1;
    for (let skipped = 0; skipped < which; skipped++) at += 1 + (numbers[at] as number);
    const list = new Array<string>(numbers[at] as number);
    for (let index = 0; index < list.length; index++) list[index] = names[numbers[++at] as number] as string;
    return list;
  }
}
