import * as vscode from 'vscode';
import { counted, formatAge, messageOf } from '../../common/wording';
import {
  type CallContext,
  copyImage,
  countChanges,
  describeDiff,
  discardImage,
  findCheckpoint,
  listImages,
  MAIN_IMAGE,
  mergeCopy,
  restoreCheckpoint,
} from '../../operations';
import type { Commands } from '../commands';
import { cancellable, confirmUnlessForced, listed, withProgress } from '../dialogs';
import { PERSON } from '../person';
import type { Services } from '../services';

type Kind = 'main' | 'copy' | 'checkpoint';

/** Each takes `{ name }`, and asks for one that is not given. */
export const copyCommands: Commands = {
  takeCheckpoint: {
    async run(services, argument) {
      const name = await newName(services, argument, 'checkpoint', 'Name the checkpoint');
      if (name === undefined) return;
      await inTurn('Taking a checkpoint', (context) => services.tools.images.checkpoints.take(name, context));
    },
  },
  copyImage: {
    async run(services, argument) {
      const name = await newName(services, argument, 'copy', 'Name the copy');
      if (name === undefined) return;
      await inTurn('Copying the image', (context) =>
        copyImage(services.tools.images, name, undefined, context),
      );
    },
  },
  switchImage: {
    async run(services, argument) {
      const name = await oldName(services, argument, ['main', 'copy'], 'Evaluate, test and browse in');
      if (name !== undefined) services.focus.switchTo(name === MAIN_IMAGE ? undefined : name);
    },
  },
  restoreCheckpoint: { run: restore },
  mergeCopy: { run: merge },
  discardImage: { run: discard },
};

async function restore(services: Services, argument: unknown): Promise<void> {
  const { tools, image, focus, log } = services;
  const name = await oldName(services, argument, ['checkpoint'], 'Restore');
  if (name === undefined) return;
  const checkpoint = await findCheckpoint(tools.images, name);
  const isReplaced = !('owned' in image.state) || image.state.owned;
  const detail =
    'The image goes back to its code and objects of then, and so do the files of a linked project. What it has now is kept as another checkpoint.';
  if (isReplaced && !(await confirmUnlessForced(argument, `Restore ${name}?`, detail, 'Restore'))) return;
  const restored = await withProgress(`Restoring ${name}`, () =>
    restoreCheckpoint(tools.images, checkpoint, PERSON),
  );
  focus.switchTo(restored.kind === 'copied' ? restored.name : undefined);
  if (restored.kind === 'copied')
    log.inform(`${restored.reason}, so the editor now works in the copy ${restored.name}.`);
  else if (restored.kept) log.inform(`Restored ${name}. To undo that, restore ${restored.kept.name}.`);
  else log.warn(`Restored ${name}. What it replaced could not be kept: ${restored.problem}`);
}

async function merge(services: Services, argument: unknown): Promise<void> {
  const { tools, log } = services;
  const name = await oldName(services, argument, ['copy'], 'Merge into the main image');
  if (name === undefined) return;
  const copy = tools.images.copies.get(name);
  if (!copy) throw new Error(`There is no copy named ${name}.`);
  const diff = describeDiff((await copy.unmerged()).flatMap(({ changes }) => changes));
  if (diff.length === 0) return log.inform(`${name} has no code changes that the main image lacks.`);
  if (!(await confirmUnlessForced(argument, `Merge ${name} into the main image?`, listed(diff, 20), 'Merge')))
    return;
  const { applied, left } = await withProgress(`Merging ${name}`, () =>
    mergeCopy(services, copy, {}, PERSON),
  );
  if (left.length === 0) return log.inform(`Merged ${countChanges(applied)}.`);
  const lines = left.flatMap(({ set, reason, conflicts }) => [
    `Change set ${set.id}: ${reason}`,
    ...describeDiff(conflicts),
  ]);
  const content = [`Lines with - are the main image's, and with + those of ${name}.`, ...lines].join('\n');
  await vscode.window.showTextDocument(
    await vscode.workspace.openTextDocument({ content, language: 'diff' }),
  );
  log.warn(
    `Merged ${countChanges(applied)}. ${counted(left.length, 'change set')} did not fit, and ${name} still has that code.`,
  );
}

async function discard(services: Services, argument: unknown): Promise<void> {
  const { tools, focus } = services;
  const name = await oldName(services, argument, ['copy', 'checkpoint'], 'Discard');
  if (name === undefined) return;
  const unmerged = (await tools.images.copies.get(name)?.unmerged())?.length ?? 0;
  const detail = `${unmerged > 0 ? `The main image lacks ${counted(unmerged, 'change set')} of it. ` : ''}This cannot be undone.`;
  if (!(await confirmUnlessForced(argument, `Discard ${name}?`, detail, 'Discard'))) return;
  if (focus.copyName === name) focus.switchTo(undefined);
  await discardImage(tools.images, name);
}

const inTurn = <Value>(title: string, work: (context: CallContext) => Promise<Value>) =>
  cancellable(title, (signal) => work({ ...PERSON, signal }));

function nameIn(argument: unknown): string | undefined {
  const { name } = (argument ?? {}) as { name?: unknown };
  return typeof name === 'string' ? name : undefined;
}

async function newName(
  { tools: { images }, imageController }: Services,
  argument: unknown,
  stem: string,
  title: string,
) {
  await imageController.requireImage();
  const validateInput = (text: string) => images.checkFree(text).then(() => undefined, messageOf);
  const name =
    nameIn(argument) ??
    (await vscode.window.showInputBox({ title, value: await images.freeName(stem), validateInput }));
  if (name !== undefined) await images.checkFree(name);
  return name;
}

async function oldName({ tools }: Services, argument: unknown, kinds: Kind[], title: string) {
  const given = nameIn(argument);
  if (given !== undefined) return given;
  const { images, checkpoints } = await listImages(tools.images);
  const items = [
    ...images.map(({ name, origin }) => ({ label: name, description: origin, is: origin ? 'copy' : 'main' })),
    ...checkpoints.toReversed().map(({ name, time }) => ({
      label: name,
      description: `checkpoint, ${formatAge(time)}`,
      is: 'checkpoint',
    })),
  ].filter(({ is }) => kinds.includes(is as Kind));
  if (items.length === 0) throw new Error(`There is no ${kinds.join(' or ')} yet.`);
  return (await vscode.window.showQuickPick(items, { title }))?.label;
}
