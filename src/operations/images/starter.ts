import { existsSync } from 'node:fs';
import path from 'node:path';
import { advice } from '../../common/advice';
import { SerialQueue } from '../../common/serial-queue';
import { messageOf } from '../../common/wording';
import { canonicalPath } from '../../image/descriptors';
import { downloadsFolder } from '../../image/home';
import type { InstallOptions } from '../../image/install/install';
import { type LastImage, readLastImage, readLastImages, rememberLastImage } from '../../image/last-image';
import type { Descriptor } from '../../image/protocol';
import type { Supervisor } from '../../image/supervisor';
import { unlessAborted } from '../../image/waiting';
import type { CallContext } from '../call';

/** What the editor's settings, or the command's flags, say about starting an image. Each is read when needed. */
export interface StartSettings {
  /** The folder under which the last image is remembered. */
  workspace(): string | undefined;
  configured(): { vm?: string; image?: string };
  download(): { version: string; mirror?: string };
  /** Throws if nothing may be started. */
  checkAllowed?(): void;
}

export interface Started {
  how: 'connected' | 'attached' | 'launched';
  /** Why this image was taken, such as `the configured image`. */
  which?: string;
  /** What was passed over on the way. */
  notes: string[];
}

interface Candidate {
  image: string;
  vm?: string;
  which: string;
}

const NO_SETTINGS: StartSettings = {
  workspace: () => undefined,
  configured: () => ({}),
  download: () => ({ version: '13' }),
};

/** Chooses an image and connects it without asking anybody, and remembers which one the workspace used. */
export class ImageStarter {
  private readonly starts = new SerialQueue();
  private readonly writes = new SerialQueue();

  constructor(
    private readonly image: Supervisor,
    private readonly settings = NO_SETTINGS,
  ) {
    image.onDidChangeState((state) => {
      const workspace = settings.workspace();
      if (state.kind !== 'connected' || workspace === undefined) return;
      const used = { image: state.info.imagePath, vm: image.vm, windowed: !state.info.headless };
      // On a full disk the image still works, and is only not remembered.
      this.writes.run(() => rememberLastImage(image.home, workspace, used)).catch(() => undefined);
    });
  }

  /** The image that this workspace used last. It waits until the present one has been noted. */
  last(): Promise<LastImage | undefined> {
    const workspace = this.settings.workspace();
    return this.writes.run(async () => (workspace ? readLastImage(this.image.home, workspace) : undefined));
  }

  /** The image file that `start` would launch. */
  async likelyImage(): Promise<string | undefined> {
    return (await this.candidates([]))[0]?.image;
  }

  /** Callers take turns, so that two who ask at once get the same image. */
  async start(wish: { path?: string; download?: boolean }, context: CallContext): Promise<Started> {
    this.settings.checkAllowed?.();
    return unlessAborted(
      this.starts.run(() => this.connect(wish, context)),
      context.signal,
    );
  }

  /** Attaches to the image that `start` would, but launches none. Answers whether there was one. */
  async attachIfRunning(): Promise<boolean> {
    const running = await this.image.runningImages();
    const own = await this.candidates([]);
    const found = (await this.ownRunning(running, own)) ?? (own.length === 0 ? onlyOne(running) : undefined);
    if (found) await this.image.attach(found);
    return found !== undefined;
  }

  /** An image as it was downloaded, which nobody has saved. Without `download`, there may be none. */
  async stock(wanted: string | undefined, download: boolean | undefined, context: CallContext) {
    this.settings.checkAllowed?.();
    const { installPharo, installedStock } = await import('../../image/install/install');
    const options = this.installOptions(context);
    const version = wanted ?? options.version;
    const found = await (download
      ? installPharo({ ...options, version, isStock: true })
      : installedStock(options.directory, version));
    return found && { ...found, version };
  }

  private async connect(wish: { path?: string; download?: boolean }, context: CallContext): Promise<Started> {
    const { image } = this;
    context.signal?.throwIfAborted();
    const named =
      wish.path && (await canonicalPath(path.resolve(this.settings.workspace() ?? '', wish.path)));
    const notes: string[] = [];
    if ((await image.isAvailable(context)) && 'info' in image.state) {
      const { imagePath } = image.state.info;
      if (!named || named === (await canonicalPath(imagePath))) return { how: 'connected', notes };
      throw new Error(
        `${imagePath} is connected, and leaving it could lose work. Only the user can switch to another image.`,
      );
    }

    const running = await image.runningImages();
    const candidates = named ? [{ image: named, which: 'the one named' }] : await this.candidates(notes);
    const own = await (named ? firstRunning(running, candidates) : this.ownRunning(running, candidates));
    if (own) return this.attach(own, notes);

    if (candidates[0]) {
      try {
        return await this.launch(candidates[0], notes, context);
      } catch (error) {
        if (!wish.download || named || context.signal?.aborted) throw error;
        notes.push(`${candidates[0].image} did not start. ${messageOf(error).split('\n')[0]}`);
      }
    }
    if (wish.download) return this.launch(await this.download(context), notes, context);
    const only = onlyOne(running);
    if (only) return this.attach(only, [...notes, 'Another workspace uses this image too.']);
    throw new Error(
      [...notes, `No image is running, configured or downloaded. ${advice.download}`].join('\n'),
    );
  }

