import path from 'node:path';
import { instanceSideOf } from '../../code';
import type { MethodState } from '../../image/protocol';
import { decode, readCodeFile, type Span } from '../../language';
import { classDefinition, classOfKey, type Definition, isExtension, methodDefinition } from './definition';
import type { FileProblem } from './status';

export interface TonelFile {
  path: string;
  package: string;
  bytes: Buffer;
  text: string;
  /** None if the file has a problem. */
  definitions: FileDefinition[];
  /** The classes that the file is about, as far as can be told even if it is broken. */
  classNames: string[];
  /** Its first fault. */
  problem?: FileProblem;
}

export type FileDefinition = Definition & {
  file: TonelFile;
  span: Span;
  /** Where a class's definition starts after its comment, or a method's pattern after its class's name. */
  coreStart: number;
  /** The global names that it needs. */
  uses: string[];
  sends?: string[];
};

const CONFLICT_MARKERS = /^<{7}(?: .*)?$[^]*?^={7}$[^]*?^>{7}(?: .*)?$/m;

export function problemAt(file: Pick<TonelFile, 'path' | 'text'>, at: number, message: string): FileProblem {
  const lines = file.text.slice(0, at).split(/\r\n?|\n/);
  return { file: file.path, line: lines.length, column: (lines.at(-1) ?? '').length + 1, message };
}

export function unreadableFile(file: string, message: string): TonelFile {
  return { ...emptyFile(file, Buffer.alloc(0)), problem: { file, line: 1, column: 1, message } };
}

/** Reads a file of the package that its folder names. */
export function readTonelFile(filePath: string, bytes: Buffer): TonelFile {
  const file = emptyFile(filePath, bytes);
  const code = readCodeFile(filePath, file.text);
  const report = (at: number, message: string) => (file.problem ??= problemAt(file, at, message));
  // Markers inside a comment or a string are no syntax error.
  const markers = file.text.includes('>>>>>>>') ? CONFLICT_MARKERS.exec(file.text) : null;
  if (markers) report(markers.index, "This file has git's conflict markers.");
  if (code.format !== 'tonel') report(0, 'This is not a Tonel file.');
  if (code.problems[0]) report(code.problems[0].span.start, code.problems[0].message);

  const found: FileDefinition[] = [];
  const stray = (key: string, at: number, remedy: string) =>
    report(at, `${key} would not belong to this folder's package. ${remedy}.`);
  for (const each of code.classes) {
    const [comment] = code.comments;
    const span = { start: comment?.span.start ?? each.span.start, end: each.span.end };
    const uses = [each.superclass ?? '', ...each.pools, ...(each.traits?.match(/[\p{L}\p{N}_]+/gu) ?? [])];
    found.push({
      ...classDefinition(each, comment?.text ?? ''),
      file,
      span,
      coreStart: each.span.start,
      uses,
    });
    if (each.package !== file.package) stray(each.name, span.start, `Its package must be ${file.package}`);
  }
  for (const each of code.methods) {
    const { span, patternSpan, summary } = each;
    const definition = methodDefinition(each, file.package);
    const uses = [classOfKey(each.className), ...summary.variables];
    found.push({ ...definition, file, span, coreStart: patternSpan.start, uses, sends: summary.sends });
    const owner = code.classes[0]?.name;
    if (!isStray(each, owner, file.package)) continue;
    // Git's merge of a renamed class's file leaves the old name in the methods that it brings.
    if (owner && !isExtension(definition))
      report(span.start, `${definition.key} names another class than ${owner}, which this file defines.`);
    else stray(definition.key, span.start, `An extension's category must be *${file.package}`);
  }
  const keys = new Set<string>();
  for (const { key, span } of found) {
    if (keys.has(key)) report(span.start, `${key} is already defined in ${path.basename(filePath)}.`);
    keys.add(key);
  }
  file.classNames = [...new Set([...file.classNames, ...found.map(({ key }) => classOfKey(key))])];
  if (!file.problem) file.definitions = found;
  return file;
}

function emptyFile(file: string, bytes: Buffer): TonelFile {
  const classNames = path.basename(file).split('.', 1);
  const packageName = path.basename(path.dirname(file));
  return { path: file, package: packageName, bytes, text: decode(bytes), definitions: [], classNames };
}

function isStray(
  { className, protocol }: MethodState,
  owner: string | undefined,
  packageName: string,
): boolean {
  if (protocol.startsWith('*'))
    return !`${protocol}-`.toLowerCase().startsWith(`*${packageName}-`.toLowerCase());
  return owner !== instanceSideOf(className);
}
