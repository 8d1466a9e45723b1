import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, it } from 'vitest';
import { writeAll } from '../../../src/operations/project/write';
import { temporaryFolder, writeFiles } from '../../support/folders';

it('puts every file back if one was edited meanwhile', async () => {
  const root = await temporaryFolder();
  await writeFiles(root, { 'a.st': 'a', 'b.st': 'b', 'c.st': 'edited' });
  const write = (name: string, before: string | null, after: string | null) => ({
    file: path.join(root, name),
    before: before === null ? null : Buffer.from(before),
    after: after === null ? null : Buffer.from(after),
  });
  const writes = [
    write('a.st', 'a', 'A'),
    write('b.st', 'b', null),
    write('n.st', null, 'N'),
    write('c.st', 'c', 'C'),
  ];
  await expect(writeAll([root], writes)).rejects.toThrow(/c\.st was changed meanwhile/);
  const names = await readdir(root);
  expect(await Promise.all(names.sort().map((name) => readFile(path.join(root, name), 'utf8')))).toEqual([
    'a',
    'b',
    'edited',
  ]);
});
