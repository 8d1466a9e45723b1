import { readdir } from 'node:fs/promises';
import path from 'node:path';
import type { Outcome } from '../../image/protocol';
import type { Backend } from '../backend';
import type { CallContext } from '../call';
import { bareName } from '../names';
import { agree, checkReadable, readFiles, readComparison, transfer } from './comparison';
import { findLocations, locationOf } from './locate';
import { confine, exists, resolvePath } from './paths';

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
  timeoutSeconds?: number;
}

/** Answers the packages that were loaded. */
export async function loadProject(
  backend: Backend,
  { groups = [], force = false, timeoutSeconds = DEFAULT_SECONDS, ...request }: ProjectRequest,
  context: CallContext,
): Promise<Outcome<string[]>> {
  const baseline = bareName(request.baseline).replace(/^BaselineOf/, '');
  if (!/^[\p{L}\p{N}_]+$/u.test(baseline))
    throw new Error(`${request.baseline} is not the name of a baseline.`);
  const given = request.repository?.trim() || undefined;
  const folder =
    given && REMOTE.test(given) ? undefined : await findSource(backend, `BaselineOf${baseline}`, given);
  const repository = folder ? await urlOf(backend, folder, `BaselineOf${baseline}`) : (given ?? '');
  const places = folder ? await findLocations(backend, folder) : [];
  await transfer(backend, context, async (transfer) => {
    for (const place of places.filter(({ name }) => name === `BaselineOf${baseline}`)) {
      checkReadable(transfer, place, await readFiles(transfer, place));
    }
    // Metacello follows links, so one that leaves the workspace is refused here.
    for (const place of places) await readFiles(transfer, place);
  });

  const offline = process.env.PHARO_MCP_OFFLINE === '1';
  const params = { baseline, repository, groups, force, offline };
  const outcome = await backend.image.request('loadProject', params, {
    ...context,
    seconds: timeoutSeconds,
  });
  await transfer(backend, { who: context.who }, async (transfer) => {
    for (const place of places.filter(({ name }) => outcome.value?.includes(name))) {
      const comparison = await readComparison(transfer, place);
      const sides = [comparison.files.definitions, comparison.image.definitions];
      const lopsided = [...comparison.changers.keys()].filter((key) => sides.some((side) => !side.has(key)));
      await agree(transfer, { ...comparison, agreement: new Map() }, lopsided);
    }
  });
  return outcome;
}

/** The folder that holds the baseline's package. */
async function findSource(backend: Backend, name: string, given?: string): Promise<string> {
  const { folders } = backend.code;
  if (given === undefined) {
    const places = (await findLocations(backend)).filter((place) => place.name === name);
    if (places.length > 1)
      throw new Error(`The workspace has ${name} more than once. Choose one with repository.`);
    if (!places[0])
      throw new Error(`The workspace has no Tonel package ${name}. Say where it is with repository.`);
    return path.dirname(places[0].folder);
  }
  const local = given.replace(LOCAL, '');
  if (local.includes('://')) {
    throw new Error(
      `${given} is neither a folder nor a github, gitlab, bitbucket, http, https or ftp repository.`,
    );
  }
  const folder = await resolvePath(folders, local);
  await confine(folders, folder);
  if (!(await exists(folder))) throw new Error(`There is no folder ${folder}.`);
  const place = locationOf(backend, await findLocations(backend, folder), name);
  return place ? path.dirname(place.folder) : folder;
}

async function urlOf({ code }: Backend, folder: string, name: string): Promise<string> {
  const real = await confine(code.folders, folder);
  const entries = await readdir(real);
  if (entries.includes(name)) return `tonel://${real}`;
  if (entries.includes(`${name}.package`)) return `filetree://${real}`;
  if (entries.some((entry) => entry.startsWith(name) && entry.endsWith('.mcz'))) return real;
  throw new Error(`${folder} does not hold ${name}.`);
}
