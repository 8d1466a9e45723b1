import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { withLf } from '../../common/text';
import { count, didYouMean } from '../../common/wording';
import type { Failure, Outcome, Review } from '../../image/protocol';
import type { Backend } from '../backend';
import type { CallContext } from '../call';
import type { Revision } from './base';
import { classOfKey, followsItsClass, hashIn } from './definition';
import { ofMethod, TRANSFER_SECONDS } from './image-side';
import { shortPath } from './paths';
import type { Entry, Project } from './project';
import { type FileDefinition, problemAt, type TonelFile } from './tonel-file';
import { tonelText } from './tonel-writer';

/** As many as `compile-methods` takes at once. */
const MOST_REVIEWED = 500;

/** The definitions of one project that are to be carried over. */
export interface Batch {
  project: Project;
  entries: Entry[];
  /** Whether this loads the project, and not an edit of it. */
  isOpening?: boolean;
}

export interface Checks {
  review?: Review;
  warnings: string[];
}

/** Loads these definitions as one change set, or none of them. Answers null if the image changed one meanwhile. */
export async function takeIn(
  backend: Backend,
  batches: Batch[],
  context: CallContext & { seconds?: number },
): Promise<Outcome<Checks | null>> {
  const entries = batches.flatMap((each) => each.entries);
  if (entries.length === 0) return { value: { warnings: [] } };
  const outcome = await load(backend, batches, context);
  if (outcome.failure) return outcome;
  const afterwards = { who: context.who };
  for (const batch of batches) {
    const members = batch.project.members();
    batch.project.touch(batch.entries.map(({ key }) => key));
    await batch.project.compare(afterwards, undefined, ({ definitions }) =>
      (outcome.value ? batch.entries : []).flatMap(({ key, files, image }): Revision => {
        if (!files) return [];
        // Pharo may keep a definition in other words. Any other source is an edit that came after the load.
        const now = definitions.get(key);
        if (!now || !members.has(now.package)) return [];
        const isEdited =
          now.digest !== files.digest &&
          files.kind === 'method' &&
          now.kind === 'method' &&
          now.state.source !== sourceOnceLoaded(files);
        const digest = isEdited ? files.digest : now.digest;
        const isOpening = (files.kind === 'package' && batch.isOpening) || undefined;
        const origin = { set: outcome.changeSet?.id, was: image?.digest, isOpening };
        return [[key, { files: files.digest, image: digest, ...origin }]];
      }),
    );
  }
  return { ...outcome, value: outcome.value && (await check(backend, entries, outcome.value, afterwards)) };
}

