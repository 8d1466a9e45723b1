import { lstat, realpath } from 'node:fs/promises';
import path from 'node:path';
import { isInside } from '../../common/paths';
import type { FileProblem } from './status';

export const exists = (file: string): Promise<boolean> =>
  lstat(file).then(
    () => true,
    () => false,
  );

export function firstFolder(folders: string[]): string {
  if (!folders[0]) throw new Error('No workspace folder is open, so there is nowhere to keep files.');
  return path.resolve(folders[0]);
}

/** A relative path starts at the first workspace folder that has it, or else at the first. */
export async function resolvePath(folders: string[], file: string): Promise<string> {
  for (const folder of folders) {
    if (await exists(path.resolve(folder, file))) return respell(folders, path.resolve(folder, file));
  }
  return respell(folders, path.resolve(firstFolder(folders), file));
}

/** As the workspace spells it. VS Code has `c:\` where others have `C:\`, and a Mac's `/tmp` is a link. */
async function respell(folders: string[], file: string): Promise<string> {
  const roots = folders.map((folder) => path.resolve(folder));
  if (roots.some((root) => isInside(file, root))) return file;
  const real = await follow(file);
  for (const root of roots) {
    const realRoot = await follow(root);
    if (isInside(real, realRoot)) return path.join(root, path.relative(realRoot, real));
  }
  return file;
}

/** Where a path really leads, though its end may not exist yet. Refuses one that leaves the workspace. */
export async function confine(folders: string[], file: string): Promise<string> {
  const real = await follow(file);
  const roots = await Promise.all(folders.map((folder) => follow(path.resolve(folder))));
  if (roots.some((root) => isInside(real, root))) return real;
  throw new Error(`${file} ${real === file ? 'is' : `leads to ${real}, which is`} outside the workspace.`);
}

/** Relative to its workspace folder if there is only one, with forward slashes. */
export function shortPath(folders: string[], file: string): string {
  const root = folders.length === 1 ? firstFolder(folders) : undefined;
  return root && isInside(file, root) ? path.relative(root, file).replaceAll(path.sep, '/') || '.' : file;
}

async function follow(file: string): Promise<string> {
  if (await exists(file)) {
    return realpath(file).catch(() => Promise.reject(new Error(`${file} is a link that leads nowhere.`)));
  }
  const parent = path.dirname(file);
  return parent === file ? file : path.join(await follow(parent), path.basename(file));
}

export function describeProblem(folders: string[], { file, line, column, message }: FileProblem): string {
  return `${shortPath(folders, file)}:${line}:${column}: ${message}`;
}

export function refuseProblems(folders: string[], problems: FileProblem[]): void {
  const lines = problems.slice(0, 10).map((each) => describeProblem(folders, each));
  if (lines.length > 0) throw new Error(['Nothing was changed. Fix this first:', ...lines].join('\n'));
}

export function whyNoFolder(packageName: string): string | undefined {
  // eslint-disable-next-line no-control-regex
  const isUnfit = /^\.|[\\/:*?"<>|\x00-\x1f]/.test(packageName);
  return isUnfit ? `The package name ${packageName} cannot be a folder's name.` : undefined;
}
