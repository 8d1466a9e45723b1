import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { withLf } from '../common/text';
import { about, isMissing, readText, type FileChange } from './file-changes';

/** The last line of a copy. It tells ours from another's, and by its hash whether the person has edited it. */
const STAMP = /\n<!-- pharo-mcp setup, format 1, (\w+) -->\n?/;

const hashOf = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 16);
const stamped = (text: string) => `${text}\n<!-- pharo-mcp setup, format 1, ${hashOf(text)} -->\n`;
const fileOf = (folder: string, name: string) => join(folder, name, 'SKILL.md');

/** The text of each skill of our package, by name. */
export async function readSkills(packageRoot: string): Promise<Map<string, string>> {
  const folder = join(packageRoot, 'skills');
  const skills = new Map<string, string>();
  for (const name of await skillNames(folder))
    skills.set(name, withLf(await readFile(fileOf(folder, name), 'utf8')));
  return skills;
}

/** What leaves our copies in the folder as `wanted`, and the files that stay because they have been edited. */
export async function planSkills(folder: string, wanted: Map<string, string>) {
  const changes: FileChange[] = [];
  const edited: string[] = [];
  const present = await about(folder, () =>
    skillNames(folder).catch((error: Error) => (isMissing(error) ? [] : Promise.reject(error))),
  );
  for (const name of new Set([...wanted.keys(), ...present])) {
    const file = fileOf(folder, name);
    const text = wanted.get(name);
    const before = await about(file, async () => {
      if (text === undefined) return readText(file).catch(() => undefined);
      const found = await readText(file);
      if (found === undefined || STAMP.test(withLf(found))) return found;
      throw new Error(`It is a skill that Pharo MCP did not write. Rename or remove it first.`);
    });
    const copy = before === undefined ? undefined : withLf(before);
    const after = text && stamped(text);
    if (copy === after) continue;
    if (copy === undefined || STAMP.exec(copy)?.[1] === hashOf(copy.replace(STAMP, '')))
      changes.push({ file, before, after });
    else if (STAMP.test(copy)) edited.push(file);
  }
  return { changes, edited };
}

async function skillNames(folder: string): Promise<string[]> {
  return (await readdir(folder)).filter((name) => name.startsWith('pharo-')).sort();
}
