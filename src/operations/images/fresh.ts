import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import path from 'node:path';
import { expandHome, isInside } from '../../common/paths';
import { someOf } from '../../common/wording';
import { canonicalPath } from '../../image/descriptors';
import type { Backend } from '../backend';
import { type CallContext, describeFailure, valueOf } from '../call';
import { findProjects, linksOf, openProject, readOpening, type WorkspaceProject } from '../project';
import { filesOf, type ImageFiles } from './image-files';
import type { Images } from './images';

export interface FreshWish {
  /** By default, that of the main image. */
  version?: string;
  download?: boolean;
}

/** The cleanest image at hand, and the words for it. */
export async function findStock(
  images: Images,
  { version, download }: FreshWish,
  context: CallContext,
): Promise<{ files: ImageFiles; origin: string }> {
  const { image } = images.find();
  await image.isAvailable(context);
  const info = 'info' in image.state ? image.state.info : undefined;
  const own = info?.pharoVersion.split('.')[0];
  const stock = await images.starter.stock(version ?? own, download, context);
  if (stock) return { files: await filesOf(stock.vm, stock.image), origin: `stock Pharo ${stock.version}` };
  if (!info || (version ?? own) !== own) {
    const which = version ? `Pharo ${version}` : 'Pharo';
    throw new Error(
      `No stock image of ${which} is at hand. Call images with action fresh and download: true.`,
    );
  }
  const files = await filesOf(image.vm ?? (await images.starter.vmFor(info.imagePath)), info.imagePath);
  return {
    files,
    origin: `${path.basename(info.imagePath)} as last saved, since no stock image is downloaded`,
  };
}

/** A folder that a copy may link, and so write. It must hold nothing of the main image's projects. */
export async function checkOtherFolder(images: Images, given: string): Promise<string> {
  const main = images.find();
  const folder = await canonicalPath(path.resolve(main.code.folders[0] ?? '', expandHome(given)));
  if (!(await stat(folder).catch(() => undefined))?.isDirectory())
    throw new Error(`There is no folder ${folder}.`);
  const real = (folders: string[]) => Promise.all(folders.map(canonicalPath));
  const overlaps = (other: string) => isInside(other, folder) || isInside(folder, other);
  const isClone = existsSync(path.join(folder, '.git'));
  const isMains =
    (await real(main.code.folders)).some((root) => (isClone ? isInside(root, folder) : overlaps(root))) ||
    (await real(linksOf(main).known.map((each) => each.folder))).some(overlaps);
  if (isMains)
    throw new Error(
      `${folder} belongs to the main image's project, which a copy never writes. Make a git worktree, and name that.`,
    );
  const [user] = images.copies.entries.find(([, { workspace }]) => workspace && overlaps(workspace)) ?? [];
  if (user) throw new Error(`The image ${user} has linked ${folder} already.`);
  return folder;
}

/** The workspace's projects that the main image has linked, else those that have one of these packages, else all. */
export async function projectsToLoad(main: Backend, packages: string[]): Promise<WorkspaceProject[]> {
  const all = await findProjects(main);
  const linked = all.filter(({ folder }) => linksOf(main).folders.includes(folder));
  const holding = all.filter((project) => project.packages.some((name) => packages.includes(name)));
  const chosen = [holding, linked, all].find((each) => each.length > 0) ?? [];
  const wanted: WorkspaceProject[] = [];
  for (const project of chosen) {
    const opening = await readOpening(main.image.home, project.folder);
    if (!opening || opening.baseline === project.baseline) wanted.push(project);
  }
  return wanted;
}

/** Loads projects from their files, as the main image loaded them. Answers what the caller should know. */
export async function loadFromFiles(
  main: Backend,
  copy: Backend,
  projects: WorkspaceProject[],
  context: CallContext,
): Promise<string[]> {
  const keys = projects.flatMap(({ packages }) => packages.map((name) => `package ${name}`));
  const present = valueOf(
    await copy.image.request('readDefinitions', { packages: [], keys }, context),
  ).packages;
  const names = present.map(({ name }) => name);
  const notices =
    names.length > 0
      ? [`That image had ${someOf(names, 5)} already, so it proves less than a stock one would.`]
      : [];
  for (const { name, folder, baseline } of projects) {
    const opening = await readOpening(main.image.home, folder);
    const request = { ...opening, baseline, repository: folder, link: true, force: true };
    const outcome = await openProject(copy, request, context);
    if (outcome.failure)
      throw new Error(`${name} does not load from its files. ${describeFailure(outcome.failure)}`);
    notices.push(...(outcome.notices ?? []));
  }
  return notices;
}
