import path from 'node:path';
import { isInside } from '../../common/paths';
import type { Backend } from '../backend';
import type { CallContext } from '../call';
import { linksOf } from './links';
import { findLocations, locationOf, type PackageLocation } from './locate';
import { resolvePath } from './paths';
import type { Project } from './project';

/**
 * The packages that the workspace has, and those that the image once exchanged with it, though only one side may
 * have them now. Only within `exclusively`.
 */
export async function findPackages(
  backend: Backend,
  within: string | undefined,
  context: CallContext,
): Promise<PackageLocation[]> {
  const places = await findLocations(backend, within);
  const root = within === undefined ? undefined : await resolvePath(backend.code.folders, within);
  for (const project of linksOf(backend).known) {
    await project.files.refresh();
    await project.compare(context, (name) => project.base.has(name));
    for (const name of project.members()) {
      const folder = path.join(project.folder, name);
      const isNews = !places.some((each) => each.folder === folder) && !project.files.packages.has(name);
      if (isNews && (!root || isInside(folder, root))) places.push({ name, folder });
    }
  }
  return places;
}

/** Of several folders with that package, the one that the image had it from. */
export function placeNamed(
  backend: Backend,
  places: PackageLocation[],
  name: string,
): PackageLocation | undefined {
  const isOrigin = (place: PackageLocation) =>
    linksOf(backend).known.some(
      ({ folder, base }) => base.has(name) && path.join(folder, name) === place.folder,
    );
  const origins = places.filter(isOrigin);
  return locationOf(backend, origins.length > 0 ? origins : places, name);
}

/** Compares these packages, and answers their names by project. */
export async function comparePlaces(
  backend: Backend,
  places: PackageLocation[],
  context: CallContext,
): Promise<Map<Project, string[]>> {
  const byProject = new Map<Project, string[]>();
  for (const { name, folder } of places) {
    const project = await linksOf(backend).project(path.dirname(folder));
    byProject.set(project, [...(byProject.get(project) ?? []), name]);
  }
  for (const [project, names] of byProject) {
    await project.files.refresh();
    for (const name of names) if (!project.members().has(name)) project.membership.adopted.add(name);
    await project.compare(context, (name) => names.includes(name));
  }
  return byProject;
}
