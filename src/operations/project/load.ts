import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { expandHome, isInside } from '../../common/paths';
import type { Clone, Outcome } from '../../image/protocol';
import type { Backend } from '../backend';
import type { CallContext } from '../call';
import { bareName } from '../names';
import type { Revision } from './base';
import { registerClone } from './iceberg';
import { linksOf } from './links';
import { confine, exists, firstFolder, refuseProblems, resolvePath } from './paths';
import type { Project } from './project';
import { findProjects, nameOf } from './projects';

const DEFAULT_SECONDS = 30 * 60;
const LOCAL = /^(?:tonel|filetree|gitlocal):\/\//;
const REMOTE = /^(?:github|gitlab|bitbucket|https?|ftp):\/\//;

export interface ProjectRequest {
  /** `Life` or `BaselineOfLife`. */
  baseline: string;
  /** A URL that Metacello knows, or a folder of the workspace. Without it, where the workspace has the baseline. */
  repository?: string;
  groups?: string[];
  /** Overwrites changes in the image, and replaces other versions of the projects. */
  force?: boolean;
  /** The folder that a dependency comes from, by the name of its baseline or of its repository. */
  clones?: Record<string, string>;
  timeoutSeconds?: number;
}

/** What to load: a baseline, or else all the packages of a FileTree folder. Without `folder` it is on a site. */
export interface Source {
  baseline?: string;
  folder?: string;
}

export const isRemote = (repository = ''): boolean => REMOTE.test(repository.trim());

export function baselineName(given: string): string {
  const name = bareName(given).replace(/^BaselineOf/, '');
  if (!/^[\p{L}\p{N}_]+$/u.test(name)) throw new Error(`${given} is not the name of a baseline.`);
  return name;
}

export async function sourceOf(backend: Backend, request: ProjectRequest): Promise<Source> {
  const baseline = baselineName(request.baseline);
  const given = request.repository?.trim() || undefined;
  return { baseline, folder: isRemote(given) ? undefined : await findSource(backend, baseline, given) };
}

/** Loads a baseline and links nothing. Answers the packages that were loaded. */
export async function loadProject(
  backend: Backend,
  request: ProjectRequest,
  context: CallContext,
): Promise<Outcome<string[]>> {
  return loadSource(backend, await sourceOf(backend, request), request, context);
}

export async function loadSource(
  backend: Backend,
  { baseline, folder }: Source,
  { groups = [], force = false, timeoutSeconds = DEFAULT_SECONDS, ...request }: Partial<ProjectRequest>,
  context: CallContext,
): Promise<Outcome<string[]>> {
  const repository = folder ? await urlOf(backend, folder, baseline) : (request.repository?.trim() ?? '');
  const clones = await namedClones(backend, request.clones);
  const projects = await workspaceClones(backend);
  if (folder) await checkLoadable(backend, folder, `BaselineOf${baseline}`, context);

  const offline = process.env.PHARO_MCP_OFFLINE === '1';
  const params = { baseline: baseline ?? null, repository, groups, force, offline, clones, projects };
  const outcome = await backend.image.request('loadProject', params, {
    ...context,
    seconds: timeoutSeconds,
  });
  if (outcome.failure) return outcome;
  if (folder) await noteLoaded(backend, folder, outcome.value.packages, outcome.changeSet?.id, context);
  for (const clone of outcome.value.clones) await registerClone(backend, clone, false, context);
  return { ...outcome, value: outcome.value.packages };
}

function withFiles(
  backend: Backend,
  folder: string,
  context: CallContext,
  work: (project: Project) => Promise<void>,
): Promise<void> {
  return linksOf(backend).exclusively(context, async () => {
    const project = await linksOf(backend).project(folder);
    await project.files.refresh();
    await work(project);
  });
}

/** Refuses a source folder in which that package is broken, or any file leads out of the workspace. */
function checkLoadable(backend: Backend, folder: string, name: string, context: CallContext): Promise<void> {
  const { folders } = backend.code;
  return withFiles(backend, folder, context, async ({ files }) => {
    for (const file of files.broken) await confine(folders, file.path);
    refuseProblems(
      folders,
      files.filesOf(name).flatMap((each) => each.problem ?? []),
    );
  });
}

