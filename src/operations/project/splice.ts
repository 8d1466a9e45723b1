import path from 'node:path';
import { isClassSide } from '../../code';
import { withLf } from '../../common/text';
import { classOfKey, type Definition, hashIn, isExtension, packageDefinition } from './definition';
import type { SourceFolder } from './source-folder';
import type { FileDefinition, TonelFile } from './tonel-file';
import { classText, commentText, extensionText, patternAndBody, tonelText, versionOf } from './tonel-writer';
import type { FileWrite } from './write';

/** What the files have for one key, and what they are to have. */
export interface Replacement {
  key: string;
  files?: FileDefinition;
  image?: Definition;
}

interface FileEdit {
  /** The file to start from, which is another if its class has moved. */
  from?: TonelFile;
  gone: FileDefinition[];
  come: Definition[];
}

/** The writes that replace these definitions and keep every other byte. `classIn` finds a class of the files. */
export function splice(
  source: SourceFolder,
  replacements: Replacement[],
  classIn: (name: string) => FileDefinition | undefined,
): FileWrite[] {
  const homes = new Map<string, string>();
  const moves = new Map<string, string>();
  const edits = new Map<string, FileEdit>();
  const editOf = (file: string, from = source.fileAt(file)) =>
    edits.get(file) ?? edits.set(file, { from, gone: [], come: [] }).get(file)!;
  const fileNamed = (packageName: string, name: string) => path.join(source.folder, packageName, name);

  for (const { key, files: old, image: fresh } of replacements) {
    if (fresh?.kind !== 'class') continue;
    const stays =
      old?.kind === 'class' && old.package === fresh.package && old.state.isTrait === fresh.state.isTrait;
    const name = `${key}.${fresh.state.isTrait ? 'trait' : 'class'}.st`;
    const home = stays ? old.file.path : fileNamed(fresh.package, name);
    homes.set(key, home);
    if (!old || home === old.file.path) continue;
    moves.set(old.file.path, home);
    editOf(home, old.file);
  }
  const homeOf = ({ key, files: old }: Replacement, fresh: Definition) => {
    const owner = classOfKey(key);
    if (!isExtension(fresh)) return homes.get(owner) ?? classIn(owner)?.file.path;
    if (old && isExtension(old) && old.package === fresh.package && !moves.has(old.file.path))
      return old.file.path;
    return fileNamed(fresh.package, `${owner}.extension.st`);
  };
  for (const each of replacements) {
    const { files: old, image: fresh } = each;
    if ((old ?? fresh)?.kind === 'package') continue;
    if (old) editOf(moves.get(old.file.path) ?? old.file.path).gone.push(old);
    const home = fresh && homeOf(each, fresh);
    if (fresh && home) editOf(home).come.push(fresh);
  }

  const result = new Map<string, Buffer | null>([...moves.keys()].map((file) => [file, null]));
  for (const [file, edit] of edits) {
    const { from, gone, come } = edit;
    const model = source.modelFor(path.basename(path.dirname(file)));
    const version = versionOf(from?.text ?? '') ?? model.version;
    const textOf = (each: Definition) => tonelText(each, version, { inTrait: file.endsWith('.trait.st') });
    if (come.length === 0 && gone.length === from?.definitions.length) result.set(file, null);
    else if (from) result.set(file, encodeLike(from, rewrite(from, edit, textOf)));
    else {
      const [first] = come.sort(inWritersOrder);
      const head = first?.kind === 'method' ? [extensionText(classOfKey(first.key), version)] : [];
      result.set(file, Buffer.from(withLineEnds(`${[...head, ...come.map(textOf)].join('\n\n')}\n`, model)));
    }
  }
  for (const { files: old, image: fresh } of replacements) {
    // The files may have dropped a package to which the image has added since. Tonel reads no folder without this file.
    if (fresh && (fresh.kind === 'package' || !source.packages.has(fresh.package))) {
      const model = source.modelFor(fresh.package);
      const text = withLineEnds(`${tonelText(packageDefinition(fresh.package), model.version)}\n`, model);
      result.set(fileNamed(fresh.package, 'package.st'), Buffer.from(text));
    } else if (old?.kind === 'package') {
      const manifest = fileNamed(old.package, 'package.st');
      const others = source.filesOf(old.package).filter((each) => each.path !== manifest);
      if (others.every((each) => result.get(each.path) === null)) result.set(manifest, null);
    }
  }
  return Array.from(result, ([file, after]) => ({
    file,
    before: source.fileAt(file)?.bytes ?? null,
    after,
  })).filter(({ before, after }) => (before && after ? !before.equals(after) : before !== after));
}

