import * as vscode from 'vscode';
import type { Commands } from '../commands';
import type { Context } from '../context';
import { literalLabel } from '../text';
import { attach, copyAttachLine } from './attach';
import { download, launch, relaunch } from './launch';
import { always, launchLast, restart, waysToConnect, withImage } from './menu';
import { canRestart, describeState, hasImage } from './status';

export const connectionCommands: Commands = {
  download: { run: download },
  launch: { run: (context, argument) => launch(context, argument, false) },
  launchWindowed: { run: (context, argument) => launch(context, argument, true) },
  launchLast: { run: relaunch },
  attach: { run: attach },
  copyAttachLine: {
    async run(context) {
      await copyAttachLine(context);
      void vscode.window.showInformationMessage(
        'Copied. Evaluate the line in a Playground, then run "Pharo: Attach to a Running Image".',
      );
    },
  },
  disconnect: {
    untrusted: true,
    async run({ connection }, argument) {
      const { force } = (argument ?? {}) as { force?: unknown };
      if (force === true || (await connection.mayLeave())) await connection.disconnect();
    },
  },
  showMenu: { untrusted: true, run: showMenu },
};

async function showMenu({ image, connection }: Context): Promise<void> {
  if (!vscode.workspace.isTrusted) return vscode.commands.executeCommand('workbench.trust.manage');
  const last = await connection.readLast();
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