  /** The workspace's last image, the configured one and the downloaded ones, in that order. */
  private async candidates(notes: string[]): Promise<Candidate[]> {
    const last = await this.last();
    const { vm, image } = this.settings.configured();
    const found: Candidate[] = [];
    if (last && existsSync(last.image)) {
      const known = last.vm && (!path.isAbsolute(last.vm) || existsSync(last.vm)) ? last.vm : undefined;
      const isConfigured = image !== undefined && (await canonicalPath(image)) === last.image;
      found.push({ image: last.image, vm: (isConfigured && vm) || known, which: "this workspace's last" });
    } else if (last) notes.push(`This workspace's last image, ${last.image}, is gone.`);
    if (image) found.push({ image, vm, which: 'the configured one' });
    const { installedPharos } = await import('../../image/install/install');
    for (const each of await installedPharos(
      downloadsFolder(this.image.home),
      this.settings.download().version,
    )) {
      found.push({ ...each, which: 'the downloaded one' });
    }
    return found;
  }

  /** One of the workspace's own images, or else the only one that runs and is no other workspace's. */
  private async ownRunning(running: Descriptor[], own: Candidate[]): Promise<Descriptor | undefined> {
    const taken = new Set((await readLastImages(this.image.home)).map(({ image }) => image));
    const paths = await Promise.all(running.map(({ imagePath }) => canonicalPath(imagePath)));
    const free = running.filter((_, index) => !taken.has(paths[index]!));
    const first = await firstRunning(running, own.slice(0, 1));
    if (first || free.length === 1) return first ?? free[0];
    return own.length === 0 ? onlyOne(free) : undefined;
  }

  private async attach(running: Descriptor, notes: string[]): Promise<Started> {
    await this.image.attach(running);
    return { how: 'attached', notes };
  }

  private async launch(
    { image, vm, which }: Candidate,
    notes: string[],
    context: CallContext,
  ): Promise<Started> {
    vm ??= await this.vmFor(image);
    context.progress?.({ done: 100, message: path.basename(image) });
    await this.image.launch({ vm, image }, context.signal);
    await this.last();
    return {
      how: 'owned' in this.image.state && this.image.state.owned ? 'launched' : 'attached',
      which,
      notes,
    };
  }

  async vmFor(image: string): Promise<string> {
    const { findLauncherImages } = await import('../../image/discovery/launcher');
    const known = [...(await readLastImages(this.image.home)), ...(await findLauncherImages())];
    const vm =
      known.find((each) => each.image === image && each.vm && existsSync(each.vm))?.vm ??
      this.settings.configured().vm ??
      (await this.candidates([])).find((each) => each.vm)?.vm;
    if (vm) return vm;
    throw new Error(
      `No VM is known for ${image}. ${advice.nameVm} in the setting pharoMcp.vmPath or in PHARO_MCP_VM.`,
    );
  }

  private async download(context: CallContext): Promise<Candidate> {
    const { installPharo } = await import('../../image/install/install');
    return { ...(await installPharo(this.installOptions(context))), which: 'the downloaded one' };
  }

  private installOptions({ signal, progress }: CallContext): InstallOptions {
    return {
      ...this.settings.download(),
      directory: downloadsFolder(this.image.home),
      signal,
      onProgress: ({ message, fraction = 0 }) => progress?.({ done: Math.floor(99 * fraction), message }),
    };
  }
}

async function firstRunning(running: Descriptor[], wanted: Candidate[]): Promise<Descriptor | undefined> {
  for (const { image } of wanted) {
    const real = await canonicalPath(image);
    for (const each of running) if ((await canonicalPath(each.imagePath)) === real) return each;
  }
  return undefined;
}

/** Refuses to choose among several. */
function onlyOne(running: Descriptor[]): Descriptor | undefined {
  if (running.length < 2) return running[0];
  const list = running.map(({ imagePath }) => `\n  ${imagePath}`).join('');
  throw new Error(`Several images are running. ${advice.chooseImage}:${list}`);
}
