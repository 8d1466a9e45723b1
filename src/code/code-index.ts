import { Emitter } from 'vscode-jsonrpc';
import type { CodeBase } from './code-base';
import { WorkspaceCode } from './workspace-code';

/** Where the connected image's code comes from. */
export interface ImageFeed {
  /** Waits until the code is read. Answers nothing if there is no image. */
  read(): Promise<CodeBase | undefined>;
  /** Never waits, but starts the reading. */
  peek(): CodeBase | undefined;
  onDidChange(listener: () => void): unknown;
  dispose(): void;
}

/** The one owner of what is known about code: the workspace's files, and the connected image. */
export class CodeIndex {
  private readonly changed = new Emitter<void>();
  private readonly workspace = new WorkspaceCode(() => void this.changed.fire());

  readonly onDidChange = this.changed.event;

  constructor(
    public folders: string[],
    private readonly feed?: ImageFeed,
  ) {
    this.workspace.setFolders(folders);
    feed?.onDidChange(() => void this.changed.fire());
  }

  /** Waits until the workspace is read, and takes in pending edits. */
  files(): Promise<CodeBase> {
    return this.workspace.read();
  }

  /** The workspace's code files, broken and empty ones too. */
  paths(): Promise<string[]> {
    this.workspace.lookAgain();
    return this.workspace.paths();
  }

  /** Waits until the image's code is read. Answers nothing if there is no image. */
  image(): Promise<CodeBase | undefined> {
    return this.feed?.read() ?? Promise.resolve(undefined);
  }

  imageIfReady(): CodeBase | undefined {
    return this.feed?.peek();
  }

  /** An open editor's text, in place of the file's. Undefined when the editor closes. */
  setText(path: string, text: string | undefined): void {
    this.workspace.setText(path, text);
  }

  setFolders(folders: string[]): void {
    this.folders = folders;
    this.workspace.setFolders(folders);
  }

  dispose(): void {
    this.workspace.dispose();
    this.feed?.dispose();
    this.changed.dispose();
  }
}