function withLineEnds(text: string, model: { text: string }): string {
  return text.replace(/\r\n?|\n/g, /\r\n?|\n/.exec(model.text)?.[0] ?? '\n');
}

/** An extension file has its two sides mixed. */
function inWritersOrder(a: Definition, b: Definition): number {
  const rank = (each: Definition) =>
    each.kind !== 'method'
      ? ''
      : `${isClassSide(each.state.className) && !isExtension(each) ? 0 : 1}${each.state.selector}`;
  return rank(a) < rank(b) ? -1 : 1;
}

function rewrite(file: TonelFile, { gone, come }: FileEdit, textOf: (each: Definition) => string): string {
  const { text } = file;
  const cuts: { start: number; end: number; text: string }[] = [];
  const endBefore = (offset: number) => text.slice(0, offset).trimEnd().length;
  const added = new Map(come.map((each) => [each.key, each]));
  for (const old of gone) {
    const fresh = added.get(old.key);
    added.delete(old.key);
    const start = fresh ? old.span.start : endBefore(old.span.start);
    cuts.push({ start, end: old.span.end, text: fresh ? (amend(old, fresh) ?? textOf(fresh)) : '' });
  }
  for (const fresh of [...added.values()].sort(inWritersOrder)) {
    const next = file.definitions.find((each) => inWritersOrder(fresh, each) < 0);
    const at = endBefore(next?.span.start ?? text.length);
    cuts.push({ start: at, end: at, text: `\n\n${textOf(fresh)}` });
  }
  let [result, position] = ['', 0];
  for (const cut of cuts.sort((a, b) => a.start - b.start || a.end - b.end)) {
    result += text.slice(position, cut.start) + withLineEnds(cut.text, file);
    position = cut.end;
  }
  return result + text.slice(position);
}

/** The old text with only the part that changed written anew, if it has parts that did not. */
function amend(old: FileDefinition, fresh: Definition): string | undefined {
  const { file, span, coreStart } = old;
  const [lead, core] = [file.text.slice(span.start, coreStart), file.text.slice(coreStart, span.end)];
  if (old.kind === 'method' && fresh.kind === 'method') {
    const isSameKind = isExtension(old) ? isExtension(fresh) && old.package === fresh.package : false;
    if (!isSameKind && old.state.protocol !== fresh.state.protocol) return undefined;
    return lead + (hashIn(old.digest) === hashIn(fresh.digest) ? core : patternAndBody(fresh.state));
  }
  if (old.kind !== 'class' || fresh.kind !== 'class') return undefined;
  const version = versionOf(core) ?? '3.0';
  const withCategory = version !== '3.0' || /#category\s*:/.test(core);
  const [was, is] = [old, fresh].map(({ state }) => classText(state, version, { withCategory }));
  return (
    (old.comment === fresh.comment ? lead : commentText(fresh.comment)) +
    (was === is ? core : inOldSpelling(core, was, is))
  );
}

/** The class definition `is`, with each field that it shares with `was` spelled as the file has it. */
function inOldSpelling(inFile: string, was = '', is = ''): string {
  const FIELD = /(?<=\n)[ \t]*#(\w+)\s*:[^]*?(?=,\n[ \t]*#\w+\s*:|\n\}$)/g;
  const fieldsOf = (text: string) =>
    new Map(Array.from(text.matchAll(FIELD), ([field, name]) => [name, field]));
  const [spelled, unchanged] = [fieldsOf(withLf(inFile)), fieldsOf(was)];
  // A file that does not give each field a line is written anew.
  if ([...unchanged.keys()].join() !== [...spelled.keys()].join()) return is;
  return is.replace(
    FIELD,
    (field, name: string) => (unchanged.get(name) === field && spelled.get(name)) || field,
  );
}

/** Keeps a byte order mark and its encoding. Any other file becomes UTF-8, which is what Pharo reads. */
function encodeLike({ bytes }: TonelFile, text: string): Buffer {
  const marked = `\uFEFF${text}`;
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return Buffer.from(marked, 'utf16le');
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return Buffer.from(marked, 'utf16le').swap16();
  return Buffer.from(bytes.toString('utf8', 0, 3) === '\uFEFF' ? marked : text);
}
