import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { nearestNames } from '../../code';
import { withLf } from '../../common/text';
import { didYouMean } from '../../common/wording';
import type { Outcome } from '../../image/protocol';
import { type CallContext, valueOf } from '../context';
import { bareName, nameMatcher, type Workbench } from '../workbench';
import { findPlaces, type Place, placeOf } from './locate';
import {
  agree,
  checkReadable,
  decide,
  type PackageReport,
  type Pair,
  readPair,
  type Transfer,
  transfer,
  TRANSFER_SECONDS,
} from './pair';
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
  workbench: Workbench,
  request: PackageSelection,
  context: CallContext,
): Promise<Imported> {
  return transfer(workbench, context, async (transfer) => {
    const places = await findPlaces(workbench, request.path);
    const chosen = chooseNames(places, request.package).flatMap(
      (name) => placeOf(workbench, places, name) ?? [],
    );
    return load(transfer, await readInOrder(transfer, chosen), request.force ?? false);
  });
}

/**
 * Loads what one file changed, or its whole package if the image lacks that.
 * Answers nothing for a file that is not in a Tonel package.
 */
export function loadFile(
  workbench: Workbench,
  file: string,
  context: CallContext,
  { force = false } = {},
): Promise<Imported | undefined> {
  return transfer(workbench, context, async (transfer) => {
    const { dir, base, ext } = path.parse(await resolvePath(workbench.code.folders, file));
    await confine(workbench.code.folders, path.join(dir, base));
    const place = (await findPlaces(workbench)).find((each) => each.folder === dir);
    if (!place || ext !== '.st') return undefined;
    const pairs = await readInOrder(transfer, [place]);
    const isInFile = (pair: Pair, key: string) => fileOf(pair, key) === base;
    return load(transfer, pairs, force, (pair, key) => !pair.isInImage || isInFile(pair, key));
  });
}

/** The name of the file that holds a definition, or that held it. */
export function fileOf({ files, image }: Pair, key: string): string | undefined {
  return (files.definitions.get(key) ?? files.definitions.get(classOfKey(key)) ?? image.definitions.get(key))
    ?.file.name;
}

function chooseNames(places: Place[], text = '*'): string[] {
  const all = [...new Set(places.map((place) => place.name))];
  if (all.length === 0) throw new Error('There is no Tonel package in that part of the workspace.');
  const wanted = bareName(text);
  const names = all.filter(wanted.includes('*') ? nameMatcher(wanted) : (name) => name === wanted);
  if (names.length > 0) return names;
  const nearest = nearestNames(wanted, all);
  throw new Error(`The workspace has no Tonel package named ${wanted}.${didYouMean(nearest)}`);
}

/** Each package comes after those whose classes it names, as far as cycles allow. */
async function readInOrder(transfer: Transfer, chosen: Place[]): Promise<Pair[]> {
  const { workbench, context } = transfer;
  const globals = new Set(valueOf(await workbench.image.request('globalNames', {}, context)));
  const [base, places] = [await workbench.code.files(), await findPlaces(workbench)];
  const [seen, pairs] = [new Set<string>(), [] as Pair[]];

  async function visit(place: Place, isChosen: boolean): Promise<void> {
    if (seen.has(place.name)) return;
    seen.add(place.name);
    context.progress?.({ done: seen.size, message: place.name });
    const pair = await readPair(transfer, place);
    if (!isChosen && pair.isInImage) return;
    checkReadable(transfer, place, pair.files);
    for (const name of namesUsedBy(pair.files)) {
      const owner = base.classNamed(name)?.package;
      const picked = chosen.find((each) => each.name === owner);
      const candidates = globals.has(name) ? [] : places.filter((each) => each.name === owner);
      const beside = candidates.find((each) => path.dirname(each.folder) === path.dirname(place.folder));
      const needed = picked ?? beside ?? (candidates.length === 1 ? candidates[0] : undefined);
      if (needed) await visit(needed, needed === picked);
    }
    pairs.push(pair);
  }
  for (const place of chosen) await visit(place, true);
  return pairs;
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
  pairs: Pair[],
  force: boolean,
  isWanted: (pair: Pair, key: string) => boolean = () => true,
): Promise<Imported> {
  const { workbench, context, scratch: directory } = transfer;
  const plans = pairs.map((pair) => ({
    pair,
    ...decide(pair, 'files', force, (key) => isWanted(pair, key)),
  }));
  const value = plans.map((each) => each.report);
  if (value.some((each) => each.conflicts.length > 0)) return { value };

  const due = plans.filter(({ pair, keys }) => keys.length > 0 || !pair.isInImage);
  for (const { pair } of due) await stage(path.join(directory, pair.name), pair.files);
  const packages = due.map(({ pair, keys }) => ({ name: pair.name, keys }));
  const outcome: Outcome<null> =
    due.length === 0
      ? { value: null }
      : await workbench.image.request(
          'importPackages',
          { directory, packages },
          { ...context, seconds: TRANSFER_SECONDS },
        );
  if (outcome.failure) return outcome;

  const afterwards = { ...transfer, context: { who: context.who } };
  for (const plan of plans) {
    const { pair, open } = plan;
    const { image } = due.includes(plan) ? await readPair(afterwards, pair, { files: pair.files }) : pair;
    await agree(afterwards, { ...pair, image }, open);
  }
  return { ...outcome, value };
}

/** Pharo reads the very text that was compared, as plain UTF-8. */
async function stage(folder: string, { files }: TonelFolder): Promise<void> {
  await mkdir(folder);
  for (const { name, text } of files) await writeFile(path.join(folder, name), withLf(text));
}