/** Records that Metacello has just loaded these packages from that folder, as the change set `set`. */
function noteLoaded(
  backend: Backend,
  folder: string,
  packages: string[],
  set: number | undefined,
  { who }: CallContext,
): Promise<void> {
  return withFiles(backend, folder, { who }, (project) => {
    const definitions = packages.flatMap((name) => project.files.definitionsIn(name));
    // The comparison itself adds to the base a package that is as Monticello loaded it.
    const before = new Map(project.base.entries);
    project.touch(definitions.map(({ key }) => key));
    return project.compare(
      { who },
      (name) => packages.includes(name),
      (reading) =>
        definitions.flatMap(({ key, kind, digest, package: name }): Revision => {
          const [image, agreed] = [reading.definitions.get(key), before.get(key)];
          const isNews =
            image?.package === name && (agreed?.files !== digest || agreed.image !== image.digest);
          const origin = { set, was: agreed?.image, isOpening: kind === 'package' || undefined };
          return isNews ? [[key, { files: digest, image: image.digest, ...origin }]] : [];
        }),
    );
  });
}

async function namedClones({ code }: Backend, clones: Record<string, string> = {}): Promise<Clone[]> {
  return Promise.all(
    Object.entries(clones).map(async ([name, given]) => {
      const local = expandHome(given.replace(LOCAL, ''));
      const folder = path.isAbsolute(local) ? local : await resolvePath(code.folders, local);
      if (!(await exists(folder))) throw new Error(`There is no folder ${folder}, the clone of ${name}.`);
      return { name: name.replace(/^BaselineOf/, ''), folder };
    }),
  );
}

/** A dependency's address names its repository, which is what a clone's folder is called. */
async function workspaceClones(backend: Backend): Promise<Clone[]> {
  return (await findProjects(backend)).map(({ folder }) => ({ name: nameOf(folder), folder }));
}

/** A folder of the workspace, given as a path or as a URL. */
export async function localFolder({ code: { folders } }: Backend, given: string): Promise<string> {
  const local = given.trim().replace(LOCAL, '');
  if (local.includes('://')) {
    throw new Error(
      `${given} is neither a folder nor a github, gitlab, bitbucket, http, https or ftp repository.`,
    );
  }
  const folder = await resolvePath(folders, local);
  await confine(folders, folder);
  if (!(await exists(folder))) throw new Error(`There is no folder ${folder}.`);
  return folder;
}

/** The folder that holds the baseline's package. */
async function findSource(backend: Backend, baseline: string, given?: string): Promise<string> {
  firstFolder(backend.code.folders);
  const root = given === undefined ? undefined : await localFolder(backend, given);
  const name = `BaselineOf${baseline}`;
  const all = (await findProjects(backend)).filter(
    (project) => project.baseline === baseline && (!root || isInside(path.join(project.folder, name), root)),
  );
  if (root && (all.length === 0 || all.some(({ folder }) => folder === root))) return root;
  // Where a project has both, FileTree is a copy for older versions of Pharo.
  const tonel = all.filter(({ format }) => format === 'tonel');
  const [project, another] = tonel.length > 0 ? tonel : all;
  if (another) throw new Error(`The workspace has ${name} more than once. Choose one with repository.`);
  if (!project) throw new Error(`The workspace has no package ${name}. Say where it is with repository.`);
  return project.folder;
}

async function urlOf({ code }: Backend, folder: string, baseline?: string): Promise<string> {
  const real = await confine(code.folders, folder);
  if (baseline === undefined) return `filetree://${real}`;
  const name = `BaselineOf${baseline}`;
  const entries = await readdir(real);
  if (entries.includes(name)) return `tonel://${real}`;
  if (entries.includes(`${name}.package`)) return `filetree://${real}`;
  if (entries.some((entry) => entry.startsWith(name) && entry.endsWith('.mcz'))) return real;
  throw new Error(`${folder} does not hold ${name}.`);
}
