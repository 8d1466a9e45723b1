import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { nearestNames } from '../../code';
import { withLf } from '../../common/text';
import { didYouMean } from '../../common/wording';
import type { Outcome } from '../../image/protocol';
import type { Backend } from '../backend';
import { type CallContext, valueOf } from '../call';
import { bareName, nameMatcher } from '../names';
import {
  agree,
  checkReadable,
  decide,
  type PackageReport,
  type Comparison,
  readComparison,
  type Transfer,
  transfer,
  TRANSFER_SECONDS,
} from './comparison';
import { findLocations, type PackageLocation, locationOf } from './locate';
import { confine, resolvePath } from './paths';
import { classOfKey, type TonelFolder } from './tonel-folder';

export interface PackageSelection {
  /** A name, or a pattern with `*`. Without it, all that the workspace has. */
  package?: string;
  /** The folder that holds the package folders. */
  path?: string;
  /** Makes the receiving side the same as the other, whatever it changed. */
  force?: boolean;
}

/** The packages in the order of loading. If any has conflicts, nothing was loaded. */
export type Imported = Outcome<PackageReport[]>;

/** Loads what the files changed, with the workspace's packages that it needs and the image lacks. */
export function importPackages(
  backend: Backend,
  request: PackageSelection,
  context: CallContext,
): Promise<Imported> {
  return transfer(backend, context, async (transfer) => {
    const places = await findLocations(backend, request.path);
    const chosen = chooseNames(places, request.package).flatMap(
      (name) => locationOf(backend, places, name) ?? [],
    );
    return load(transfer, await readInOrder(transfer, chosen), request.force ?? false);
  });
}

/**
 * Loads what one file changed, or its whole package if the image lacks that.
 * Answers nothing for a file that is not in a Tonel package.
 */
export function loadFile(
  backend: Backend,
  file: string,
  context: CallContext,
  { force = false } = {},
): Promise<Imported | undefined> {
  return transfer(backend, context, async (transfer) => {
    const { dir, base, ext } = path.parse(await resolvePath(backend.code.folders, file));
    await confine(backend.code.folders, path.join(dir, base));
    const place = (await findLocations(backend)).find((each) => each.folder === dir);
    if (!place || ext !== '.st') return undefined;
    const comparisons = await readInOrder(transfer, [place]);
    const isInFile = (comparison: Comparison, key: string) => fileOf(comparison, key) === base;
    return load(
      transfer,
      comparisons,
      force,
      (comparison, key) => !comparison.isInImage || isInFile(comparison, key),
    );
  });
}

/** The name of the file that holds a definition, or that held it. */
export function fileOf({ files, image }: Comparison, key: string): string | undefined {
  return (files.definitions.get(key) ?? files.definitions.get(classOfKey(key)) ?? image.definitions.get(key))
    ?.file.name;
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

/** Each package comes after those whose classes it names, as far as cycles allow. */
async function readInOrder(transfer: Transfer, chosen: PackageLocation[]): Promise<Comparison[]> {
  const { backend, context } = transfer;
  const globals = new Set(valueOf(await backend.image.request('globalNames', {}, context)));
  const [base, places] = [await backend.code.files(), await findLocations(backend)];
  const [seen, comparisons] = [new Set<string>(), [] as Comparison[]];

  async function visit(place: PackageLocation, isChosen: boolean): Promise<void> {
    if (seen.has(place.name)) return;
    seen.add(place.name);
    context.progress?.({ done: seen.size, message: place.name });
    const comparison = await readComparison(transfer, place);
    if (!isChosen && comparison.isInImage) return;
    checkReadable(transfer, place, comparison.files);
    for (const name of namesUsedBy(comparison.files)) {
      const owner = base.classNamed(name)?.package;
      const picked = chosen.find((each) => each.name === owner);
      const candidates = globals.has(name) ? [] : places.filter((each) => each.name === owner);
      const beside = candidates.find((each) => path.dirname(each.folder) === path.dirname(place.folder));
      const needed = picked ?? beside ?? (candidates.length === 1 ? candidates[0] : undefined);
      if (needed) await visit(needed, needed === picked);
    }
    comparisons.push(comparison);
  }
  for (const place of chosen) await visit(place, true);
  return comparisons;
}

function namesUsedBy({ files }: TonelFolder): Set<string> {
  return new Set(
    files.flatMap(({ code }) => [
      ...code.classes.flatMap((each) => [
        each.superclass ?? '',
        ...each.pools,
        ...(each.traits?.match(/[\p{L}\p{N}_]+/gu) ?? []),
      ]),
      ...code.methods.flatMap((each) => [classOfKey(each.className), ...each.summary.variables]),
    ]),
  );
}

async function load(
  transfer: Transfer,
  comparisons: Comparison[],
  force: boolean,
  isWanted: (comparison: Comparison, key: string) => boolean = () => true,
): Promise<Imported> {
  const { backend, context, scratch: directory } = transfer;
  const plans = comparisons.map((comparison) => ({
    comparison,
    ...decide(comparison, 'files', force, (key) => isWanted(comparison, key)),
  }));
  const value = plans.map((each) => each.report);
  if (value.some((each) => each.conflicts.length > 0)) return { value };

  const due = plans.filter(({ comparison, keys }) => keys.length > 0 || !comparison.isInImage);
  for (const { comparison } of due) await stage(path.join(directory, comparison.name), comparison.files);
  const packages = due.map(({ comparison, keys }) => ({ name: comparison.name, keys }));
  const outcome: Outcome<null> =
    due.length === 0
      ? { value: null }
      : await backend.image.request(
          'importPackages',
          { directory, packages },
          { ...context, seconds: TRANSFER_SECONDS },
        );
  if (outcome.failure) return outcome;

  const afterwards = { ...transfer, context: { who: context.who } };
  for (const plan of plans) {
    const { comparison, open } = plan;
    const { image } = due.includes(plan)
      ? await readComparison(afterwards, comparison, { files: comparison.files })
      : comparison;
    await agree(afterwards, { ...comparison, image }, open);
  }
  return { ...outcome, value };
}

/** Pharo reads the very text that was compared, as plain UTF-8. */
async function stage(folder: string, { files }: TonelFolder): Promise<void> {
  await mkdir(folder);
  for (const { name, text } of files) await writeFile(path.join(folder, name), withLf(text));
}
