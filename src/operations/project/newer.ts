import path from 'node:path';
import type { Backend } from '../backend';
import { fileEventsArrived } from './link';
import { linksOf } from './links';
import { findLocations } from './locate';
import { shortPath } from './paths';
import { packagesOf, type Project } from './project';
import { placeOf } from './write-out';

const CONTEXT = { who: 'Pharo MCP' };

/**
 * The files that were edited since the image last agreed with them, in the projects that hold these packages and in
 * all that the image has exchanged code with. Linked projects have none. It only advises, so a folder that cannot be
 * read is passed over. A package that is not in the image at all counts only if it is one of these: a project may
 * have optional ones.
 */
export async function newerFiles(backend: Backend, packages: string[] = []): Promise<string[]> {
  const links = linksOf(backend);
  const all = packages.length > 0 ? await findLocations(backend).catch(() => []) : [];
  const folders = all.filter(({ name }) => packages.includes(name)).map(({ folder }) => path.dirname(folder));
  const unlinked = () =>
    links.known.filter(
      (each) =>
        !each.isLinked &&
        (each.base.entries.size > 0 || each.compared.size === 0 || folders.includes(each.folder)),
    );
  if (folders.length === 0 && unlinked().length === 0) return [];
  await fileEventsArrived();
  const isStale = (each: Project) =>
    each.files.mayHaveChanged || each.hasFileNews || (each.isDirty && each.entries.size > 0);
  if (folders.length > 0 || unlinked().some(isStale)) {
    await links.exclusively(CONTEXT, async () => {
      for (const folder of folders) await links.project(folder).catch(() => {});
      for (const project of unlinked()) {
        await project.compareLoaded(CONTEXT, packages).catch(() => {});
        project.hasFileNews = false;
      }
    });
  }
  const files = unlinked().flatMap((project) => {
    const counts = (name: string) => project.inImage.has(name) || packages.includes(name);
    const entries = [...project.entries.values()].filter((each) => {
      const isNewer =
        each.changer === 'files' || (each.changer === 'both' && project.base.entries.has(each.key));
      return isNewer && packagesOf(each).some(counts) && !each.key.startsWith('package ');
    });
    const broken = project.problems.filter((each) => counts(each.package));
    return [...entries.map((each) => placeOf(project, each).file), ...broken.map((each) => each.file)];
  });
  return [...new Set(files)].map((file) => shortPath(backend.code.folders, file)).sort();
}
