import * as vscode from 'vscode';
import type { ImageState, Supervisor } from '../../image/supervisor';
import { DisposableStore } from '../disposable-store';
import { literalLabel } from '../text';
import { briefly } from '../wording';
import { describeState } from './status';

export class StatusBar extends DisposableStore {
  private readonly item = this.add(
    vscode.window.createStatusBarItem('pharoMcp.status', vscode.StatusBarAlignment.Left),
  );

  constructor(image: Supervisor) {
    super();
    this.item.name = 'Pharo Image';
    this.item.command = 'pharoMcp.showMenu';
    this.add(image.onDidChangeState((state) => this.update(state)));
    this.update(image.state);
    this.item.show();
  }

  private update(state: ImageState): void {
    const { icon, label, detail, severity } = describeState(state);
    this.item.text = `$(${icon}) ${literalLabel(label)}`;
    this.item.tooltip = 'reason' in state ? briefly(detail) : detail;
    this.item.backgroundColor = severity && new vscode.ThemeColor(`statusBarItem.${severity}Background`);
  }
}
