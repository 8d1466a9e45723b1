import { execFile } from 'node:child_process';
import { realpath } from 'node:fs/promises';
import { homedir } from 'node:os';
import { delimiter, isAbsolute, join } from 'node:path';
import { promisify } from 'node:util';

export interface NodeProgram {
  path: string;
  /** VS Code's desktop program, which is Node only when a variable says so. */
  isElectron: boolean;
}

/** Where package managers keep a link to a Node whose own path has its version in it. */
const STABLE_LINKS = ['/opt/homebrew/bin/node', '/usr/local/bin/node', '/usr/bin/node'];

/** The Node that runs us, by a path that outlives its updates if it has one. */
export async function ownNode(path = process.execPath): Promise<NodeProgram> {
  const targets = await Promise.all(STABLE_LINKS.map((link) => realpath(link).catch(() => undefined)));
  const isElectron = path === process.execPath && 'electron' in process.versions;
  return { path: STABLE_LINKS[targets.indexOf(path)] ?? path, isElectron };
}

/** The first Node on PATH that is new enough, or else our own. That of a remote VS Code moves with each update. */
export async function installedNode(env: NodeJS.ProcessEnv): Promise<NodeProgram> {
  const script = 'parseInt(process.versions.node) >= 20 ? process.execPath : ""';
  for (const folder of (env.PATH ?? '').split(delimiter).filter((each) => isAbsolute(each))) {
    const answer = await promisify(execFile)(join(folder, 'node'), ['--print', script], {
      cwd: homedir(),
      timeout: 10_000,
    }).catch(() => undefined);
    const path = answer?.stdout.trim();
    if (path && path !== process.execPath) return ownNode(path);
  }
  return ownNode();
}
