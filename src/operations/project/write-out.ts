import path from 'node:path';
import type { CallContext } from '../call';
import type { Revision } from './base';
import { classOfKey, isExtension } from './definition';
import { whyNoFolder } from './paths';
import type { Entry, Project } from './project';
import { splice } from './splice';
import type { FileProblem } from './status';
import { readTonelFile } from './tonel-file';
import { extensionText, tonelText } from './tonel-writer';
import { readUnsaved } from './unsaved';
import type { FileWrite } from './write';

export interface WritePlan {
  project: Project;
  entries: Entry[];
  writes: FileWrite[];
  /** The definitions that no file can hold. They are not in `entries`. */
  problems: FileProblem[];
  /** The files that have unsaved text. The classes that they hold are not in `entries`. */
  unsaved: string[];
}

/** Works out the writes that make the files say what the image has for these definitions. */
export async function planWrites(project: Project, wanted: Entry[]): Promise<WritePlan> {
  const problems: FileProblem[] = [];
  const keys = new Set(wanted.map(({ key }) => key));
  let entries = wanted.filter((entry) => {
    const reason = whyUnwritable(project, entry, keys);
    if (reason)
      problems.push({
        ...placeOf(project, entry),
        column: 1,
        message: `${entry.key} cannot be written. ${reason}`,
      });
    return !reason;
  });
  const plan = () => splice(project.files, entries, (name) => project.inFiles(name));
  let writes = plan();
  const hasUnsavedText = writes.length > 0 ? await readUnsaved(project.backend.image.home) : () => false;
  const unsaved = writes.map(({ file }) => file).filter(hasUnsavedText);
  if (unsaved.length > 0) {
    const classes = unsaved.flatMap(
      (file) => project.files.fileAt(file)?.classNames ?? path.basename(file).split('.', 1),
    );
    const isManifest = (entry: Entry) =>
      entry.key.startsWith('package ') && unsaved.includes(placeOf(project, entry).file);
    entries = entries.filter((each) => !classes.includes(classOfKey(each.key)) && !isManifest(each));
    writes = plan();
  }
  return { project, entries, writes, problems, unsaved };
}

/** Records that a plan's writes are done. */
export async function noteWritten(
  { project, entries, writes }: WritePlan,
  { who }: CallContext,
): Promise<void> {
  if (entries.length === 0) return;
  for (const { file, after } of writes)
    project.files.put(file, after ? readTonelFile(file, after) : undefined);
  const revision = entries.flatMap(({ key, image }): Revision => {
    const files = project.inFiles(key);
    return files && image ? [[key, { files: files.digest, image: image.digest }]] : [];
  });
  await project.compare({ who }, undefined, () => revision);
}

/** The file that has a definition, or would have it. */
export function placeOf(project: Project, { key, files, image }: Entry): { file: string; line: number } {
  if (files)
    return {
      file: files.file.path,
      line: files.file.text.slice(0, files.span.start).split(/\r\n?|\n/).length,
    };
  const owner = classOfKey(key);
  const inPackage = (name: string) => ({
    file: path.join(project.folder, image?.package ?? '', name),
    line: 1,
  });
  if (image?.kind === 'package') return inPackage('package.st');
  if (image && isExtension(image)) return inPackage(`${owner}.extension.st`);
  const home = project.inFiles(owner)?.file.path;
  return home ? { file: home, line: 1 } : inPackage(`${owner}.class.st`);
}

function whyUnwritable(project: Project, { key, image }: Entry, keys: Set<string>): string | undefined {
  if (!image) return undefined;
  if (image.kind !== 'method' || whyNoFolder(image.package)) return whyNoFolder(image.package);
  const owner = classOfKey(key);
  if (!isExtension(image) && !keys.has(owner) && !project.inFiles(owner)) return `The files lack its class.`;
  const alone = {
    ...image,
    state: { ...image.state, protocol: isExtension(image) ? image.state.protocol : `*${image.package}` },
  };
  const text = `${extensionText(owner, '3.0')}\n\n${tonelText(alone, '3.0')}\n`;
  return readTonelFile(path.join(project.folder, image.package, `${owner}.extension.st`), Buffer.from(text))
    .problem?.message;
}
