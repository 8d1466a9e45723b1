import * as vscode from 'vscode';
import { classSideOf } from '../../code';
import { asComment } from '../../common/notation';
import { withLf } from '../../common/text';
import type { ToolRegistry } from '../../tools/registry';
import { uriOf } from '../documents';
import { DisposableStore } from '../disposable-store';

const SCHEME = 'pharo-tool';
const NO_METHOD = 'This tool was added with addTool:, so no method holds it. This is its handler.';

/** Opens the method that declares a tool, or else its handler, which cannot be edited. */
export class ToolSources extends DisposableStore {
  constructor(private readonly tools: ToolRegistry) {
    super();
    const changed = this.add(new vscode.EventEmitter<vscode.Uri>());
    this.add(
      vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
        onDidChange: changed.event,
        provideTextDocumentContent: ({ query }) => {
          const source = this.toolNamed(query)?.source;
          if (source === undefined) return asComment('The image has no such handler now.');
          return `${asComment(NO_METHOD)}\n${withLf(source)}\n`;
        },
      }),
    );
    this.add(
      tools.onDidChange(() => {
        for (const { uri } of vscode.workspace.textDocuments) if (uri.scheme === SCHEME) changed.fire(uri);
      }),
    );
  }

  async open(name: string): Promise<void> {
    const { method, source } = this.toolNamed(name) ?? {};
    if (!method && source === undefined) throw new Error(`The image has no source for "${name}".`);
    await vscode.window.showTextDocument(
      method
        ? uriOf({ className: classSideOf(method.className), selector: method.selector })
        : vscode.Uri.from({ scheme: SCHEME, path: `/${name}.st`, query: name }),
    );
  }

  private toolNamed(name: string) {
    return this.tools.entries().find(({ tool }) => tool.name === name)?.tool;
  }
}
