import * as vscode from 'vscode';
import { DisposableStore } from './disposable-store';

/** A row of a view: a tree item that carries its children. */
export interface Row extends vscode.TreeItem {
  children?: Row[];
}

export function themeIcon(id: string, color?: string): vscode.ThemeIcon {
  return new vscode.ThemeIcon(id, color ? new vscode.ThemeColor(color) : undefined);
}

/** A view that is drawn afresh from `rows` after each change. */
export abstract class Tree extends DisposableStore {
  readonly view: vscode.TreeView<Row>;
  private readonly changed = this.add(new vscode.EventEmitter<void>());

  constructor(id: string, changes: vscode.Event<unknown>[]) {
    super();
    const treeDataProvider: vscode.TreeDataProvider<Row> = {
      onDidChangeTreeData: this.changed.event,
      getTreeItem: (row) => row,
      getChildren: (row) => (row ? row.children : this.rows()),
    };
    this.view = this.add(
      vscode.window.createTreeView(id, { treeDataProvider, manageCheckboxStateManually: true }),
    );
    for (const change of changes) this.add(change(() => this.redraw()));
  }

  protected redraw(): void {
    this.changed.fire();
  }

  protected abstract rows(): Row[];
}
