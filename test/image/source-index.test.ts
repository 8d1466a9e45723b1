import { mkdtemp, readdir, readFile, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { type ReadMethod, readMethod } from '../../src/code';
import { SourceIndex } from '../../src/image/source-index';

vi.mock('../../src/code', async (original) => {
  const real = await original<typeof import('../../src/code')>();
  return { ...real, readMethod: vi.fn(real.readMethod) };
});

const WIDTH = 64;
const COUNT = 4100;
const WIDE = 7;
const sourceOf = (index: number, word = 'vu') =>
  index === WIDE ? "smile ^ '😀'" : `at${index}: x\r\t^ Déjà ${word}: #v${index % 7} with: tally, '!'`;
const plain = ({ source, summary: { selector, sends, symbols, variables } }: ReadMethod) => ({
  source,
  selector,
  sends,
  symbols,
  variables,
});

let home: string;
beforeEach(async () => void (home = await mkdtemp(path.join(tmpdir(), 'pharo-mcp-'))));
afterEach(() => rm(home, { recursive: true }));

/** A sources file with a method at every 64th byte. */
async function writeSources(name: string, word?: string): Promise<string> {
  const bytes = Buffer.alloc(WIDTH * (COUNT + 1), ' ');
  for (let index = 1; index <= COUNT; index++)
    bytes.write(`${sourceOf(index, word).replace('!', '!!')}!`, index * WIDTH);
  await writeFile(path.join(home, name), bytes);
  return path.join(home, name);
}

/** Reads some methods as an image would, and answers them with how many had to be parsed. */
async function read(file: string, from = 1, to = 2050) {
  const index = await SourceIndex.open(home, file);
  vi.mocked(readMethod).mockClear();
  const methods = Array.from({ length: to - from + 1 }, (_, offset) =>
    plain(index.methodAt((from + offset) * WIDTH)),
  );
  const parsed = vi.mocked(readMethod).mock.calls.length;
  await index.save();
  return { methods, parsed };
}

const files = async () =>
  (await readdir(path.join(home, 'index'))).map((name) => path.join(home, 'index', name));

test('serves the same sources under another name, with what other images added', async () => {
  const file = await writeSources('one');
  expect((await read(file, 2051, COUNT)).parsed).toBe(2050);
  expect((await read(file)).parsed).toBe(2050);
  const { methods, parsed } = await read(await writeSources('two'), 1, COUNT);
  expect(parsed).toBe(1);
  expect(methods).toEqual(methods.map((_, offset) => plain(readMethod(sourceOf(offset + 1)))));
});

test('does not serve other sources of the same name and size', async () => {
  await read(await writeSources('one'));
  const { methods, parsed } = await read(await writeSources('one', 'lu'));
  expect([parsed, methods[0]?.sends]).toEqual([2050, ['lu:with:', ',']]);
});

test('a damaged file is written anew', async () => {
  const sources = await writeSources('one');
  const { methods } = await read(sources);
  const [file = ''] = await files();
  const good = await readFile(file);
  const flipped = (at: number) => good.map((byte, index) => (index === at ? byte ^ 1 : byte));
  const cut = [0, 40, -1].map((end) => good.subarray(0, end));
  for (const damaged of [...cut, ...[0, 33, 50, good.length - 1].map(flipped)]) {
    await writeFile(file, damaged);
    expect(await read(sources)).toEqual({ methods, parsed: 2050 });
    expect((await readFile(file)).equals(good)).toBe(true);
  }
});

test('keeps the four that were used last', async () => {
  const sources = await Promise.all(['aa', 'bb', 'cc', 'dd', 'ee'].map((word) => writeSources(word, word)));
  const [first = '', second = '', , , fifth = ''] = sources;
  for (const [age, each] of sources.slice(0, 4).entries()) {
    await read(each);
    for (const file of await files()) if ((await stat(file)).mtimeMs > 1e6) await utimes(file, age, age);
  }
  await read(first);
  await read(fifth);
  expect(await files()).toHaveLength(4);
  expect([(await read(first)).parsed, (await read(second)).parsed]).toEqual([1, 2050]);
});

test('a folder that cannot be written is no error', async () => {
  await writeFile(path.join(home, 'index'), 'a file');
  const sources = await writeSources('one');
  expect(await read(sources)).toEqual(await read(sources));
});
