import path from 'node:path';
import type { Workbench } from '../workbench';
import { fileOf } from './import';
import { findPlaces, type Place } from './locate';
import { readAgreement, readFiles, readPair, type Transfer, transfer } from './pair';
import { shortPath } from './paths';

/**
 * The workspace's files of these packages whose code was edited since the image last agreed with them.
 * It only advises, so a folder that cannot be read is passed over.
 * A package that is not in the image at all counts only if it is `needed`: a project may have optional ones.
 */
export async function newerFiles(
  workbench: Workbench,
  packages: string[],
  needed = packages,
): Promise<string[]> {
  const places = (await findPlaces(workbench).catch(() => [])).filter(({ name }) => packages.includes(name));
  if (places.length === 0) return [];
  return transfer(workbench, { who: 'Pharo MCP' }, async (transfer) => {
    const found: string[] = [];
    for (const place of places) {
      const names = await newerIn(transfer, place, needed.includes(place.name)).catch(() => []);
      found.push(...names.map((name) => shortPath(workbench.code.folders, path.join(place.folder, name))));
    }
    return found;
  });
}

async function newerIn(transfer: Transfer, place: Place, isNeeded: boolean): Promise<string[]> {
  const [files, agreement] = [await readFiles(transfer, place), await readAgreement(transfer, place)];
  const isUntouched =
    agreement?.size === files.definitions.size &&
    [...files.definitions].every(([key, { digest }]) => agreement.get(key)?.files === digest);
  const names = files.problems.map((problem) => problem.file);
  if (!isUntouched) {
    const pair = await readPair(transfer, place, { files });
    if (!pair.isInImage && !isNeeded) return [];
    for (const [key, changer] of pair.changers) {
      if (changer === 'files' || (changer === 'both' && pair.hasAgreed)) names.push(fileOf(pair, key) ?? '');
    }
  }
  return [...new Set(names)].sort();
}
