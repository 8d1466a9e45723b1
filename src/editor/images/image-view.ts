import * as vscode from 'vscode';
import { oneLine, withLf } from '../../common/text';
import type { Supervisor } from '../../image/supervisor';
import type { Endpoint } from '../server/endpoint';
import { themeIcon, Tree, type Row, type RowsView } from '../tree';
import { briefly } from '../wording';
import type { ImageController } from './controller';
import { diagnose, launchLast, openPanel, restart, waysToConnect, type Action } from './menu';
import { canRestart, describeState, imageName } from './status';

const COLORS = { error: 'list.errorForeground', warning: 'list.warningForeground' };

interface RowSource {
  rows(): Row[];
  onDidChange: vscode.Event<void>;
}

/** The image and the server. Before the first image it has no rows, and VS Code shows the welcome buttons. */
export class ImageView extends Tree {
  constructor(
    view: RowsView,
    private readonly image: Supervisor,
    private readonly imageController: ImageController,
    private readonly endpoint: Endpoint,
    private readonly waiting: RowSource,
    private readonly others: RowSource,
  ) {
    super(view, [
      image.onDidChangeState,
      image.onDidChangeTools,
      imageController.onDidChangeLast,
      vscode.workspace.onDidGrantWorkspaceTrust,
      endpoint.onDidChangePort,
      waiting.onDidChange,
      others.onDidChange,
    ]);
  }

  protected rows(): Row[] {
    const [first, ...rest] = this.stateRows();
    return first ? [first, ...this.waiting.rows(), ...rest, ...this.others.rows()] : [];
  }

  private stateRows(): Row[] {
    const { state } = this.image;
    const again = vscode.workspace.isTrusted ? launchLast(this.imageController.last, state) : [];
    if (state.kind === 'disconnected')
      return again.length > 0 ? [...again, ...waysToConnect].map(actionRow) : [];
    const { icon, label, detail, severity } = describeState(state);
    const color = severity ? COLORS[severity] : icon === 'pass-filled' ? 'testing.iconPassed' : undefined;
    const status: Row = { label, tooltip: detail, iconPath: themeIcon(icon, color) };
    const remedies = severity && canRestart(state) ? [actionRow(restart)] : [];
    if ('reason' in state) {
      const command = { command: 'pharoMcp.showLog', title: 'Show Log' };
      return [
        { ...status, description: briefly(detail), tooltip: briefly(detail), command },
        ...remedies,
        ...[...again, diagnose, ...waysToConnect].map(actionRow),
      ];
    }
    if (!('info' in state)) return [{ ...status, description: imageName(state.imagePath) }];

    const { imagePath, warnings } = state.info;
    const { port } = this.endpoint;
    return [
      { ...status, description: `${imageName(imagePath)}.image · ${state.owned ? 'headless' : 'attached'}` },
      ...remedies,
      ...[...warnings, ...this.image.tools.problems].map((warning) => ({
        label: oneLine(warning, 200),
        tooltip: withLf(warning),
        iconPath: themeIcon('warning', COLORS.warning),
      })),
      {
        label: 'MCP server',
        description: port ? `also on 127.0.0.1:${port}` : 'in this window',
        tooltip: 'Click to copy the configuration for another MCP client.',
        iconPath: themeIcon('mcp'),
        command: { command: 'pharoMcp.copyConfiguration', title: 'Copy Configuration' },
      },
      actionRow(openPanel),
    ];
  }
}

function actionRow({ command, icon, label, description }: Action): Row {
  return { label, description, iconPath: themeIcon(icon), command: { command, title: label } };
}
