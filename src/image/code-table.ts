import { readFile } from 'node:fs/promises';
import { ImageCode, TimeSlicer } from '../code';
import type { ClassState, Requests } from './protocol';

const BANG = 0x21;

/**
 * Reads the table that `PharoMcpCodeTable` wrote, taking each source straight from the sources or changes
 * file. That is many times faster than having the image read 20 MB and write it as JSON.
 */
export async function readCodeTable(
  table: string,
  files: Requests['writeCodeTable']['value'],
): Promise<ImageCode> {
  const [text, ...sources] = await Promise.all([
    readFile(table, 'utf8'),
    ...[files.sources, files.changes].map((file) =>
      file ? readFile(file) : Promise.resolve(Buffer.alloc(0)),
    ),
  ]);
  // A pointer's low bit chooses the file, and the rest is the position.
  const sourceAt = (pointer: number) => chunkAt(sources[pointer % 2] as Buffer, Math.floor(pointer / 2));
  const code = new ImageCode();
  const slicer = new TimeSlicer();
  let [className, protocol] = ['', ''];

  function addMethod(selector: string, source: string, isOwn: boolean): void {
    const entry = code.addMethod({ className, selector, protocol, source }, isOwn);
    if (entry.summary.selector === selector) return;
    code.base.gaps.set(
      `${entry.className}>>${selector}`,
      'Its source is not in the sources or changes file.',
    );
  }

  for (const line of text.split('\n')) {
    const rest = line.slice(1);
    const space = rest.indexOf(' ');
    switch (line[0]) {
      case 'M': {
        const pointer = Number(rest.slice(0, space));
        addMethod(rest.slice(space + 1), sourceAt(pointer), pointer % 2 === 1);
        break;
      }
      case 'I':
        addMethod(...(JSON.parse(rest) as [string, string]), true);
        break;
      case 'P':
        protocol = JSON.parse(rest) as string;
        break;
      case 'B':
        className = rest;
        break;
      case 'C': {
        const definition = JSON.parse(rest.slice(space + 1)) as ClassState;
        code.setClass(definition);
        code.setComment(definition.name, sourceAt(Number(rest.slice(0, space))));
        break;
      }
      case 'K':
        code.addPackage(JSON.parse(rest) as string);
        break;
    }
    if (slicer.isDue()) await slicer.pause();
  }
  return code;
}

/** The text from a position to the next `!` that is not doubled. */
export function chunkAt(file: Buffer, position: number): string {
  if (position === 0) return '';
  let end = file.indexOf(BANG, position);
  while (end >= 0 && file[end + 1] === BANG) end = file.indexOf(BANG, end + 2);
  return file
    .toString('utf8', position, end < 0 ? undefined : end)
    .replace(/^[ \t\r\n\f]+/, '')
    .replaceAll('!!', '!');
}
