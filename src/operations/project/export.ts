import path from 'node:path';
import { byText } from '../../common/text';
import type { Backend } from '../backend';
import { noSuch } from '../browsing/queries';
import { type CallContext, valueOf } from '../call';
import { bareName, nameMatcher } from '../names';
import {
  agree,
  checkReadable,
  decide,
  type PackageReport,
  readFiles,
  readComparison,
  type Transfer,
  transfer,
} from './comparison';
import type { PackageSelection } from './import';
import { findLocations, newLocation, type PackageLocation, locationOf } from './locate';
import { splice } from './splice';
import { versionOf } from './tonel-folder';
import { type FileWrite, writeAll } from './write';

/** If any package has conflicts, no file was touched. */
export interface Exported {
  packages: PackageReport[];
  written: string[];
  deleted: string[];
}

/** Writes what the image changed into the workspace's Tonel files. */
export function exportPackages(
  backend: Backend,
  request: PackageSelection,
  context: CallContext,
): Promise<Exported> {
  return transfer(backend, context, async (transfer) => {
    const places = await findLocations(backend, request.path);
    const names = await chooseNames(transfer, places, request.package);
    const plans = [];
    for (const [done, name] of names.entries()) {
      context.progress?.({ done, total: names.length, message: name });
      plans.push(await plan(transfer, name, locationOf(backend, places, name), request));
    }
    const packages = plans.map((each) => each.report);
    if (packages.some((each) => each.conflicts.length > 0)) return { packages, written: [], deleted: [] };

    const writes = [
      ...new Map(plans.flatMap((each) => each.writes).map((each) => [each.file, each])).values(),
    ];
    context.signal?.throwIfAborted();
    await writeAll(backend.code.folders, writes);
    for (const { comparison, open } of plans)
      await agree(transfer, { ...comparison, files: await readFiles(transfer, comparison) }, open);
    const files = (stays: boolean) =>
      writes.filter((each) => (each.after !== null) === stays).map((each) => each.file);
    return { packages, written: files(true), deleted: files(false) };
  });
}

async function chooseNames(
  { backend: { code, image }, context }: Transfer,
  places: PackageLocation[],
  text?: string,
): Promise<string[]> {
  // Without an image, this says how to get one.
  valueOf(await image.request('systemInfo', {}, context));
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

async function plan(
  transfer: Transfer,
  name: string,
  found: PackageLocation | undefined,
  request: PackageSelection,
) {
  const fresh = found ? undefined : await newLocation(transfer.backend, name, request.path);
  const sibling = fresh?.sibling && (await readFiles(transfer, fresh.sibling));
  const comparison = await readComparison(transfer, found ?? fresh!, {
    version: sibling && versionOf(sibling),
  });
  checkReadable(transfer, comparison, comparison.files);
  const [problem] = comparison.image.problems;
  if (problem) {
    throw new Error(
      `Nothing was exported, as the image's ${problem.file} could not be read back: ${problem.message}`,
    );
  }

  const { keys, open, report } = decide(comparison, 'image', request.force ?? false);
  const writes: FileWrite[] = [
    ...Array.from(fresh?.scaffold ?? [], ([file, text]) => ({
      file,
      before: null,
      after: Buffer.from(text),
    })),
    ...Array.from(
      splice(comparison, keys, comparison.files.files[0] ?? sibling?.files[0]),
      ([file, after]) => ({
        file: path.join(comparison.folder, file),
        before: comparison.files.files.find((each) => each.name === file)?.bytes ?? null,
        after,
      }),
    ),
  ];
  return { comparison, open, report, writes };
}
