import { createHash } from 'node:crypto';
import * as vscode from 'vscode';
import { classSideOf, type CodeBase } from '../../code';
import { withLf } from '../../common/text';
import { IMAGE_SCHEME, type ImageAddress, imageText, parseImageUri } from '../../lsp/image-uri';
import { type Backend, MAIN_IMAGE } from '../../operations';
import { DisposableStore } from '../disposable-store';
import { uriOf } from '../documents';
import type { Services } from '../services';
import { requireTrust } from '../trust';
import { SaveFeedback } from './save-feedback';
import { save } from './saving';

const { Directory, File } = vscode.FileType;
const { Changed, Deleted } = vscode.FileChangeType;

/** Stands for the selector in an empty document, whose query is the protocol. No method can have it. */
const NEW_METHOD = 'new method';

export function newMethodUri(className: string, protocol = ''): vscode.Uri {
  return uriOf({ className, selector: NEW_METHOD }).with({ query: protocol });
}

interface Version {
  text: string | undefined;
  mtime: number;
}

/** The image's classes as folders and its methods as files. They follow the image, and writing one compiles it. */
export class ImageFiles extends DisposableStore implements vscode.FileSystemProvider {
  private readonly changed = this.add(new vscode.EventEmitter<vscode.FileChangeEvent[]>());
  private readonly feedback = this.add(new SaveFeedback((uri) => this.reload(uri)));
  /** What was last found at each address, and when that changed. */
  private readonly versions = new Map<string, Version>();
  /** VS Code checks for a conflict with a `stat` just before it writes. The image checks from then on. */
  private readonly checked = new Map<string, Version>();

  readonly onDidChangeFile = this.changed.event;

  constructor(private readonly services: Services) {
    super();
    this.add(vscode.workspace.registerFileSystemProvider(IMAGE_SCHEME, this, { isCaseSensitive: true }));
    this.add(services.code.onDidChange(() => this.announceChanges(MAIN_IMAGE)));
    this.add(services.focus.onDidChange(() => this.announceChanges(services.focus.copyName ?? MAIN_IMAGE)));
    this.add(
      vscode.workspace.onDidCloseTextDocument(({ uri }) => {
        for (const each of [this.versions, this.checked]) each.delete(uri.toString());
      }),
    );
  }

  async stat(uri: vscode.Uri): Promise<vscode.FileStat> {
    if (!parseImageUri(uri.toString())) {
      await this.readDirectory(uri);
      return { type: Directory, ctime: 0, mtime: 0, size: 0 };
    }
    const version = this.look(await this.image(uri), uri);
    this.checked.set(uri.toString(), version);
    if (version.text === undefined) throw vscode.FileSystemError.FileNotFound(uri);
    return { type: File, ctime: 0, mtime: version.mtime, size: sizeOf(version.text) };
  }

  async readFile(uri: vscode.Uri): Promise<Uint8Array> {
    if (!parseImageUri(uri.toString())) throw vscode.FileSystemError.FileNotFound(uri);
    const { text } = this.look(await this.image(uri), uri);
    if (text === undefined) throw vscode.FileSystemError.FileNotFound(uri);
    return Buffer.from(text);
  }

  async writeFile(uri: vscode.Uri, content: Uint8Array): Promise<void> {
    requireTrust();
    const key = uri.toString();
    const address = parseImageUri(key) ?? refuse(uri);
    const base = await this.image(uri);
    const { text: seen } = this.checked.get(key) ?? this.look(base, uri);
    this.checked.delete(key);
    const text = decode(content);
    const protocol = address.selector === NEW_METHOD ? uri.query || undefined : undefined;
    await this.feedback.around(uri, text, (isAutomatic) =>
      save(this.backendOf(uri), base, { address, text, seen, protocol, isAutomatic }),
    );
  }

  async readDirectory(uri: vscode.Uri): Promise<[string, vscode.FileType][]> {
    const image = await this.image(uri);
    const [name, side, ...rest] = uri.path.split('/').filter(Boolean);
    const file = (className: string, selector?: string): [string, vscode.FileType] => [
      uriOf({ className, selector }).path.replace(/^.*\//, ''),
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

  readonly createDirectory = refuse;
  readonly delete = refuse;
  readonly rename = refuse;

  private backendOf({ authority }: vscode.Uri): Backend {
    return this.services.tools.images.find(authority || undefined);
  }

  private async image(uri: vscode.Uri): Promise<CodeBase> {
    await this.services.imageController.restored;
    const image = await this.backendOf(uri).code.image();
    if (!image) throw vscode.FileSystemError.Unavailable('No Pharo image is connected.');
    return image;
  }

  private look(image: CodeBase, uri: vscode.Uri): Version {
    const address = parseImageUri(uri.toString());
    const text = address && textAt(image, address);
    const known = this.versions.get(uri.toString());
    return known && known.text === text ? known : this.renew(uri, text);
  }

  private renew(uri: vscode.Uri, text: string | undefined): Version {
    const key = uri.toString();
    const version = { text, mtime: Math.max(Date.now(), (this.versions.get(key)?.mtime ?? 0) + 1) };
    this.versions.set(key, version);
    return version;
  }

  /** Makes an editor read again, since the image may hold other text than was written. */
  private reload(uri: vscode.Uri): void {
    this.renew(uri, this.versions.get(uri.toString())?.text);
    this.changed.fire([{ uri, type: Changed }]);
  }

  private announceChanges(name: string): void {
    const open = vscode.workspace.textDocuments.filter(({ uri }) => uri.scheme === IMAGE_SCHEME);
    const image = open.length > 0 && this.services.tools.images.find(name).code.imageIfReady();
    if (!image) return;
    const events = open.flatMap(({ uri }) => {
      if ((uri.authority || MAIN_IMAGE) !== name) return [];
      const [before, now] = [this.versions.get(uri.toString()), this.look(image, uri)];
      if (now === before) return [];
      const isBack = before !== undefined && before.text === undefined;
      return {
        uri,
        type: now.text === undefined ? Deleted : isBack ? vscode.FileChangeType.Created : Changed,
      };
    });
    if (events.length > 0) this.changed.fire(events);
  }
}

function textAt(image: CodeBase, address: ImageAddress): string | undefined {
  return address.selector === NEW_METHOD ? '' : imageText(image, address);
}

/** VS Code sees a conflict only if the size has changed too, so the size is padded by a digest of the text. */
function sizeOf(text: string): number {
  return Buffer.byteLength(text) + createHash('sha256').update(text).digest().readUInt16BE();
}

function decode(content: Uint8Array): string {
  try {
    return withLf(new TextDecoder('utf-8', { fatal: true }).decode(content));
  } catch {
    throw new Error("The image's code is saved as UTF-8, and this text is in another encoding.");
  }
}

function refuse(uri: vscode.Uri): never {
  throw vscode.FileSystemError.NoPermissions(uri);
}
