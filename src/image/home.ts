import { createHash, randomBytes } from 'node:crypto';
import { chmod, cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { asStringLiteral } from '../common/notation';
import { moveFile } from './busy-files';

/** What of `src/smalltalk` goes into an image. */
const SHIPPED = ['boot.st', 'launch.st', 'PharoMcp-Bridge', 'PharoMcp-Kit'];

/** The owner-only folder where clients and images meet. */
export function defaultHome(): string {
  return path.resolve(process.env.PHARO_MCP_HOME || path.join(homedir(), '.pharo-mcp'));
}

/**
 * Makes the home folder ready for an image, and answers the path of `boot.st` in it. The sources are copied
 * there because an extension's own folder moves with each update, and a line that a user kept should not break.
 */
export async function prepareHome(home: string, smalltalkDir: string): Promise<string> {
  await makePrivateFolder(home);
  await makePrivateFolder(path.join(home, 'running'));
  await makePrivateFolder(path.join(home, 'journals'));
  await writeSeed(home);

  const build = path.join(home, 'bridge', await hashSources(smalltalkDir));
  if (!existsSync(build)) await copySources(smalltalkDir, build);
  return path.join(build, 'boot.st');
}

/** The line for a Playground. The path is the only variable part, and it is a quoted string. */
export function attachLineFor(bootFile: string): string {
  return `${asStringLiteral(bootFile)} asFileReference in: [ :boot | (Smalltalk compiler evaluate: boot contents) value: boot ]`;
}

/** A short name for an image's path, fit for a file name. */
export function keyOf(imagePath: string): string {
  return createHash('sha256').update(imagePath).digest('hex').slice(0, 16);
}

export async function makePrivateFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await chmod(folder, 0o700);
}

/** An image derives its secret from these bytes. It never sees the file half written. */
async function writeSeed(home: string): Promise<void> {
  const seed = path.join(home, 'seed');
  if (existsSync(seed)) return;
  const draft = `${seed}.${randomBytes(6).toString('hex')}`;
  await writeFile(draft, randomBytes(32).toString('hex'), { mode: 0o600 });
  await moveFile(draft, seed);
}

async function hashSources(smalltalkDir: string): Promise<string> {
  const hash = createHash('sha256');
  for (const name of SHIPPED) {
    const entry = path.join(smalltalkDir, name);
    const files = name.endsWith('.st')
      ? [entry]
      : (await readdir(entry)).sort().map((file) => path.join(entry, file));
    for (const content of await Promise.all(files.map((file) => readFile(file)))) hash.update(content);
  }
  return hash.digest('hex').slice(0, 12);
}

async function copySources(smalltalkDir: string, build: string): Promise<void> {
  await mkdir(path.dirname(build), { recursive: true });
  const draft = await mkdtemp(`${build}-`);
  try {
    for (const name of SHIPPED) {
      await cp(path.join(smalltalkDir, name), path.join(draft, name), { recursive: true });
    }
    await moveFile(draft, build);
  } catch (error) {
    // Another client may have made the same copy first.
    if (!existsSync(build)) throw error;
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}
