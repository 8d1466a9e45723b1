import * as vscode from 'vscode';
import { CodeBase, describeClass, isClassSide } from '../../code';
import { shorten } from '../../common/text';
import { type ImageAddress, parseImageUri } from '../../lsp/image-uri';
import type { Backend } from '../../operations';
import type { Services } from '../services';
import { uriOf } from '../documents';
import { LiveTree } from '../live-tree';
import { LOAD_PROJECT, type Projects } from '../project/projects';
import { themeIcon } from '../tree';
import { ImageFiles } from './image-files';
import { childrenOf, type CodeNode, idOf, nodeFor, parentOf } from './nodes';

const { Collapsed, None } = vscode.TreeItemCollapsibleState;

/** The image's packages, classes, protocols and methods, and the documents that they open. */
export class Browser extends LiveTree<CodeNode> {
  /** What the rows were last drawn from. */
  private base = new CodeBase('image');

  constructor(
    services: Services,
    private readonly projects: Projects,
  ) {
    super('pharoMcp.browser', services);
    this.add(projects.onDidChange(() => this.redraw()));
    this.add(
      services.focus.onDidChange(() => {
        this.view.description = services.focus.copyName;
        this.redraw();
      }),
    );
    this.add(new ImageFiles(services));
    this.add(vscode.window.onDidChangeActiveTextEditor((editor) => this.follow(editor)));
  }

  protected override get backend(): Backend {
    return this.services.focus.backend;
  }

  async reveal(address: ImageAddress): Promise<void> {
    this.base = (await this.backend.code.image()) ?? this.base;
    const node = nodeFor(this.base, address);
    if (node) await this.view.reveal(node, { expand: true });
  }

  getParent(node: CodeNode): CodeNode | undefined {
    return parentOf(this.base, node);
  }

  getTreeItem(node: CodeNode): vscode.TreeItem {
    const collapsibleState = node.kind === 'method' || node.kind === 'load' ? None : Collapsed;
    // The commands of a row change the main image.
    const contextValue = this.services.focus.copyName === undefined ? node.kind : undefined;
    return { id: idOf(node), contextValue, collapsibleState, ...this.looksOf(node) };
  }

  resolveTreeItem(item: vscode.TreeItem, { kind, className = '', selector = '' }: CodeNode): vscode.TreeItem {
    const entry = kind === 'class' && this.base.classNamed(className);
    const source = entry ? describeClass(entry) : this.base.ownMethod(className, selector)?.source;
    if (source === undefined) return item;
    item.tooltip = new vscode.MarkdownString()
      .appendCodeblock(shorten(source, 1500), 'smalltalk')
      .appendText(entry ? shorten(this.base.commentOf(className), 600) : '');
    return item;
  }

  protected children(base: CodeBase, node?: CodeNode): CodeNode[] {
    this.base = base;
    const children = childrenOf(base, node);
    const isEmpty = !node && children.length === 1;
    return isEmpty && this.projects.canLoad ? [{ kind: 'load' }, ...children] : children;
  }

  private looksOf({ kind, package: name, className = '', protocol, selector }: CodeNode): vscode.TreeItem {
    const open = () => ({
      command: 'vscode.open',
      title: 'Open',
      arguments: [uriOf({ image: this.services.focus.copyName, className, selector })],
    });
    switch (kind) {
      case 'load': {
        const command = { command: 'pharoMcp.loadProject', title: LOAD_PROJECT };
        return { label: LOAD_PROJECT, iconPath: themeIcon('link'), command };
      }
      case 'system':
        return { label: 'System packages', iconPath: themeIcon('library') };
      case 'package':
        return { label: name, iconPath: themeIcon('package') };
      case 'class': {
        const entry = this.base.classNamed(className);
        const ancestry = entry?.isTrait ? 'trait' : (entry?.superclass ?? undefined);
        return {
          label: className,
          description: entry?.package === name ? ancestry : 'extension',
          iconPath: themeIcon(
            entry?.isTrait ? 'symbol-interface' : 'symbol-class',
            'symbolIcon.classForeground',
          ),
          command: open(),
        };
      }
      case 'protocol':
        return {
          label: protocol,
          description: isClassSide(className) ? 'class side' : undefined,
          iconPath: themeIcon('tag'),
        };
      case 'method':
        return {
          label: selector,
          iconPath: themeIcon('symbol-method', 'symbolIcon.methodForeground'),
          command: open(),
        };
    }
  }

  private follow(editor: vscode.TextEditor | undefined): void {
    const address = this.view.visible && editor && parseImageUri(editor.document.uri.toString());
    if (!address || address.image !== this.services.focus.copyName) return;
    const [selected] = this.view.selection;
    // An extension has two rows, and the one that was clicked stays selected.
    const isSelected = selected?.className === address.className && selected.selector === address.selector;
    // The row may have gone by the time that it is found.
    (isSelected ? this.view.reveal(selected, { expand: true }) : this.reveal(address)).then(
      undefined,
      () => {},
    );
  }
}
