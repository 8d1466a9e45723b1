import * as vscode from 'vscode';
import { DisposableStore } from './disposable-store';

/** A row of a view: a tree item that carries its children. */
export interface Row extends vscode.TreeItem {
  children?: Row[];
}

export function themeIcon(id: string, color?: string): vscode.ThemeIcon {
  return new vscode.ThemeIcon(id, color ? new vscode.ThemeColor(color) : undefined);
}

/** A view, which can exist before the code that gives its rows. Drawing it calls `load` first, to set them. */
export class RowsView extends DisposableStore {
  readonly view: vscode.TreeView<Row>;
  readonly changed = this.add(new vscode.EventEmitter<void>());
  rows = (): Row[] => [];

  constructor(id: string, load?: () => void) {
    super();
    const treeDataProvider: vscode.TreeDataProvider<Row> = {
      onDidChangeTreeData: this.changed.event,
      getTreeItem: (row) => row,
      getChildren: (row) => {
        load?.();
        return row ? row.children : this.rows();
      },
    };
    this.view = this.add(
      vscode.window.createTreeView(id, { treeDataProvider, manageCheckboxStateManually: true }),
    );
  }
}

/** Draws a view afresh from `rows` after each change. Given an id, it makes the view too. */
export abstract class Tree extends DisposableStore {
  readonly view: vscode.TreeView<Row>;
  private readonly rowsView: RowsView;

  constructor(view: RowsView | string, changes: vscode.Event<unknown>[]) {
    super();
    this.rowsView = typeof view === 'string' ? this.add(new RowsView(view)) : view;
    this.rowsView.rows = () => this.rows();
    this.view = this.rowsView.view;
    for (const change of changes) this.add(change(() => this.redraw()));
  }

  protected redraw(): void {
    this.rowsView.changed.fire();
  }

  protected abstract rows(): Row[];
}
