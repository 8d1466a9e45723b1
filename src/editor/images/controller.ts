import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import { messageOf } from '../../common/wording';
import type { LastImage } from '../../image/last-image';
import type { ImageState, LaunchTarget, Supervisor } from '../../image/supervisor';
import { evaluate, type CallContext, type Evaluation, type ImageStarter } from '../../operations';
import { confirm } from '../dialogs';
import type { Log } from '../log';
import { DisposableStore } from '../disposable-store';
import { settings } from '../settings';
import { requireTrust } from '../trust';
import { rememberedImage, rememberImage } from './remembered';
import { canRestart, describeState, hasImage, imageName } from './status';

const RECENT_IMAGES = 5;

/** The window's side of the supervisor: it remembers images, attaches again after a reload, and reports. */
export class ImageController extends DisposableStore {
  /** Settles once the image from before a reload is attached again, or is known to be gone. */
  readonly restored: Promise<void>;
  private readonly lastChanged = this.add(new vscode.EventEmitter<void>());
  readonly onDidChangeLast = this.lastChanged.event;
  /** The image that this workspace used last, if its file is still there. */
  last?: LastImage;
  private warned = new Set<string>();

  constructor(
    private readonly image: Supervisor,
    private readonly starter: ImageStarter,
    private readonly extension: vscode.ExtensionContext,
    private readonly log: Log,
  ) {
    super();
    this.add(image.onDidChangeState((state) => this.changed(state)));
    this.restored = this.restore().catch((error) => log.line(`Could not attach again: ${messageOf(error)}`));
  }

  /** Reads it afresh: the command, or another window, may have used an image here since. */
  async readLast(): Promise<LastImage | undefined> {
    const last = await this.starter.last().catch(() => undefined);
    const found = last && existsSync(last.image) ? last : undefined;
    // A click on a row is lost while the view is drawn again.
    if (isDeepStrictEqual(found, this.last)) return found;
    this.last = found;
    void vscode.commands.executeCommand('setContext', 'pharoMcp.hasLastImage', this.last !== undefined);
    this.lastChanged.fire();
    return this.last;
  }

  /** Newest first, from every workspace. */
  get recent(): { vm: string; image: string }[] {
    const saved = this.extension.globalState.get<{ version: number; images: LaunchTarget[] }>('recent');
    return saved?.version === 1 ? saved.images : [];
  }

  async disconnect(): Promise<void> {
    await this.image.disconnect();
    await rememberImage(this.extension);
  }

  /** Asks before something that would end a headless image, whose unsaved work goes with it. */
  async mayLeave(): Promise<boolean> {
    const { state } = this.image;
    if (!('info' in state) || !state.owned) return true;
    const detail =
      'It is headless and ends when you leave it. Unsaved code is offered again at its next launch; other objects are lost.';
    const question = `Stop the image ${imageName(state.info.imagePath)}?`;
    return confirm(question, detail, 'Stop Image');
  }

  /** Evaluates in the main image, for another extension. */
  async evaluate(request: Parameters<typeof evaluate>[1], context: CallContext): Promise<Evaluation> {
    requireTrust();
    await this.restored;
    return evaluate(this.image, request, context);
  }

  /** For a person, in place of the advice that an agent gets. */
  async requireImage(): Promise<void> {
    requireTrust();
    await this.restored;
    if (hasImage(this.image.state)) return;
    throw new Error('No image is connected. Click "Pharo" in the status bar to download, launch or attach.');
  }

  private addRecent(vm: string, image: string): Thenable<void> {
    const images = [{ vm, image }, ...this.recent.filter((other) => other.image !== image)];
    return this.extension.globalState.update('recent', {
      version: 1,
      images: images.slice(0, RECENT_IMAGES),
    });
  }

  private async restore(): Promise<void> {
    await this.readLast();
    await this.attachAgain();
    if (!this.last || this.image.state.kind !== 'disconnected' || !settings.launchOnOpen()) return;
    // What waits for `restored` should find the image starting, but not wait long for a question about its VM.
    await new Promise((resolve) => {
      this.add(this.image.onDidChangeState(resolve));
      setTimeout(resolve, 2000).unref();
      vscode.commands.executeCommand('pharoMcp.launchLast').then(resolve, resolve);
    });
  }

  private async attachAgain(): Promise<void> {
    const path = rememberedImage(this.extension)?.attachTo;
    if (!path || !vscode.workspace.isTrusted) return;
    const [only, another] = (await this.image.runningImages()).filter(({ imagePath }) => imagePath === path);
    if (only && !another && this.image.state.kind === 'disconnected') await this.image.attach(only);
  }

  private changed(state: ImageState): void {
    void vscode.commands.executeCommand('setContext', 'pharoMcp.hasImage', hasImage(state));
    void vscode.commands.executeCommand('setContext', 'pharoMcp.canRestart', canRestart(state));
    void this.readLast();
    if (state.kind === 'lost') {
      this.log.warn(describeState(state).detail, {
        ...(state.owned && { Restart: 'pharoMcp.restart' }),
        'Connect…': 'pharoMcp.showMenu',
      });
    }
    if (!('info' in state)) return this.warned.clear();
    void rememberImage(this.extension, state.owned ? undefined : state.info.imagePath);
    if (this.image.vm) void this.addRecent(this.image.vm, state.info.imagePath);
    for (const warning of state.info.warnings) if (!this.warned.has(warning)) this.log.warn(warning);
    this.warned = new Set(state.info.warnings);
  }
}
