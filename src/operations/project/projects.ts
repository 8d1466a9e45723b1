import { existsSync } from 'node:fs';
import path from 'node:path';
import { byText } from '../../common/text';
import type { Backend } from '../backend';
import { findLocations } from './locate';

/** A source folder with its packages. One with several baselines counts once for each. */
export interface WorkspaceProject {
  name: string;
  /** The folder that holds the package folders. */
  folder: string;
  format: 'tonel' | 'filetree';
  /** Without `BaselineOf`. */
  baseline?: string;
  packages: string[];
}

const FILETREE_PACKAGE = /^(.*?)[\\/]([^\\/]+)\.package[\\/]/;
const SOURCE_FOLDER = /^(?:src|sources?|repository|packages|tonel|mc)$/;

/** Needs no image. */
export async function findProjects(backend: Backend): Promise<WorkspaceProject[]> {
  if (backend.code.folders.length === 0) return [];
  const sources = new Map<string, { format: WorkspaceProject['format']; packages: Set<string> }>();
  const add = (folder: string, format: WorkspaceProject['format'], name: string) => {
    const source = sources.get(folder) ?? { format, packages: new Set() };
    sources.set(folder, source);
    if (source.format === format) source.packages.add(name);
  };
  for (const { name, folder } of await findLocations(backend)) {
    // Its source folder would be outside the workspace.
    if (!backend.code.folders.some((root) => path.resolve(root) === folder))
      add(path.dirname(folder), 'tonel', name);
  }
  for (const file of await backend.code.paths()) {
    const [, folder, name] = FILETREE_PACKAGE.exec(file) ?? [];
    if (folder && name) add(folder, 'filetree', name);
  }
  return [...sources]
    .sort(([a], [b]) => byText(a, b))
    .flatMap(([folder, { format, packages: names }]): WorkspaceProject[] => {
      const packages = [...names].sort(byText);
      const baselines = packages.flatMap((name) => /^BaselineOf([\p{L}\p{N}_]+)$/u.exec(name)?.[1] ?? []);
      if (baselines.length === 0) return [{ name: nameOf(folder), folder, format, packages }];
      return baselines.map((baseline) => ({ name: baseline, folder, format, baseline, packages }));
    });
}

/** The root of the git clone that a folder is in. */
export function cloneOf(folder: string): string | undefined {
  if (existsSync(path.join(folder, '.git'))) return folder;
  return path.dirname(folder) === folder ? undefined : cloneOf(path.dirname(folder));
}

export function nameOf(source: string): string {
  return path.basename(SOURCE_FOLDER.test(path.basename(source)) ? path.dirname(source) : source);
}
