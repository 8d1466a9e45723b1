import * as vscode from 'vscode';
import type { Descriptor } from '../../image/protocol';
import { waitForImages } from '../../image/waiting';
import type { Services } from '../services';
import { cancellable } from '../dialogs';
import { literalLabel } from '../text';
import { imageName } from './status';

/** Attaches to the only listening image, or lets the person choose one, or waits for the line to be pasted. */
export async function attach(services: Services): Promise<void> {
  const { image, imageController } = services;
  const last = (await imageController.readLast())?.image;
  const running = (await image.runningImages()).toSorted(
    (a, b) => Number(b.imagePath === last) - Number(a.imagePath === last),
  );
  const obvious = running.length === 1 && !('info' in image.state);
  const choice = running.length === 0 ? 'another' : obvious ? running[0] : await pick(running);
  const target = choice === 'another' ? await waitForAnother(services, running) : choice;
  if (!target) return;
  const { state } = image;
  const current = 'info' in state && state.info.imagePath === target.imagePath;
  if (current && state.owned && target.headless) return;
  if (await imageController.mayLeave()) await image.attach(target);
}

export async function copyAttachLine({ image, log }: Services): Promise<void> {
  const line = await image.attachLine();
  await vscode.env.clipboard.writeText(line);
  log.line(`To attach, evaluate this in a Playground: ${line}`);
}

async function pick(running: Descriptor[]): Promise<Descriptor | 'another' | undefined> {
  const items = running.map((choice) => ({
    label: literalLabel(imageName(choice.imagePath)),
    description: literalLabel(`Pharo ${choice.pharoVersion}${choice.headless ? ', headless' : ''}`),
    detail: literalLabel(choice.imagePath),
    choice,
  }));
  const another = {
    label: '$(add) Another image…',
    detail: 'Copies the line to evaluate in its Playground.',
    choice: 'another' as const,
  };
  const options = { title: 'Attach to a Running Image', placeHolder: 'Which image?', matchOnDetail: true };
  return (await vscode.window.showQuickPick([...items, another], options))?.choice;
}

async function waitForAnother(services: Services, known: Descriptor[]): Promise<Descriptor | undefined> {
  await copyAttachLine(services);
  const title =
    'A line is on your clipboard. Paste it into a Playground in Pharo and do it. Waiting for the image…';
  // Once the person starts something else, the next image to listen is not one to attach to.
  const superseded = new AbortController();
  const watch = services.image.onDidChangeState(({ kind }) => kind === 'starting' && superseded.abort());
  return cancellable(title, async (cancelled) => {
    const signal = AbortSignal.any([cancelled, superseded.signal]);
    return (await waitForImages(services.image.home, { known, signal }))[0];
  }).finally(() => watch.dispose());
}
