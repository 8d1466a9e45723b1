import path from 'node:path';
import { nearestNames } from '../../code';
import { advice } from '../../common/advice';
import { didYouMean, messageOf } from '../../common/wording';
import type { Outcome } from '../../image/protocol';
import type { Backend } from '../backend';
import type { CallContext } from '../call';
import { bareName, nameMatcher } from '../names';
import { packageKey } from './definition';
import { ImageReading } from './image-side';
import { linksOf } from './links';
import { findLocations, type PackageLocation } from './locate';
import { withNeeded } from './needed';
import { decide, keyIn, type PackageReport, type PackageSelection, withWholeClass } from './one-way';
import { confine, resolvePath } from './paths';
import { type Entry, packagesOf, type Project } from './project';
import { comparePlaces, findPackages, placeNamed } from './selection';
import { type Checks, inLoadOrder, takeIn } from './take-in';
import { placeOf } from './write-out';

/** The packages in the order of loading. If any has conflicts, nothing was loaded. */
export type Imported = Outcome<PackageReport[] & { checks?: Checks }>;

type Choice = (project: Project, entry: Entry) => Entry['changer'] | undefined;

/** Loads what the files changed, with the workspace's packages that it needs and the image lacks. */
export async function importPackages(
  backend: Backend,
  request: PackageSelection,
  context: CallContext,
): Promise<Imported> {
  const imported = await linksOf(backend).exclusively(context, async () => {
    const places = await findPackages(backend, request.path, context);
    const chosen = chooseNames(places, request.package).flatMap(
      (name) => placeNamed(backend, places, name) ?? [],
    );
    if (request.definition !== undefined)
      return loadDefinition(backend, chosen, keyIn(request.definition), context);
    const choose: Choice = (_, entry) => (request.force ? 'files' : entry.changer);
    return request.package === undefined
      ? loadWhatFits(backend, chosen, choose, context)
      : load(backend, chosen, choose, context);
  });
  await linksOf(backend).look(context);
  return imported;
}

/**
 * Loads what one file changed, or its whole package if the image lacks that.
 * Answers nothing for a file that is not in a Tonel package.
 */
export async function loadFile(
  backend: Backend,
  given: string,
  context: CallContext,
  { force = false } = {},
): Promise<Imported | undefined> {
  const file = await resolvePath(backend.code.folders, given);
  await confine(backend.code.folders, file);
  const place = (await findLocations(backend)).find((each) => each.folder === path.dirname(file));
  if (!place || path.extname(file) !== '.st') return undefined;
  const choose: Choice = (project, entry) => {
    const isWanted =
      packagesOf(entry).some((name) => !project.inImage.has(name)) || placeOf(project, entry).file === file;
    return isWanted ? (force ? 'files' : entry.changer) : undefined;
  };
  const imported = await linksOf(backend).exclusively(context, () => load(backend, [place], choose, context));
  await linksOf(backend).look(context);
  return imported;
}

function chooseNames(places: PackageLocation[], text = '*'): string[] {
  const all = [...new Set(places.map((place) => place.name))];
  if (all.length === 0) throw new Error('There is no Tonel package in that part of the workspace.');
  const wanted = bareName(text);
  const names = all.filter(wanted.includes('*') ? nameMatcher(wanted) : (name) => name === wanted);
  if (names.length > 0) return names;
  const nearest = nearestNames(wanted, all);
  throw new Error(`The workspace has no Tonel package named ${wanted}.${didYouMean(nearest)}`);
}

async function loadDefinition(
  backend: Backend,
  chosen: PackageLocation[],
  key: string,
  context: CallContext,
): Promise<Imported> {
  for (const [project, names] of await comparePlaces(backend, chosen, context)) {
    const entries = withWholeClass(project, key);
    if (!project.entries.has(key)) continue;
    const places = chosen.filter(
      ({ name }) => names.includes(name) && entries.some((each) => packagesOf(each).includes(name)),
    );
    const keys = new Set(entries.map((each) => each.key));
    return load(backend, places, (_, entry) => (keys.has(entry.key) ? 'files' : undefined), context);
  }
  throw new Error(`The files and the image do not differ in ${key}. ${advice.seeDifferences}`);
}

/** A clone may have packages for other versions or libraries. They must not keep what is loaded from being refreshed. */
async function loadWhatFits(
  backend: Backend,
  chosen: PackageLocation[],
  choose: Choice,
  context: CallContext,
): Promise<Imported> {
  const reading = new ImageReading(backend.image, context);
  await reading.readKeys(chosen.map(({ name }) => packageKey(name)));
  const loaded = chosen.filter(({ name }) => reading.packages.has(name));
  if (loaded.length === 0 || loaded.length === chosen.length) return load(backend, chosen, choose, context);
  const whole = await load(backend, chosen, choose, context).catch(messageOf);
  if (typeof whole !== 'string' && (!whole.failure || whole.changeSet)) return whole;
  context.signal?.throwIfAborted();
  const part = await load(backend, loaded, choose, context);
  const others = chosen.filter(
    (each) => !loaded.includes(each) && !part.value?.some(({ name }) => name === each.name),
  );
  const reason = typeof whole === 'string' ? whole.split('\n').at(-1) : whole.failure?.message;
  const note = `Left out what the image does not have yet (${others.map(({ name }) => name).join(', ')}): ${reason}`;
  return part.failure ? part : { ...part, notices: [note, ...(part.notices ?? [])] };
}

async function load(
  backend: Backend,
  chosen: PackageLocation[],
  choose: Choice,
  context: CallContext,
): Promise<Imported> {
  const batches = [];
  for (const [project, names] of await comparePlaces(
    backend,
    await withNeeded(backend, chosen, context),
    context,
  )) {
    // A package that is gone from the image starts afresh, unless its code has only moved.
    const moved = new Set(
      [...project.entries.values()].flatMap(({ files, image }) => (image && files?.package) ?? []),
    );
    const isAfresh = ({ files, image }: Entry) =>
      files && !image && !project.inImage.has(files.package) && !moved.has(files.package);
    const changerOf = (entry: Entry) => {
      const changer = choose(project, entry);
      return changer && isAfresh(entry) ? 'files' : changer;
    };
    batches.push({ project, ...decide(project, names, 'files', changerOf) });
  }
  const order = [...inLoadOrder(batches).keys()];
  const value = batches
    .flatMap((each) => each.reports)
    .sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name));
  if (value.some((each) => each.conflicts.length > 0)) return { value };
  const outcome = await takeIn(backend, batches, context);
  if (outcome.failure) return outcome;
  if (!outcome.value)
    throw new Error('Nothing was imported, as the image changed the same code meanwhile. Try again.');
  return { ...outcome, value: Object.assign(value, { checks: outcome.value }) };
}
