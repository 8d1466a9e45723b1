import { advice } from '../../common/advice';
import { messageOf } from '../../common/wording';
import { unlessAborted } from '../../image/waiting';
import type { Backend } from '../backend';
import { valueOf } from '../call';
import { AFTER_THE_FILES } from './barrier';
import { CloneFollower } from './clone-follower';
import { registerClone } from './iceberg';
import { MISSING } from './link';
import { linksOf } from './links';
import { isInStep, openProject } from './open';
import { readOpening } from './openings';

const BACKGROUND = { who: 'Pharo MCP' };

export interface KeeperOptions {
  /** Whether each run of an image is to have the workspace's project linked, though nobody linked it before. */
  linksWorkspace?: boolean;
  /** Loading runs the project's code, so a client that is read-only does not. */
  mayLoad?: () => boolean;
  log?: (line: string) => void;
}

/**
 * Opens an image's linked projects again whenever it starts, and keeps Iceberg at the HEAD of the workspace's clones.
 * A call that runs code waits for both.
 */
export function keepProjects(backend: Backend, options: KeeperOptions = {}): void {
  const { image } = backend;
  const follower = new CloneFollower(backend);
  let reopened: Promise<void> | undefined;
  const untold: string[] = [];

  const report = (error: unknown) => {
    const text = `The project could not be opened. ${messageOf(error)}`;
    options.log?.(text);
    untold.push(text);
  };
  image.onDidChangeState(({ kind }) => {
    if (kind === 'unresponsive' || (kind === 'connected' && reopened)) return;
    follower.stop();
    untold.length = 0;
    reopened = undefined;
    if (kind !== 'connected') return;
    follower.followWorkspace();
    const run = (options.mayLoad?.() ?? true) ? reopen(backend, options) : Promise.resolve();
    reopened = run.catch((error: unknown) => {
      if (image.state.kind === 'connected') report(error);
    });
  });

  const inner = image.aroundRequest;
  image.aroundRequest = async (name, call, send, params) => {
    if (reopened && name === 'loadProject' && call.who !== BACKGROUND.who)
      await unlessAborted(reopened, call.signal);
    const next = (last = send) => inner?.(name, call, last, params) ?? last();
    if (name === 'importPackages' || name === 'loadProject') return next().finally(() => follower.noteLoad());
    if (!AFTER_THE_FILES.has(name)) return next();
    if (reopened) await unlessAborted(reopened, call.signal);
    const outcome = await next(() => follower.catchUp(call).then(send));
    return untold.length > 0
      ? { ...outcome, notices: [...untold.splice(0), ...(outcome.notices ?? [])] }
      : outcome;
  };
}

async function reopen(backend: Backend, { linksWorkspace, log }: KeeperOptions): Promise<void> {
  const links = linksOf(backend);
  await links.sync(BACKGROUND);
  for (const status of links.current) {
    const { folder, pause } = status;
    if (pause !== MISSING) {
      await registerClone(backend, folder, isInStep(status), BACKGROUND);
      continue;
    }
    const request = { ...(await readOpening(backend.image.home, folder)), repository: folder, link: true };
    valueOf(await openProject(backend, request, BACKGROUND));
  }
  if (!linksWorkspace || links.folders.length > 0) return;
  const opened = valueOf(await openProject(backend, {}, BACKGROUND));
  if (opened.kind === 'choice') {
    const names = opened.projects.map(({ name }) => name).join(', ');
    throw new Error(`The workspace has several: ${names}. ${advice.chooseProject}, and it stays linked.`);
  }
  if (links.folders.length === 0) throw new Error('It is loaded, but only Tonel files can be linked.');
  log?.(`Linked ${links.folders.join(', ')}.`);
}
