import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { quote } from '../../test/support/live';
import type { TestClient } from '../../test/support/mcp-client';
import { type ImageCopy, startImage } from '../../test/support/pharo';
import { withPharo } from './image';
import { ask, type Rig } from './rig';
import { atMost, beside, duration, interleave, type Row, Times } from './table';

const METHODS_A_CLASS = 40;
const LOADS = 5;

export const link = withPharo('A linked project', async (rig) => {
  const saved = await rig.copy();
  const first = rig.launch(saved);
  await ask(await first.connect(), 'save-image', {}, /./);
  await first.end();

  const rows = [await firstLoad(rig, saved, 2000)];
  const unlinked = await open(rig, saved, await rig.folder());
  for (const size of [2000, 20_000]) {
    const workspace = await writeProject(rig, size);
    const { client, cli } = await open(rig, await rig.copy(), workspace);
    await ask(client, 'load-project', {}, /link/i);
    const inPackage = `in ${size.toLocaleString('en-US')} methods`;
    rows.push(atMost(3, `An edited file taken in, ${inPackage}`, await edits(client, workspace)));
    rows.push(await idleBarrier(`\`evaluate\` while linked, ${inPackage}`, client, unlinked.client));
    await cli.end();
  }
  return rows;
});

/** From writing the file to the answer of the new method, beside compiling one in the same package. */
function edits(client: TestClient, workspace: string): Promise<[Times, Times]> {
  return interleave(
    async (turn) => {
      await writeClass(workspace, 0, 1000 + turn);
      await ask(
        client,
        'evaluate',
        { expression: 'Sample0 new sample0at0: 0' },
        RegExp(`^${1000 + turn}$`, 'm'),
      );
    },
    (turn) => {
      const methods = [{ className: 'Sample1', source: `sample1at0: x\n\t^ x + ${1000 + turn}` }];
      return ask(client, 'compile-methods', { methods }, /^Compiled 1/m);
    },
    { rounds: 40, warmUp: 5 },
  );
}

async function idleBarrier(work: string, linked: TestClient, unlinked: TestClient): Promise<Row> {
  const add = (client: TestClient) => () => ask(client, 'evaluate', { expression: '3 + 4' }, /^7\b/);
  const [ours, theirs] = await interleave(add(linked), add(unlinked), { rounds: 1000, warmUp: 300 });
  const more = ours.median - theirs.median;
  const result = `${duration(more)} more`;
  return { ...beside(work, ours, theirs), result, target: 'under 1 ms more', holds: more < 1 };
}

/** Each load has an image that has just started. Pharo's own runs in one with no bridge. */
async function firstLoad(rig: Rig, saved: ImageCopy, size: number): Promise<Row> {
  const [ours, theirs] = [new Times(), new Times()];
  for (let round = 0; round < LOADS; round++) {
    const workspace = await writeProject(rig, size);
    theirs.milliseconds.push(await loadWithPharo(await rig.copy(), path.join(workspace, 'src')));
    const { client, cli } = await open(rig, { ...saved, home: await rig.folder() }, workspace);
    await ours.take(() => ask(client, 'load-project', {}, /link/i));
    await ask(
      client,
      'evaluate',
      { expression: 'Sample1 selectors size' },
      RegExp(`^${METHODS_A_CLASS}$`, 'm'),
    );
    await cli.end();
  }
  return atMost(1.3, `First load and link, ${size.toLocaleString('en-US')} methods`, [ours, theirs]);
}

async function loadWithPharo(copy: ImageCopy, source: string): Promise<number> {
  const load = `(TonelReader on: ${quote(source)} asFileReference fileName: 'Sample') version load`;
  const script = `| time | time := [ ${load} ] timeToRun. { time asMilliSeconds. (Smalltalk at: #Sample1) selectors size }`;
  const vm = (await startImage(copy, ['eval', script])).process;
  await vm.ended;
  const [, milliseconds] = RegExp(`\\((\\d+) ${METHODS_A_CLASS}\\)`).exec(vm.describeOutput()) ?? [];
  if (!milliseconds) throw new Error(`Pharo's own load failed.${vm.describeOutput()}`);
  return Number(milliseconds);
}

async function open(rig: Rig, { home, vm, image }: ImageCopy, workspace: string) {
  const cli = rig.command(home, ['--vm', path.resolve(vm), '--image', image, '--workspace', workspace]);
  const client = await cli.connect();
  await ask(client, 'evaluate', { expression: '3 + 4' }, /^7\b/);
  return { cli, client };
}

async function writeProject(rig: Rig, size: number): Promise<string> {
  const workspace = await rig.folder();
  await mkdir(path.join(workspace, 'src/Sample'), { recursive: true });
  await writeFile(path.join(workspace, 'src/Sample/package.st'), `Package { #name : 'Sample' }\n`);
  for (let index = 0; index < size / METHODS_A_CLASS; index++) await writeClass(workspace, index, 0);
  return workspace;
}

/** The first method adds `addend` to its argument. */
function writeClass(workspace: string, index: number, addend: number): Promise<void> {
  const name = `Sample${index}`;
  const head = `Class {\n\t#name : '${name}',\n\t#superclass : 'Object',\n\t#category : 'Sample',\n\t#package : 'Sample'\n}\n`;
  const methods = Array.from({ length: METHODS_A_CLASS }, (_, at) => {
    const body =
      at === 0
        ? `^ x + ${addend}`
        : `| sum |\n\tsum := (1 to: x) inject: ${at} into: [ :all :each | all + each ].\n\t^ sum printString`;
    return `\n{ #category : 'sampling' }\n${name} >> sample${index}at${at}: x [\n\t${body}\n]\n`;
  });
  return writeFile(path.join(workspace, `src/Sample/${name}.class.st`), head + methods.join(''));
}
