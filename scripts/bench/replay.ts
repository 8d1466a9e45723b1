import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { type Journal, readJournal } from '../../src/image/journal';
import { replay as replayJournal } from '../../src/image/replay';
import { type Client, createClient, quote } from '../../test/support/live';
import { startImage } from '../../test/support/pharo';
import { withPharo } from './image';
import { atMost, beside, duration, Times } from './table';

const ROUNDS = 3;
const EDITS = 5000;
const CLASSES = Array.from({ length: 40 }, (_, index) => `Replayed${index}`);
const METHODS = Array.from({ length: 25 }, (_, index) => ({
  selector: `sum${index}: numbers`,
  body: `\t| sum |\n\tsum := ${index}.\n\tnumbers do: [ :each | each > limit ifTrue: [ sum := sum + each ] ].\n\t^ sum`,
}));

const define = (name: string) => `(Object << #${name} slots: { #limit }; package: 'Replayed') install`;

/** Each round replays a journal into an image that has just started, and has another such image load the same code. */
export const replay = withPharo('Replay of 1,000 methods', async (rig, work) => {
  const [copy, bare] = [await rig.copy(), await rig.copy()];
  const load = await writeTonel(await rig.folder());
  const client = createClient(copy);
  try {
    await client.image.launch(copy);
    await client.call('save-image');
    const record = async (edit: () => Promise<unknown>) => {
      await client.image.launch(copy);
      await edit();
      return (await readJournal(copy.home, client.image.journalName ?? ''))!;
    };
    const sources = METHODS.map(({ selector, body }) => `${selector}\n${body}`);
    const byClass = await record(async () => {
      for (const className of CLASSES) {
        await client.print(define(className));
        await client.call('compile-methods', { methods: sources.map((source) => ({ className, source })) });
      }
    });
    const byMethod = await record(async () => {
      for (const name of CLASSES) {
        await client.print(define(name));
        for (const source of sources) await client.print(`${name} compile: ${quote(source)}`);
      }
    });
    const edited = (times: number) =>
      record(() =>
        client.print(
          `${define('Edited')} in: [ :class | 1 to: ${times} do: [ :n | class compile: 'n ^ ' , n printString ] ]`,
        ),
      );
    const journals = [byClass, byMethod, await edited(EDITS), await edited(1)];

    const theirs = new Times();
    const ours = journals.map(() => new Times());
    for (let round = 0; round < ROUNDS; round++) {
      const vm = (await startImage(bare, ['eval', load])).process;
      await vm.ended;
      const milliseconds = /loaded in (\d+)/.exec(vm.describeOutput())?.[1];
      if (!milliseconds) throw new Error(`The Tonel load failed.${vm.describeOutput()}`);
      theirs.milliseconds.push(Number(milliseconds));
      for (const [index, journal] of journals.entries()) {
        await client.image.launch(copy);
        await ours[index]!.take(() => replayWhole(client, journal));
      }
    }
    const [classes, methods, many, one] = ours as [Times, Times, Times, Times];
    const more = many.median - one.median;
    return [
      atMost(1.3, `${work}, a change set a class`, [classes, theirs]),
      atMost(1.3, `${work}, a change set each`, [methods, theirs]),
      {
        ...beside('Replay of 5,000 edits of a method, and of one', many, one),
        result: `${duration(more)} more`,
        target: 'at most 0.25 s more',
        holds: more <= 250,
      },
    ];
  } finally {
    await client.image.dispose();
  }
});

/** As after a crash, from reading the file on. */
async function replayWhole({ image }: Client, { name, changes }: Journal): Promise<void> {
  const { applied } = await replayJournal((await readJournal(image.home, name))!, {
    home: image.home,
    mode: 'restore',
    inBatches: true,
    send: (request, params, options) => image.request(request, params, options),
  });
  if (applied.length !== changes.length)
    throw new Error(`Only ${applied.length} of ${changes.length} changes came back.`);
}

/** Answers the Smalltalk that loads it and prints how long that took. */
async function writeTonel(folder: string): Promise<string> {
  await mkdir(path.join(folder, 'Replayed'));
  await writeFile(path.join(folder, 'Replayed', 'package.st'), `Package { #name : 'Replayed' }\n`);
  for (const name of CLASSES) {
    const definition = `Class { #name : '${name}', #superclass : 'Object', #instVars : [ 'limit' ], #category : 'Replayed', #package : 'Replayed' }\n`;
    const methods = METHODS.map(
      ({ selector, body }) => `\n{ #category : 'sums' }\n${name} >> ${selector} [\n${body}\n]\n`,
    );
    await writeFile(path.join(folder, 'Replayed', `${name}.class.st`), definition + methods.join(''));
  }
  return `| time | time := Time millisecondsToRun: [ MCPackageLoader updatePackage: (MCPackage named: 'Replayed')
    withSnapshot: (TonelReader on: ${quote(folder)} asFileReference fileName: 'Replayed') snapshot ].
    (Smalltalk globals at: #${CLASSES.at(-1)}) selectors size = ${METHODS.length} ifTrue: [ 'loaded in ' , time printString ]`;
}
