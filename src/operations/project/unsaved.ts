import { rm } from 'node:fs/promises';
import path from 'node:path';
import * as z from 'zod';
import { readJsonFiles, writePrivateFile } from '../../image/home';

const schema = z.object({ format: z.literal(1), pid: z.number(), files: z.array(z.string()) });

/** Tells every client of this home folder which files have unsaved text in this process's editors. */
export function publishUnsaved(home: string, id: string, files: string[]): Promise<void> {
  const note = path.join(home, 'unsaved-editors', `${id}.json`);
  if (files.length === 0) return rm(note, { force: true });
  return writePrivateFile(note, JSON.stringify({ format: 1, pid: process.pid, files }));
}

/** Answers a test for a file that some running editor has unsaved text for. */
export async function readUnsaved(home: string): Promise<(file: string) => boolean> {
  const notes = await readJsonFiles(path.join(home, 'unsaved-editors'), schema);
  const files = notes.filter(({ pid }) => isRunning(pid)).flatMap((each) => each.files);
  return (file) => files.some((each) => path.relative(each, file) === '');
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
