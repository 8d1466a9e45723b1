import { readFile } from 'node:fs/promises';
import { ImageCode, type MethodEntry, type ReadMethod, readMethod, TimeSlicer } from '../code';
import type { ClassState, Requests } from './protocol';
import { SourceIndex } from './source-index';

const BANG = 0x21;

/**
 * Reads the table that `PharoMcpCodeTable` wrote, taking each source straight from the sources or changes
 * file. That is many times faster than having the image read 20 MB and write it as JSON.
 */
export async function readCodeTable(
  table: string,
  files: Requests['writeCodeTable']['value'],
  home: string,
): Promise<ImageCode> {
  const contentOf = (file: string | null) => (file ? readFile(file) : Promise.resolve(Buffer.alloc(0)));
  const [text, sources, changes] = await Promise.all([
    readFile(table, 'utf8'),
    contentOf(files.sources),
    contentOf(files.changes),
  ]);
  const index = await SourceIndex.open(home, sources);
  // A pointer's low bit chooses the file, and the rest is the position.
  const sourceAt = (pointer: number) => chunkAt(pointer % 2 ? changes : sources, Math.floor(pointer / 2));
  const code = new ImageCode();
  const slicer = new TimeSlicer();
  const entries: MethodEntry[] = [];
  let className = '';
  let makeEntry = code.entryMaker('', '');

  function systemMethodAt(pointer: number): ReadMethod {
    let method = index.get(pointer / 2);
    if (!method) index.add(pointer / 2, (method = readMethod(sourceAt(pointer))));
    return method;
  }

  function addMethod(selector: string, method: ReadMethod, isOwn: boolean): void {
    const { summary } = method;
    const isSound = summary.selector === selector;
    // The summary's copy of the selector is one that many methods share.
    const entry = makeEntry((isSound && summary.selector) || selector, method, isOwn);
    entries.push(entry);
    if (isSound) return;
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
        const isOwn = pointer % 2 === 1;
        addMethod(
          rest.slice(space + 1),
          isOwn ? readMethod(sourceAt(pointer)) : systemMethodAt(pointer),
          isOwn,
        );
        break;
      }
      case 'I': {
        const [selector, source] = JSON.parse(rest) as [string, string];
        addMethod(selector, readMethod(source), true);
        break;
      }
      case 'P':
        makeEntry = code.entryMaker(className, JSON.parse(rest) as string);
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
  code.base.addMethods(entries);
  await index.save();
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
