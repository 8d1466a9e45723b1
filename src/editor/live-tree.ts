import * as vscode from 'vscode';
import type { CodeBase } from '../code';
import { messageOf } from '../common/wording';
import type { Backend } from '../operations';
import type { Services } from './services';
import { DisposableStore } from './disposable-store';
import { briefly } from './wording';

/** Loading a project changes thousands of methods, which should not each redraw a view. */
const REDRAW_MILLISECONDS = 200;

/** A lazy view of the connected image, which follows its code. It asks nothing until it is visible. */
export abstract class LiveTree<Node> extends DisposableStore implements vscode.TreeDataProvider<Node> {
  readonly view: vscode.TreeView<Node>;
  private readonly changed = this.add(new vscode.EventEmitter<void>());
  private timer?: NodeJS.Timeout;

  readonly onDidChangeTreeData = this.changed.event;

  constructor(
    id: string,
    protected readonly services: Services,
  ) {
    super();
    this.view = this.add(vscode.window.createTreeView(id, { treeDataProvider: this, showCollapseAll: true }));
    this.add(services.image.onDidChangeCode(() => this.redraw()));
    this.add(services.image.onDidChangeState(() => this.redraw()));
    this.add({ dispose: () => clearTimeout(this.timer) });
  }

  /** The image that it shows. */
  protected get backend(): Backend {
    return this.services;
  }

  abstract getTreeItem(node: Node): vscode.TreeItem;

  protected abstract children(base: CodeBase, node?: Node): Node[] | Promise<Node[]>;

  async getChildren(node?: Node): Promise<Node[]> {
    const { image, code } = this.backend;
    if (!node) this.view.message = undefined;
    try {
      // Looking at a lost image must not be what starts it again.
      const base = 'info' in image.state && (await code.image());
      return base ? await this.children(base, node) : [];
    } catch (error) {
      this.view.message = briefly(messageOf(error));
      return [];
    }
  }

  redraw(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.changed.fire();
    }, REDRAW_MILLISECONDS);
  }
}
