import { mkdtemp, readdir, readFile, rm, utimes, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { readMethod } from '../../src/code';
import { SourceIndex } from '../../src/image/source-index';

const SOURCES = Buffer.from('the sources');
const methodAt = (position: number) =>
  readMethod(`at${position}: x\r\t^ Déjà vu: #v${position % 7} with: tally`);

let home: string;
beforeEach(async () => void (home = await mkdtemp(path.join(tmpdir(), 'pharo-mcp-'))));
afterEach(() => rm(home, { recursive: true }));

async function fill(sources: Buffer, from = 1): Promise<void> {
  const index = await SourceIndex.open(home, sources);
  for (let position = from; position < from + 2000; position++) index.add(position, methodAt(position));
  index.add(0, readMethod("smile ^ '😀'"));
  await index.save();
}

const files = async () =>
  (await readdir(path.join(home, 'index'))).map((name) => path.join(home, 'index', name));
const read = async (sources: Buffer, position: number) =>
  (await SourceIndex.open(home, sources)).get(position);

test('gives back what was read, and what another image added, for the same sources only', async () => {
  await fill(SOURCES);
  await fill(SOURCES, 5000);
  for (const position of [1, 2000, 5000, 6999])
    expect(await read(Buffer.from(SOURCES), position)).toEqual(methodAt(position));
  expect(await read(SOURCES, 0)).toBeUndefined();
  expect(await read(Buffer.from('the sourcez'), 1)).toBeUndefined();
});

test('a damaged file is taken for none, and written anew', async () => {
  await fill(SOURCES);
  const [file = ''] = await files();
  const good = await readFile(file);
  const flipped = (at: number) => good.map((byte, index) => (index === at ? byte ^ 1 : byte));
  for (const damaged of [
    Buffer.alloc(0),
    good.subarray(0, 40),
    good.subarray(0, -1),
    ...[0, 33, 50, good.length - 1].map(flipped),
  ]) {
    await writeFile(file, damaged);
    expect(await read(SOURCES, 1)).toBeUndefined();
  }
  await fill(SOURCES);
  expect(await read(SOURCES, 1)).toEqual(methodAt(1));
});

test('keeps the four that were used last', async () => {
  const sources = ['a', 'b', 'c', 'd', 'e'].map((each) => Buffer.from(each));
  const aged = new Set<string>();
  for (const [age, each] of sources.slice(0, 4).entries()) {
    await fill(each);
    for (const file of await files()) if (!aged.has(file) && aged.add(file)) await utimes(file, age, age);
  }
  await read(sources[0]!, 1);
  await fill(sources[4]!);
  const kept = await Promise.all(sources.map(async (each) => (await read(each, 1)) !== undefined));
  expect(kept).toEqual([true, false, true, true, true]);
});

test('a folder that cannot be written is no error', async () => {
  await writeFile(path.join(home, 'index'), 'a file');
  await fill(SOURCES);
  expect(await read(SOURCES, 1)).toBeUndefined();
});
