import { advice } from '../../common/advice';
import { byText } from '../../common/text';
import type { Backend } from '../backend';
import { noSuch } from '../browsing/queries';
import type { CallContext } from '../call';
import { bareName, nameMatcher } from '../names';
import { linksOf } from './links';
import { newLocation, type PackageLocation } from './locate';
import { decide, keyIn, type PackageReport, type PackageSelection, withWholeClass } from './one-way';
import { refuseProblems, shortPath } from './paths';
import type { Entry, Project } from './project';
import { keepReplaced } from './replaced';
import { comparePlaces, findPackages, placeNamed } from './selection';
import { checkMayWrite, type FileWrite, writeAll } from './write';
import { noteWritten, planWrites } from './write-out';

/** If any package has conflicts, no file was touched. */
export interface Exported {
  packages: PackageReport[];
  written: string[];
  deleted: string[];
  /** The file that keeps the text that only the files had, if any was overwritten. */
  replaced?: string;
}

/** Writes what the image changed into the workspace's Tonel files. */
export async function exportPackages(
  backend: Backend,
  request: PackageSelection,
  context: CallContext,
): Promise<Exported> {
  const exported = await linksOf(backend).exclusively(context, () => write(backend, request, context));
  await linksOf(backend).look(context);
  return exported;
}

async function write(backend: Backend, request: PackageSelection, context: CallContext): Promise<Exported> {
  const { folders } = backend.code;
  const known = await findPackages(backend, request.path, context);
  const places: PackageLocation[] = [];
  const scaffold = new Map<string, FileWrite>();
  for (const name of await chooseNames(backend, known, request.package)) {
    const found = placeNamed(backend, known, name);
    const fresh = found ? undefined : await newLocation(backend, name, request.path);
    for (const [file, text] of fresh?.scaffold ?? [])
      scaffold.set(file, { file, before: null, after: Buffer.from(text) });
    places.push(found ?? fresh!);
  }
  const key = request.definition === undefined ? undefined : keyIn(request.definition);
  const decisions = Array.from(await comparePlaces(backend, places, context), ([project, names]) => {
    const only = key === undefined ? undefined : withWholeClass(project, key);
    const changerOf = (entry: Entry) =>
      only ? (only.includes(entry) ? 'image' : undefined) : request.force ? 'image' : entry.changer;
    return {
      project,
      ...decide(project, [...names, ...emptiedBy(project, names, request)], 'image', changerOf),
    };
  });
  if (key !== undefined && !decisions.some(({ project }) => project.entries.has(key)))
    throw new Error(`The files and the image do not differ in ${key}. ${advice.seeDifferences}`);
  const packages = decisions.flatMap((each) => each.reports);
  if (packages.some((each) => each.conflicts.length > 0)) return { packages, written: [], deleted: [] };

  const plans = [];
  for (const { project, entries } of decisions) plans.push(await planWrites(project, entries));
  refuseProblems(
    folders,
    plans.flatMap((each) => each.problems),
  );
  const unsaved = plans.flatMap((each) => each.unsaved).map((file) => shortPath(folders, file));
  if (unsaved.length > 0)
    throw new Error(`Nothing was exported, as an editor has unsaved text for ${unsaved.join(', ')}.`);
  const writes = [
    ...scaffold.values(),
    ...plans.flatMap((each) => each.writes.toSorted((a, b) => byText(a.file, b.file))),
  ];
  checkMayWrite(backend, writes);
  context.signal?.throwIfAborted();
  const replaced = await keepReplaced(
    backend.image.home,
    plans.flatMap((each) => each.entries),
  );
  await writeAll(folders, writes);
  for (const plan of plans) await noteWritten(plan, context);
  const files = (stays: boolean) =>
    writes.filter((each) => (each.after !== null) === stays).map((each) => each.file);
  return { packages, written: files(true), deleted: files(false), replaced };
}

/** The packages that are gone from the image because their code is now in these. Their folders go too. */
function emptiedBy(project: Project, names: string[], request: PackageSelection): string[] {
  if (request.definition !== undefined) return [];
  const sources = [...project.entries.values()].flatMap(({ files, image, changer }) =>
    files && image && changer === 'image' && names.includes(image.package) ? files.package : [],
  );
  return [...new Set(sources)].filter((name) => !project.inImage.has(name) && !names.includes(name));
}

async function chooseNames({ code }: Backend, places: PackageLocation[], text?: string): Promise<string[]> {
  const base = await code.image();
  if (!base) throw new Error('The image went away.');
  const all = [...base.packageNames()].sort(byText);
  const wanted = text === undefined ? undefined : bareName(text);
  const names = all.filter((name) => {
    if (wanted === undefined) return places.some((place) => place.name === name);
    return wanted.includes('*') ? base.isUsersPackage(name) && nameMatcher(wanted)(name) : name === wanted;
  });
  if (names.length > 0) return names;
  if (wanted === undefined)
    throw new Error("The image has none of the workspace's packages. Name the package to export.");
  throw noSuch(base, 'package in the image', wanted, all);
}
