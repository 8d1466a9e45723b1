import { randomBytes } from 'node:crypto';
import path from 'node:path';
import { writePrivateFile } from '../../image/home';
import type { Entry } from './project';

/**
 * The image's history has every text that the image ever held, but not one that only a file had. Before such a text
 * is overwritten, this keeps it in the home folder, and answers where.
 */
export async function keepReplaced(home: string, entries: Entry[]): Promise<string | undefined> {
  const texts = entries.flatMap(({ files, changer }) =>
    files && changer !== 'image' && files.kind !== 'package'
      ? files.file.text.slice(files.span.start, files.span.end)
      : [],
  );
  if (texts.length === 0) return undefined;
  const name = `${new Date().toISOString().replace(/:|\..*/g, '')}-${randomBytes(3).toString('hex')}.txt`;
  const file = path.join(home, 'replaced', name);
  await writePrivateFile(file, `${texts.join('\n\n')}\n`);
  return file;
}
