import { startImage } from '../../test/support/pharo';
import { withPharo } from './image';
import { ask } from './rig';
import { atMost, interleave, Times } from './table';

const ROUNDS = 7;
const TEST_CLASSES = 20;
const SUITE_SECONDS = 30;

const BARE_SAVE = `| time | time := Time millisecondsToRun: [
  (Smalltalk snapshot: true andQuit: false) isImageStarting ifTrue: [ Smalltalk exit: 0 ] ]. 'saved in ' , time printString`;

export const copies = withPharo('Sandbox, checkpoint and restore', async (rig) => {
  const [started, client] = [await rig.copy(), await rig.launch(await rig.copy()).connect()];
  const images = (action: string, name: string, expected: RegExp) =>
    ask(client, 'images', { action, name }, expected);
  const [bare, sandbox, checkpoint, restore] = [new Times(), new Times(), new Times(), new Times()];
  await ask(client, 'evaluate', { expression: '3 + 4' }, /^7/);
  for (let round = 0; round < ROUNDS; round++) {
    const saved = await rig.copy();
    const { process: saver } = await startImage(saved, ['eval', BARE_SAVE]);
    await saver.ended;
    await saved.remove();
    const save = /saved in (\d+)/.exec(saver.describeOutput())?.[1];
    if (!save) throw new Error(`The bare save failed.${saver.describeOutput()}`);
    const start = new Times();
    await start.take(async () => (await startImage(started, ['eval', '3 + 4'])).process.ended);
    bare.milliseconds.push(Number(save) + start.median);

    await sandbox.take(() => ask(client, 'evaluate', { expression: '3 + 4', sandbox: true }, /^7/));
    await checkpoint.take(() => images('checkpoint', 'kept', /^Took/));
    await restore.take(() => images('restore', 'kept', /^Restored .* To undo/));
    await images('discard', 'kept', /^Discarded/);
  }

  const search = (image?: string) =>
    ask(client, 'search-source', { text: 'detectMax:', image }, /detectMax:/);
  const [first, inCopy] = [new Times(), new Times()];
  await first.take(() => search());
  for (let round = 0; round < 3; round++) {
    await images('copy', 'spare', /^Started/);
    await inCopy.take(() => search('spare'));
    await images('discard', 'spare', /^Discarded/);
  }
  return [
    atMost(1.5, '`3 + 4` in a sandbox', [sandbox, bare]),
    atMost(1.5, 'A checkpoint', [checkpoint, bare]),
    atMost(1.5, 'A restore', [restore, bare]),
    atMost(0.5, "A copy's first search, and the image's", [inCopy, first]),
  ];
});

/** The tests compute, so that copies gain only by using more cores. */
export const parallel = withPharo(`A suite of ${SUITE_SECONDS} s, in parallel`, async (rig, work) => {
  const client = await rig.launch(await rig.copy()).connect();
  const expression = `| rounds |
    rounds := ${(SUITE_SECONDS * 1000) / TEST_CLASSES} * 200 // (Time millisecondsToRun: [ 200 timesRepeat: [ 25 benchFib ] ]).
    1 to: ${TEST_CLASSES} do: [ :n |
      (TestCase << ('Busy' , n printString , 'Test') asSymbol package: 'Busy-Tests') install
        compile: 'testIt ' , rounds printString , ' timesRepeat: [ self assert: 25 benchFib > 0 ]' ].
    #made`;
  await ask(client, 'evaluate', { expression }, /^#made/);
  const run = (more: object) =>
    ask(client, 'run-tests', { package: 'Busy-Tests', ...more }, new RegExp(`${TEST_CLASSES} passed`));
  return [
    atMost(
      0.65,
      work,
      await interleave(
        () => run({ parallel: true }),
        () => run({}),
        { rounds: 1 },
      ),
    ),
  ];
});
