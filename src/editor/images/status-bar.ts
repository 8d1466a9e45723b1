import * as vscode from 'vscode';
import { DisposableStore } from '../disposable-store';
import { literalLabel } from '../text';
import { briefly } from '../wording';
import type { ImageFocus } from './focus';
import { describeFocus } from './status';

export class StatusBar extends DisposableStore {
  private readonly item = this.add(
    vscode.window.createStatusBarItem('pharoMcp.status', vscode.StatusBarAlignment.Left),
  );

  constructor(private readonly focus: ImageFocus) {
    super();
    this.item.name = 'Pharo Image';
    this.item.command = 'pharoMcp.showMenu';
    this.add(focus.onDidChangeState(() => this.update()));
    this.update();
    this.item.show();
  }

  private update(): void {
    const { state } = this.focus.backend.image;
    const { icon, label, detail, severity } = describeFocus(state, this.focus.copyName);
    this.item.text = `$(${icon}) ${literalLabel(label)}`;
    this.item.tooltip = 'reason' in state ? briefly(detail) : detail;
    this.item.backgroundColor = severity && new vscode.ThemeColor(`statusBarItem.${severity}Background`);
  }
}
