import { createHash } from 'node:crypto';
import { readdir, readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { instanceSideOf } from '../../code';
import type { Change, ClassState, MethodState, TonelVersion } from '../../image/protocol';
import { type CodeFile, decode, MAX_TEXT_LENGTH, readCodeFile, type Span } from '../../language';
import { confine, exists } from './paths';

export type Difference = Pick<Change, 'kind' | 'before' | 'after'>;

export interface TonelFile {
  name: string;
  bytes: Buffer;
  text: string;
  code: CodeFile;
}

/** A class with its comment, or a method. Its key is `Point`, `Point>>x` or `Point class>>x:y:`. */
export type Definition = { key: string; file: TonelFile; span: Span; digest: string } & (
  { kind: 'class'; state: ClassState; comment: string } | { kind: 'method'; state: MethodState }
);

export interface TonelFolder {
  files: TonelFile[];
  definitions: Map<string, Definition>;
  /** The first fault of each broken file. */
  problems: { file: string; line: number; column: number; message: string }[];
}

export const classOfKey = (key: string): string => instanceSideOf(key.split('>>')[0] ?? '');

/** Reads the files that Pharo's reader would. With `workspace`, refuses links that lead out of it. */
export async function readTonelFolder(folder: string, workspace?: string[]): Promise<TonelFolder> {
  const result: TonelFolder = { files: [], definitions: new Map(), problems: [] };
  const names = (await exists(folder)) ? await readdir(folder) : [];
  for (const name of names.filter((each) => each.endsWith('.st') && !each.startsWith('.')).sort()) {
    const file = path.join(folder, name);
    const real = workspace ? await confine(workspace, file) : file;
    const stats = await stat(real);
    if (!stats.isFile()) continue;
    if (stats.size > MAX_TEXT_LENGTH) throw new Error(`${file} is larger than ${MAX_TEXT_LENGTH / 1e6} MB.`);
    const bytes = await readFile(real);
    const text = decode(bytes);
    addFile(result, { name, bytes, text, code: readCodeFile(file, text) }, path.basename(folder));
  }
  return result;
}

/** The spelling of the first class, if there is one. */
export function versionOf({ definitions }: TonelFolder): TonelVersion | undefined {
  const first = [...definitions.values()].find((each) => each.kind === 'class');
  if (!first) return undefined;
  const text = first.file.text.slice(first.file.code.classes[0]?.span.start, first.span.end);
  if (/#package\s*:/.test(text)) return '3.0';
  return /#name\s*:\s*#/.test(text) ? '1.0' : '2.0';
}

export function differencesBetween(before?: Definition, after?: Definition): Difference[] {
  const either = before ?? after;
  if (!either) return [];
  const change = { kind: either.kind, before: before?.state ?? null, after: after?.state ?? null };
  const [was, is] = [before, after].map((each) => (each?.kind === 'class' ? each.comment : ''));
  const comment = (text = '') => ({ className: either.key, text });
  return [
    ...(JSON.stringify(change.before) === JSON.stringify(change.after) ? [] : [change]),
    ...(was === is ? [] : [{ kind: 'comment' as const, before: comment(was), after: comment(is) }]),
  ];
}

function addFile(folder: TonelFolder, file: TonelFile, packageName: string): void {
  const report = (at: number, message: string) => {
    if (folder.problems.at(-1)?.file === file.name) return;
    const lines = file.text.slice(0, at).split(/\r\n?|\n/);
    folder.problems.push({
      file: file.name,
      line: lines.length,
      column: (lines.at(-1) ?? '').length + 1,
      message,
    });
  };
  folder.files.push(file);
  if (file.code.format !== 'tonel') return report(0, 'This is not a Tonel file.');
  const [problem] = file.code.problems;
  if (problem) report(problem.span.start, problem.message);
  for (const definition of definitionsIn(file)) {
    const { key, span, state } = definition;
    const twin = folder.definitions.get(key);
    if (twin) report(span.start, `${key} is already defined in ${twin.file.name}.`);
    const stray = 'package' in state ? state.package !== packageName : isStray(state, file, packageName);
    if (stray) {
      const remedy =
        'package' in state
          ? `Its package must be ${packageName}`
          : `An extension's category must be *${packageName}`;
      report(span.start, `${key} would not belong to this folder's package. ${remedy}.`);
    }
    folder.definitions.set(key, definition);
  }
}

function isStray({ className, protocol }: MethodState, file: TonelFile, packageName: string): boolean {
  if (protocol.startsWith('*'))
    return !`${protocol}-`.toLowerCase().startsWith(`*${packageName}-`.toLowerCase());
  return file.code.classes[0]?.name !== instanceSideOf(className);
}

function* definitionsIn(file: TonelFile): Generator<Definition> {
  const { classes, comments, methods } = file.code;
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Where the name is must not count as a difference.
  for (const { span, nameSpan, ...declared } of classes) {
    const state = { ...declared, classVariables: declared.classVariables.toSorted() };
    const comment = comments[0]?.text ?? '';
    // Pharo derives the class side's traits where a file leaves them out.
    const derived = state.traits?.replace(/[\p{L}\p{N}_]+/gu, '$& classTrait') ?? null;
    const digest = digestOf([{ ...state, classTraits: state.classTraits ?? derived }, comment]);
    const whole = { start: comments[0]?.span.start ?? span.start, end: span.end };
    yield { kind: 'class', key: state.name, file, span: whole, digest, state, comment };
  }
  for (const { className, selector, protocol, source, span } of methods) {
    const digest = digestOf([protocol.startsWith('*') ? '*' : protocol, source]);
    const state = { className, selector, protocol, source };
    yield { kind: 'method', key: `${className}>>${selector}`, file, span, digest, state };
  }
}

const digestOf = (value: unknown) =>
  createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 12);
