import { appendFile, cp, readdir, stat } from 'node:fs/promises';
import path from 'node:path';
import { ask, type Rig } from './rig';
import { atMost, notRun, type Row, smallerThan, Times, under } from './table';

/** Makes a Node process tell its peak memory as it ends. */
const TELL_PEAK = `process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS))`;

/** The Smalltalk files under a folder, by their paths in it, smallest first. */
export async function filesBySize(folder: string): Promise<string[]> {
  const names = (await readdir(folder, { recursive: true })).filter((name) => name.endsWith('.st'));
  const sizeOf = async (name: string) => ({ name, size: (await stat(path.join(folder, name))).size });
  const sized = await Promise.all(names.sort().map(sizeOf));
  return sized.sort((a, b) => a.size - b.size).map(({ name }) => name);
}

/** Twenty Tonel classes, evenly spread by size up to the very largest. */
export function classesToEdit(files: string[]): string[] {
  const classes = files.filter((name) => name.endsWith('.class.st'));
  if (classes.length === 0) throw new Error('The workspace has no Tonel class to edit.');
  return Array.from({ length: 20 }, (_, at) => classes[Math.ceil(((at + 1) * classes.length) / 20) - 1]!);
}

/** Works on copies, with no image connected. */
export async function workspace(rig: Rig): Promise<Row[]> {
  const source = rig.workspace;
  if (!source) return notRun('Workspace', '--workspace');
  const files = await filesBySize(source);
  const [home, whole, tenth] = [await rig.folder(), await rig.folder(), await rig.folder()];
  for (const [at, name] of files.entries()) {
    for (const copy of at % 10 === 5 ? [whole, tenth] : [whole]) {
      await cp(path.join(source, name), path.join(copy, name));
    }
  }

  const [cold, small, edits] = [new Times(), new Times(), new Times()];
  async function read(folder: string, times: Times) {
    const env = { NODE_OPTIONS: `--import "data:text/javascript,${TELL_PEAK}"` };
    const cli = rig.command(home, ['--workspace', folder], env);
    const client = await cli.connect();
    await times.take(() => ask(client, 'search-classes', { pattern: '*' }, /^Classes: [1-9]/m));
    return { cli, client };
  }

  const peaks: number[] = [];
  for (let round = 0; round < 3; round++) {
    await (await read(tenth, small)).cli.end();
    const { cli, client } = await read(whole, cold);
    for (const name of [...classesToEdit(files), ...classesToEdit(files)]) {
      const selector = `benchEdit${edits.milliseconds.length}`;
      const method = `\n${path.basename(name, '.class.st')} >> ${selector} [\n\t^ 1\n]\n`;
      await appendFile(path.join(whole, name), method);
      await edits.take(() => ask(client, 'find-implementors', { selector }, /^Implementors: 1$/m));
    }
    await cli.end();
    peaks.push(Number(/^peak (\d+)$/m.exec(cli.output.stderr)?.[1]) * 1024);
  }
  return [
    under(5000, `Workspace of ${files.length.toLocaleString('en-US')} files indexed, cold`, cold),
    atMost(12, 'The same, beside a tenth of it', [cold, small]),
    smallerThan(400, "The server's peak memory", Math.max(...peaks)),
    under(50, 'One edit taken in', edits, 'p99'),
  ];
}
