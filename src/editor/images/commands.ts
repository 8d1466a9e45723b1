import * as vscode from 'vscode';
import { saveImage } from '../../operations';
import type { Commands } from '../commands';
import { confirmUnlessForced, withProgress } from '../dialogs';
import { PERSON } from '../person';
import { literalLabel } from '../text';
import type { Services } from '../services';
import { attach, copyAttachLine } from './attach';
import { download, launch, relaunch } from './launch';
import { always, launchLast, restart, waysToConnect, withImage } from './menu';
import { canRestart, describeState, hasImage, imageName } from './status';

export const imagesCommands: Commands = {
  download: { run: download },
  launch: { run: (services, argument) => launch(services, argument, false) },
  launchWindowed: { run: (services, argument) => launch(services, argument, true) },
  launchLast: { run: relaunch },
  attach: { run: attach },
  copyAttachLine: {
    async run(services) {
      await copyAttachLine(services);
      void vscode.window.showInformationMessage(
        'Copied. Evaluate the line in a Playground, then run "Pharo: Attach to a Running Image".',
      );
    },
  },
  disconnect: {
    untrusted: true,
    async run({ imageController }, argument) {
      const { force } = (argument ?? {}) as { force?: unknown };
      if (force === true || (await imageController.mayLeave())) await imageController.disconnect();
    },
  },
  saveImage: {
    async run({ image, imageController, log }) {
      await imageController.requireImage();
      const { imagePath } = await withProgress('Saving the image', () => saveImage(image, PERSON));
      log.inform(`Saved ${imagePath}.`);
    },
  },
  restart: {
    async run({ image, imageController }, argument) {
      await imageController.requireImage();
      const { state } = image;
      if (state.kind === 'connected' && state.owned) {
        const detail = 'It starts from its last save. Code changes come back; other objects do not.';
        const question = `Restart the image ${imageName(state.info.imagePath)}?`;
        if (!(await confirmUnlessForced(argument, question, detail, 'Restart'))) return;
      }
      await withProgress('Restarting the image', () => image.restart());
    },
  },
  showLog: { untrusted: true, run: ({ log }) => log.show() },
  showMenu: { untrusted: true, run: showMenu },
};

async function showMenu({ image, imageController }: Services): Promise<void> {
  if (!vscode.workspace.isTrusted) return vscode.commands.executeCommand('workbench.trust.manage');
  const last = await imageController.readLast();
  const { state } = image;
  const restarts = canRestart(state) ? [restart] : [];
  const forImage = state.kind === 'connected' ? [...withImage, ...restarts] : [...restarts, ...withImage];
  const groups = [launchLast(last, state), hasImage(state) ? forImage : [], waysToConnect, always];
  const items = groups
    .filter((group) => group.length > 0)
    .flatMap((group) => [
      { label: '', kind: vscode.QuickPickItemKind.Separator, command: '' },
      ...group.map((action) => ({ ...action, label: `$(${action.icon}) ${literalLabel(action.label)}` })),
    ]);
  const picked = await vscode.window.showQuickPick(items, { title: describeState(image.state).label });
  if (picked) await vscode.commands.executeCommand(picked.command);
}
