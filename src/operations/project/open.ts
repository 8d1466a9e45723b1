import path from 'node:path';
import { isInside } from '../../common/paths';
import type { Outcome } from '../../image/protocol';
import type { Backend } from '../backend';
import type { CallContext } from '../call';
import { icebergStanding, registerClone } from './iceberg';
import { linksOf } from './links';
import {
  baselineName,
  isRemote,
  loadSource,
  localFolder,
  type ProjectRequest,
  type Source,
  sourceOf,
} from './load';
import { rememberOpening } from './openings';
import { refuseProblems } from './paths';
import { findProjects, type WorkspaceProject } from './projects';
import type { ProjectStatus } from './status';

/** How the bridge's refusal begins when a load would lose work. */
const OVERWRITE = 'Loading would overwrite';

export interface OpenRequest extends Partial<ProjectRequest> {
  /** By default a project is linked if no baseline is named. False ends a link. */
  link?: boolean;
}

export type Opened =
  | { kind: 'choice'; projects: WorkspaceProject[] }
  | { kind: 'unlinked'; folders: string[] }
  /** `packages` are those that were loaded now. Only a project of the workspace has `project`. */
  | { kind: 'loaded'; packages: string[]; project?: WorkspaceProject; isLinked: boolean };

/** Finds a project, loads it, links it, and registers its clone with Iceberg. */
export async function openProject(
  backend: Backend,
  request: OpenRequest,
  context: CallContext,
): Promise<Outcome<Opened>> {
  const { link = request.baseline === undefined } = request;
  if (isRemote(request.repository)) {
    if (request.baseline === undefined)
      throw new Error(`Name the baseline to load from ${request.repository}.`);
    if (link)
      throw new Error('Only a folder of the workspace can be linked. Clone the project into it first.');
  }
  if (request.link === false) {
    const folders = await unlink(backend, request, context);
    if (folders.length > 0 || request.baseline === undefined) return { value: { kind: 'unlinked', folders } };
  }
  if (request.baseline !== undefined) {
    const source = await sourceOf(backend, { ...request, baseline: request.baseline });
    const project = (await findProjects(backend)).find(
      ({ folder, baseline }) => folder === source.folder && baseline === source.baseline,
    );
    return open(backend, source, project, { ...request, link }, context);
  }
  const projects = await projectsIn(backend, request.repository);
  const [project] = projects;
  if (!project)
    throw new Error(`${request.repository ?? 'The workspace'} has no Tonel or FileTree packages to load.`);
  if (projects.length > 1) return { value: { kind: 'choice', projects } };
  if (!project.baseline && request.groups?.length)
    throw new Error(`${project.name} has no baseline, so it has no groups.`);
  return open(backend, project, project, { ...request, link }, context);
}

async function open(
  backend: Backend,
  source: Source,
  project: WorkspaceProject | undefined,
  request: OpenRequest,
  context: CallContext,
): Promise<Outcome<Opened>> {
  // A copy that writes no file keeps no link. It needs one only to load a project that has no baseline.
  const mayLink = project?.format === 'tonel' && !(backend.writesNoFiles && project.baseline);
  const linking = request.link && mayLink ? project : undefined;
  const wasLinked = project !== undefined && linksOf(backend).folders.includes(project.folder);
  // Metacello would take what the files changed since for changes of the image.
  if (wasLinked) await linksOf(backend).sync(context);

  let outcome: Outcome<string[]>;
  let status: ProjectStatus | undefined;
  if (linking && !linking.baseline) {
    status = await linksOf(backend).link(linking.folder, context, { packages: linking.packages });
    outcome = { value: wasLinked ? [] : status.packages };
    if (backend.writesNoFiles) {
      await linksOf(backend).unlink(linking.folder, context);
      refuseProblems(backend.code.folders, status.problems);
    }
  } else {
    outcome = await loadSource(backend, source, request, context);
    if (
      linking &&
      outcome.failure?.message.startsWith(OVERWRITE) &&
      (await isInImage(backend, linking, context))
    ) {
      const notices = [
        'The image has changes to the project, so it was not loaded again. The link keeps them.',
      ];
      outcome = { value: [], changeSet: outcome.changeSet, notices };
    }
    if (outcome.failure) return outcome;
    if (linking?.baseline) {
      const { groups, clones } = request;
      await rememberOpening(backend.image.home, linking.folder, {
        baseline: linking.baseline,
        groups,
        clones,
      });
      status = await linksOf(backend).link(linking.folder, context);
    }
  }

  const notices = [...(outcome.notices ?? [])];
  if (source.folder) {
    const isJustLoaded = status ? isInStep(status) : Boolean(outcome.value?.length);
    const standing = await registerClone(backend, source.folder, isJustLoaded, context);
    if (standing.kind === 'unavailable') notices.push(standing.reason);
  }
  const isLinked = wasLinked || (linking !== undefined && !backend.writesNoFiles);
  const { changeSet, value: packages = [] } = outcome;
  return { changeSet, notices, value: { kind: 'loaded', packages, project, isLinked } };
}

export function isInStep({ conflicts, problems, filesAhead, imageAhead, pause }: ProjectStatus): boolean {
  return !pause && [conflicts, problems, filesAhead, imageAhead].every((each) => each.length === 0);
}

async function isInImage(
  backend: Backend,
  { folder }: WorkspaceProject,
  context: CallContext,
): Promise<boolean> {
  const status = (await linksOf(backend).status(context)).find((each) => each.folder === folder);
  return status?.packages.some((name) => !name.startsWith('BaselineOf')) ?? false;
}

async function projectsIn(backend: Backend, repository?: string): Promise<WorkspaceProject[]> {
  const projects = await findProjects(backend);
  if (repository === undefined) return projects;
  const root = await localFolder(backend, repository);
  const exact = projects.filter(({ folder }) => folder === path.resolve(root));
  return exact.length > 0 ? exact : projects.filter(({ folder }) => isInside(folder, root));
}

/** Ends the links that the request names, or all, and answers their folders. */
async function unlink(backend: Backend, request: OpenRequest, context: CallContext): Promise<string[]> {
  if (isRemote(request.repository)) return [];
  const links = linksOf(backend);
  let folders = [...links.folders];
  if (request.baseline !== undefined || request.repository !== undefined) {
    const baseline = request.baseline && baselineName(request.baseline);
    const named = (await projectsIn(backend, request.repository)).filter(
      (project) => !baseline || project.name === baseline,
    );
    folders = folders.filter((folder) => named.some((project) => project.folder === folder));
  }
  for (const folder of folders) {
    await links.unlink(folder, context);
    await icebergStanding(backend, folder, context);
  }
  return folders;
}
