import path from 'node:path';
import * as z from 'zod';
import { keyOf, readJsonFile, writePrivateFile } from '../../image/home';

const openingSchema = z.object({
  format: z.literal(1),
  baseline: z.string(),
  groups: z.array(z.string()).optional(),
  clones: z.record(z.string(), z.string()).optional(),
});

/** How a linked project was loaded, so that an image which lacks it can load it the same way. */
export type Opening = Omit<z.infer<typeof openingSchema>, 'format'>;

export function readOpening(home: string, folder: string): Promise<Opening | undefined> {
  return readJsonFile(fileOf(home, folder), openingSchema);
}

export function rememberOpening(home: string, folder: string, opening: Opening): Promise<void> {
  return writePrivateFile(fileOf(home, folder), JSON.stringify({ format: 1, ...opening }));
}

const fileOf = (home: string, folder: string) => path.join(home, 'openings', `${keyOf(folder)}.json`);
