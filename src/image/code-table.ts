import { readFile } from 'node:fs/promises';
import { ImageCode, type MethodEntry, type ReadMethod, readMethod, TimeSlicer } from '../code';
import type { ClassState } from './protocol';
import { chunkAt, type SourceIndex } from './source-index';

const SPACE = 0x20;
const ZERO = 0x30;

/**
 * Reads the table that `PharoMcpCodeTable` wrote, taking each source straight from the sources or changes
 * file. That is many times faster than having the image read 20 MB and write it as JSON.
 */
export async function readCodeTable(
  table: string,
  sources: SourceIndex,
  changesFile: string | null,
): Promise<ImageCode> {
  const [bytes, changes] = await Promise.all([
    readFile(table),
    changesFile ? readFile(changesFile) : Buffer.alloc(0),
  ]);
  const text = bytes.toString();
  const code = new ImageCode();
  const slicer = new TimeSlicer();
  const entries: MethodEntry[] = [];
  const strings = new Map<string, string>();
  let className = '';
  let makeEntry = code.entryMaker('', '');
  /** The line is what lies between these. It is not cut out, as there is one for each method. */
  let [at, end] = [0, 0];

  /** Its low bit chooses the file, and the rest is the position. */
  function nextPointer(): number {
    let pointer = 0;
    for (; at < end && text.charCodeAt(at) !== SPACE; at++)
      pointer = pointer * 10 + text.charCodeAt(at) - ZERO;
    at++;
    return pointer;
  }

  function restAsString(): string {
    const json = text.slice(at, end);
    let value = strings.get(json);
    if (value === undefined) strings.set(json, (value = JSON.parse(json) as string));
    return value;
  }

  function addMethod(selector: string, method: ReadMethod, isOwn: boolean): void {
    const entry = makeEntry(selector, method, isOwn);
    entries.push(entry);
    if (method.summary.selector === selector) return;
    code.base.gaps.set(
      `${entry.className}>>${selector}`,
      'Its source is not in the sources or changes file.',
    );
  }

  function readLine(kind: string | undefined): void {
    switch (kind) {
      case 'M': {
        const pointer = nextPointer();
        const isOwn = pointer % 2 === 1;
        const method = isOwn
          ? readMethod(chunkAt(changes, (pointer - 1) / 2))
          : sources.methodAt(pointer / 2);
        // The summary's copy of the selector is one that many methods share.
        const { selector = '' } = method.summary;
        const isSame = selector.length === end - at && text.startsWith(selector, at);
        return addMethod(isSame ? selector : text.slice(at, end), method, isOwn);
      }
      case 'I': {
        const [selector, source] = JSON.parse(text.slice(at, end)) as [string, string];
        return addMethod(selector, readMethod(source), true);
      }
      case 'P':
        makeEntry = code.entryMaker(className, restAsString());
        return;
      case 'B':
        className = text.slice(at, end);
        return;
      case 'C': {
        const pointer = nextPointer();
        const definition = JSON.parse(text.slice(at, end)) as ClassState;
        code.setClass(definition);
        return code.setComment(
          definition.name,
          pointer % 2 ? chunkAt(changes, (pointer - 1) / 2) : sources.textAt(pointer / 2),
        );
      }
      case 'K':
        return code.addPackage(restAsString());
    }
  }

  for (let lines = 0; (end = text.indexOf('\n', at)) >= 0; at = end + 1) {
    readLine(text[at++]);
    if (++lines % 50 === 0 && slicer.isDue()) await slicer.pause();
  }
  code.base.addMethods(entries);
  await sources.save();
  return code;
}