/** The entries that a failed load was about, going by the classes that it names. */
export function blamedFor(failure: Failure, entries: Entry[]): Entry[] {
  const [subject] = /^\S+(?: class>>\S+)?(?= of \S+ needs | cannot be removed )/.exec(failure.message) ?? [];
  const initialized = failure.stack?.findLast((frame) => / class(?:\(.*\))? ?>> ?#?initialize\b/.test(frame));
  const [, refused] = /^Pharo cannot (?:define |read [^/]+\/)([\p{L}\p{N}_]+)/u.exec(failure.message) ?? [];
  const name = subject ? classOfKey(subject) : (refused ?? initialized?.match(/[\p{L}\p{N}_]+/u)?.[0]);
  return entries.filter(({ key }) => classOfKey(key) === name);
}

/** Each package comes after those whose classes it names, as far as cycles allow. */
export function inLoadOrder(batches: Batch[]): Map<string, Entry[]> {
  const byPackage = new Map<string, Entry[]>();
  for (const { project, entries } of batches) {
    const keys = new Set(entries.map(({ key }) => key));
    for (const entry of entries) {
      const { key, files, image } = entry;
      // The image may have moved the class, and loading its method must not bring the old package back.
      const isAlone = files && followsItsClass(files) && !keys.has(classOfKey(key));
      const owner = isAlone ? project.entries.get(classOfKey(key))?.image : undefined;
      const name = (owner ?? files ?? image)?.package ?? '';
      if (!byPackage.get(name)?.push(entry)) byPackage.set(name, [entry]);
    }
  }
  const classNamed = (name: string) => batches.map(({ project }) => project.inFiles(name)).find(Boolean);
  const [seen, ordered] = [new Set<string>(), new Map<string, Entry[]>()];
  const visit = (name: string) => {
    const entries = byPackage.get(name);
    if (!entries || seen.has(name)) return;
    seen.add(name);
    const names = new Set(
      entries.flatMap(({ key, files }) => [
        ...(classNamed(classOfKey(key))?.uses ?? []),
        ...(files?.uses ?? []),
      ]),
    );
    for (const each of names) visit(classNamed(each)?.package ?? '');
    ordered.set(name, entries);
  };
  for (const name of [...byPackage.keys()].sort()) visit(name);
  return ordered;
}

async function load(backend: Backend, batches: Batch[], context: CallContext) {
  const directory = await mkdtemp(path.join(backend.image.home, 'transfer-'));
  try {
    const packages = [];
    const [removed, fingerprints] = [[] as string[], {} as Record<string, number>];
    for (const [name, entries] of inLoadOrder(batches)) {
      await stage(
        path.join(directory, name),
        entries.flatMap(({ files }) => files ?? []),
      );
      const code = entries.filter(({ files, image }) => (files ?? image)?.kind !== 'package');
      packages.push({ name, keys: code.map(({ key }) => key) });
      if (entries.some(({ files, image }) => !files && image?.kind === 'package')) removed.push(name);
      for (const { key, fingerprint } of code) if (fingerprint !== undefined) fingerprints[key] = fingerprint;
    }
    const params = { directory, packages, removed, fingerprints };
    return await backend.image.request('importPackages', params, { seconds: TRANSFER_SECONDS, ...context });
  } finally {
    await rm(directory, { recursive: true, force: true });
  }
}

/** Pharo reads only what it is to load, as it was compared, in plain UTF-8. */
async function stage(folder: string, definitions: FileDefinition[]): Promise<void> {
  if (definitions.length === 0) return;
  await mkdir(folder);
  const texts = new Map<TonelFile, string[]>();
  for (const each of definitions.filter(({ kind }) => kind !== 'package')) {
    const { file } = each;
    const parts = texts.get(file) ?? [headOf(file, path.basename(folder))];
    if (each.kind === 'method') parts.push(tonelText(each, '3.0'));
    texts.set(file, parts);
  }
  for (const [file, parts] of texts)
    await writeFile(path.join(folder, path.basename(file.path)), `${parts.join('\n\n')}\n`);
}

/** What comes before a file's methods. Pharo reads no class that names another package than its folder. */
function headOf({ definitions, text }: TonelFile, packageName: string): string {
  const [first] = definitions;
  if (first?.kind === 'class' && first.package !== packageName)
    return tonelText({ ...first, state: { ...first.state, package: packageName } }, '3.0');
  return withLf(text.slice(0, definitions.find(({ kind }) => kind === 'method')?.span.start));
}

function sourceOnceLoaded(files: FileDefinition & { kind: 'method' }): string {
  const loaded = ofMethod(files.state, files.package);
  return loaded.kind === 'method' ? loaded.state.source : '';
}

async function check(
  backend: Backend,
  entries: Entry[],
  undeclared: [string, Failure][],
  context: CallContext,
): Promise<Checks> {
  const warnings = undeclared.map(([key, { message, suggestions }]) => {
    const files = entries.find((each) => each.key === key)?.files;
    const place = files && problemAt(files.file, files.coreStart, '');
    const where = place ? ` (${shortPath(backend.code.folders, place.file)}:${place.line})` : '';
    return `${message} in ${key}${where}.${didYouMean(suggestions).replace('\n', ' ')}`;
  });
  const methods = entries.flatMap(({ files, image }) =>
    files?.kind === 'method' && hashIn(files.digest) !== hashIn(image?.digest ?? '')
      ? { className: files.state.className, selector: files.state.selector }
      : [],
  );
  if (methods.length > MOST_REVIEWED)
    warnings.push(`With more than ${count(MOST_REVIEWED)} methods, only their variables were checked.`);
  if (methods.length === 0 || methods.length > MOST_REVIEWED) return { warnings };
  const { value, failure } = await backend.image.request(
    'reviewMethods',
    { methods, findTests: false },
    context,
  );
  return {
    review: value,
    warnings: failure ? [...warnings, `The methods could not be reviewed: ${failure.message}`] : warnings,
  };
}
