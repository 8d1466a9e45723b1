import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, rm, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { projectRoot } from '../editor/harness/programs';

/** Version 0.1. What users stored with it must open in every later version. */
const RELEASED = 'c1a7e84';

/** Builds the command of that commit from the repository's history, and answers the folder that holds it. */
export async function buildReleased(): Promise<string> {
  const folder = join(projectRoot, '.vscode-test', `build-${RELEASED}`);
  if (existsSync(join(folder, 'dist/cli.js'))) return folder;
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  const parts = ['package.json', 'scripts', 'src'];
  const input = execFileSync('git', ['archive', RELEASED, ...parts], {
    cwd: projectRoot,
    maxBuffer: 2 ** 28,
  });
  execFileSync('tar', ['-x'], { cwd: folder, input });
  await symlink(join(projectRoot, 'node_modules'), join(folder, 'node_modules'), 'junction');
  execFileSync(process.execPath, [join(folder, 'scripts/build.mjs'), 'cli']);
  return folder;
}
