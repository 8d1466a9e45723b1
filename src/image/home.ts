import { createHash, randomBytes } from 'node:crypto';
import { chmod, cp, mkdir, mkdtemp, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import type * as z from 'zod';
import { asStringLiteral } from '../common/notation';
import { moveFile } from './busy-files';

/** What of `src/smalltalk` goes into an image. */
export const SHIPPED = ['boot.st', 'launch.st', 'receivers.txt', 'PharoMcp-Bridge', 'PharoMcp-Kit'];

/** The owner-only folder where clients and images meet. */
export function defaultHome(): string {
  return path.resolve(process.env.PHARO_MCP_HOME || path.join(homedir(), '.pharo-mcp'));
}

/** Where downloaded VMs and images are kept. */
export function downloadsFolder(home: string): string {
  return path.join(home, 'pharo');
}

/**
 * Makes the home folder ready for an image, and answers the path of `boot.st` in it. The sources are copied
 * there because an extension's own folder moves with each update, and a line that a user kept should not break.
 */
export async function prepareHome(home: string, smalltalkDir: string): Promise<string> {
  await makePrivateFolder(home);
  await makePrivateFolder(path.join(home, 'running'));
  await makePrivateFolder(path.join(home, 'journals'));
  // An image derives its secret from these bytes.
  const seed = path.join(home, 'seed');
  if (!existsSync(seed)) await writePrivateFile(seed, randomBytes(32).toString('hex'));
  const build = await installFiles(smalltalkDir, SHIPPED, path.join(home, 'bridge'));
  await preventDowngrades(path.dirname(build), path.join(smalltalkDir, 'no-downgrade.st'));
  return path.join(build, 'boot.st');
}

/** Puts the guard in place of the `boot.st` of each copy of version 0.1, which alone has no `PharoMcpUpgrade`. */
async function preventDowngrades(builds: string, guard: string): Promise<void> {
  if (!existsSync(guard)) return;
  for (const name of (await readdir(builds)).filter((each) => /^[\da-f]{12}$/.test(each))) {
    const [boot, original, upgrade] = [
      'boot.st',
      'boot-0.1.st',
      'PharoMcp-Bridge/PharoMcpUpgrade.class.st',
    ].map((file) => path.join(builds, name, file)) as [string, string, string];
    if (existsSync(upgrade) || !existsSync(boot)) continue;
    const [present, wanted] = await Promise.all([readFile(boot, 'utf8'), readFile(guard, 'utf8')]);
    if (present === wanted) continue;
    if (!existsSync(original)) await writePrivateFile(original, present);
    await writePrivateFile(boot, wanted);
  }
}

/** The line for a Playground. The path is the only variable part, and it is a quoted string. */
export function attachLineFor(bootFile: string): string {
  return `${asStringLiteral(bootFile)} asFileReference in: [ :boot | (Smalltalk compiler evaluate: boot contents) value: boot ]`;
}

/** A short name for a path, fit for a file name. */
export function keyOf(file: string): string {
  return createHash('sha256').update(file).digest('hex').slice(0, 16);
}

export async function makePrivateFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await chmod(folder, 0o700);
}

/** Only the owner can read the file, and no reader sees it half written. */
export async function writePrivateFile(file: string, text: string | Uint8Array): Promise<void> {
  await mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
  const draft = `${file}.${randomBytes(6).toString('hex')}`;
  try {
    await writeFile(draft, text, { mode: 0o600 });
    await moveFile(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}

/** Answers nothing if the file is gone, half written, or in another format. */
export async function readJsonFile<Value>(
  file: string,
  schema: z.ZodType<Value>,
): Promise<Value | undefined> {
  try {
    return schema.parse(JSON.parse(await readFile(file, 'utf8')));
  } catch {
    return undefined;
  }
}

/** Every `.json` file of a folder that fits the schema. */
export async function readJsonFiles<Value>(folder: string, schema: z.ZodType<Value>): Promise<Value[]> {
  const names = (await readdir(folder).catch(() => [])).filter((name) => name.endsWith('.json'));
  const found = await Promise.all(names.map((name) => readJsonFile(path.join(folder, name), schema)));
  return found.filter((each) => each !== undefined);
}

/** Copies the named files and folders to `parent/<hash of their content>`, and answers that. */
export async function installFiles(source: string, names: string[], parent: string): Promise<string> {
  const hash = createHash('sha256');
  for (const name of names)
    for (const content of await readAll(path.join(source, name))) hash.update(content);
  const copy = path.join(parent, hash.digest('hex').slice(0, 12));
  if (existsSync(copy)) return copy;

  await mkdir(parent, { recursive: true });
  const draft = await mkdtemp(`${copy}-`);
  try {
    for (const name of names) await cp(path.join(source, name), path.join(draft, name), { recursive: true });
    await moveFile(draft, copy);
  } catch (error) {
    // Another client may have made the same copy first.
    if (!existsSync(copy)) throw error;
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  return copy;
}

/** The content of a file, or of each file below a folder, in the order of their names. */
async function readAll(entry: string): Promise<Buffer[]> {
  if (!(await stat(entry)).isDirectory()) return [await readFile(entry)];
  const names = (await readdir(entry)).sort();
  return (await Promise.all(names.map((name) => readAll(path.join(entry, name))))).flat();
}
