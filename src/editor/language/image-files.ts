import * as vscode from 'vscode';
import { classSideOf, type CodeBase, type CodeIndex } from '../../code';
import { IMAGE_SCHEME, imageText, imageUri, parseImageUri } from '../../lsp/image-uri';
import { Owner } from '../owner';

const { Directory, File } = vscode.FileType;

/** The image's classes as folders and its methods as files, which follow the changes in the image. */
export class ImageFiles extends Owner implements vscode.FileSystemProvider {
  private readonly changed = this.own(new vscode.EventEmitter<vscode.FileChangeEvent[]>());
  /** What was last read of each document, and when that changed. */
  private readonly seen = new Map<string, { text: string | undefined; mtime: number }>();

  readonly onDidChangeFile = this.changed.event;

  constructor(
    private readonly code: CodeIndex,
    private readonly restored: Promise<void>,
  ) {
    super();
    this.own(code.onDidChange(() => this.announceChanges()));
    this.own(vscode.workspace.onDidCloseTextDocument(({ uri }) => this.seen.delete(uri.toString())));
  }

  async stat(uri: vscode.Uri): Promise<vscode.FileStat> {
    if (!parseImageUri(uri.toString())) {
      await this.readDirectory(uri);
      return { type: Directory, ctime: 0, mtime: 0, size: 0 };
    }
    const { length } = await this.readFile(uri);
    return { type: File, ctime: 0, mtime: this.seen.get(uri.toString())?.mtime ?? 0, size: length };
  }

  async readFile(uri: vscode.Uri): Promise<Uint8Array> {
    if (!parseImageUri(uri.toString())) throw vscode.FileSystemError.FileNotFound(uri);
    const { text } = this.look(await this.image(), uri);
    if (text === undefined) throw vscode.FileSystemError.FileNotFound(uri);
    return Buffer.from(text);
  }

  async readDirectory(uri: vscode.Uri): Promise<[string, vscode.FileType][]> {
    const image = await this.image();
    const [name, side, ...rest] = uri.path.split('/').filter(Boolean);
    const file = (className: string, selector?: string): [string, vscode.FileType] => [
      vscode.Uri.parse(imageUri({ className, selector })).path.replace(/^.*\//, ''),
      File,
    ];
    if (!name) return Array.from(image.classes(), (entry) => [entry.name, Directory]);
    if (image.classNamed(name) && rest.length === 0) {
      if (!side) return [file(name), ['instance', Directory], ['class', Directory]];
      const className = side === 'class' ? classSideOf(name) : side === 'instance' ? name : undefined;
      if (className) return image.methodsOf(className).map(({ selector }) => file(className, selector));
    }
    throw vscode.FileSystemError.FileNotFound(uri);
  }

  watch(): vscode.Disposable {
    return { dispose() {} };
  }

  readonly writeFile = refuse;
  readonly createDirectory = refuse;
  readonly delete = refuse;
  readonly rename = refuse;

  private async image(): Promise<CodeBase> {
    await this.restored;
    const image = await this.code.image();
    if (!image) throw vscode.FileSystemError.Unavailable('No Pharo image is connected.');
    return image;
  }

  private look(image: CodeBase, uri: vscode.Uri): { text: string | undefined; hasChanged: boolean } {
    const key = uri.toString();
    const address = parseImageUri(key);
    const text = address && imageText(image, address);
    const before = this.seen.get(key);
    const hasChanged = !before || before.text !== text;
    if (hasChanged) this.seen.set(key, { text, mtime: Math.max(Date.now(), (before?.mtime ?? 0) + 1) });
    return { text, hasChanged };
  }

  private announceChanges(): void {
    const open = vscode.workspace.textDocuments.filter(({ uri }) => uri.scheme === IMAGE_SCHEME);
    const image = open.length > 0 && this.code.imageIfReady();
    if (!image) return;
    const { Changed, Deleted } = vscode.FileChangeType;
    const events = open.flatMap(({ uri }) => {
      const { text, hasChanged } = this.look(image, uri);
      return hasChanged ? { uri, type: text === undefined ? Deleted : Changed } : [];
    });
    if (events.length > 0) this.changed.fire(events);
  }
}

function refuse(uri: vscode.Uri): never {
  throw vscode.FileSystemError.NoPermissions(uri);
}
