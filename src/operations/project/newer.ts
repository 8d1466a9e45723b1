import path from 'node:path';
import type { Backend } from '../backend';
import { fileOf } from './import';
import { findLocations, type PackageLocation } from './locate';
import { readAgreement, readFiles, readComparison, type Transfer, transfer } from './comparison';
import { shortPath } from './paths';

/**
 * The workspace's files of these packages whose code was edited since the image last agreed with them.
 * It only advises, so a folder that cannot be read is passed over.
 * A package that is not in the image at all counts only if it is `needed`: a project may have optional ones.
 */
export async function newerFiles(backend: Backend, packages: string[], needed = packages): Promise<string[]> {
  const places = (await findLocations(backend).catch(() => [])).filter(({ name }) => packages.includes(name));
  if (places.length === 0) return [];
  return transfer(backend, { who: 'Pharo MCP' }, async (transfer) => {
    const found: string[] = [];
    for (const place of places) {
      const names = await newerIn(transfer, place, needed.includes(place.name)).catch(() => []);
      found.push(...names.map((name) => shortPath(backend.code.folders, path.join(place.folder, name))));
    }
    return found;
  });
}

async function newerIn(transfer: Transfer, place: PackageLocation, isNeeded: boolean): Promise<string[]> {
  const [files, agreement] = [await readFiles(transfer, place), await readAgreement(transfer, place)];
  const isUntouched =
    agreement?.size === files.definitions.size &&
    [...files.definitions].every(([key, { digest }]) => agreement.get(key)?.files === digest);
  const names = files.problems.map((problem) => problem.file);
  if (!isUntouched) {
    const comparison = await readComparison(transfer, place, { files });
    if (!comparison.isInImage && !isNeeded) return [];
    for (const [key, changer] of comparison.changers) {
      if (changer === 'files' || (changer === 'both' && comparison.hasAgreed))
        names.push(fileOf(comparison, key) ?? '');
    }
  }
  return [...new Set(names)].sort();
}
