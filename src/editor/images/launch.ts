import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import * as vscode from 'vscode';
import { runningImages } from '../../image/descriptors';
import { findLauncherImages, findLauncherVms } from '../../image/discovery/launcher';
import { defaultHome, downloadsFolder } from '../../image/home';
import type { LaunchTarget } from '../../image/supervisor';
import type { Services } from '../services';
import { cancellable } from '../dialogs';
import { settings } from '../settings';
import { literalLabel } from '../text';
import { candidates } from './candidates';
import { imageName } from './status';

/** Launches the image that the argument names as `{ image, vm }`, and asks for whatever it leaves out. */
export async function launch(services: Services, argument: unknown, windowed: boolean): Promise<void> {
  const given = (argument ?? {}) as Record<string, unknown>;
  const chosen =
    typeof given.image === 'string'
      ? { image: given.image, vm: typeof given.vm === 'string' ? given.vm : settings.vm() }
      : await pickImage(services, windowed);
  const vm = chosen && (chosen.vm ?? (await pickVm()));
  if (vm) await start(services, { vm, image: chosen.image, windowed });
}

/** The workspace's last image, with or without its window as before. It is attached to if it is running. */
export async function relaunch(services: Services): Promise<void> {
  const { imageController, image } = services;
  const last = await imageController.readLast();
  if (!last) return launch(services, undefined, false);
  if ('info' in image.state)
    return services.log.inform(`${imageName(image.state.info.imagePath)} is connected already.`);
  const [running, another] = await runningImages(image.home, last.image);
  if (running && !another) return image.attach(running);
  const vm = (await offeredImages(services))[0]?.vm ?? (await pickVm());
  if (vm) await start(services, { vm, image: last.image, windowed: last.windowed });
}

export async function download(services: Services): Promise<void> {
  const version = settings.version();
  const { installPharo } = await import('../../image/install/install');
  const installed = await cancellable(`Pharo ${version}`, (signal, onProgress) =>
    installPharo({
      version,
      mirror: settings.mirror(),
      directory: downloadsFolder(defaultHome()),
      signal,
      onProgress,
    }),
  );
  if (installed) await start(services, installed);
}

async function start({ imageController, image, log }: Services, target: LaunchTarget): Promise<void> {
  if (!(await imageController.mayLeave())) return;
  await cancellable(`Starting ${imageName(target.image)}…`, (signal) => image.launch(target, signal)).catch(
    (error: unknown) =>
      log.error(error, {
        'Launch Another…': target.windowed ? 'pharoMcp.launchWindowed' : 'pharoMcp.launch',
        Diagnose: 'pharoMcp.diagnose',
      }),
  );
}

async function offeredImages({ imageController }: Services) {
  const last = await imageController.readLast();
  const isVmGone = last?.vm !== undefined && isAbsolute(last.vm) && !existsSync(last.vm);
  return candidates({
    last: last && { image: last.image, vm: isVmGone ? undefined : last.vm },
    configured: { vm: settings.vm(), image: settings.image() },
    recent: imageController.recent.filter(({ image, vm }) => existsSync(image) && existsSync(vm)),
    launcher: await findLauncherImages(),
  });
}

async function pickImage(services: Services, windowed: boolean) {
  const offered = await offeredImages(services);
  const items = offered.map((target) => ({
    label: literalLabel(target.name),
    description: target.source,
    detail: literalLabel(target.image),
    target,
  }));
  const title = windowed ? 'Launch an Image with Its Window' : 'Launch an Image Headless';
  const picked = await vscode.window.showQuickPick(
    [...items, { label: '$(folder-opened) Choose an image file…', alwaysShow: true, target: undefined }],
    { title, placeHolder: 'Which image?', matchOnDetail: true },
  );
  if (!picked || picked.target) return picked?.target;
  const image = await browse({ title, openLabel: 'Launch', filters: { 'Pharo images': ['image'] } });
  if (!image) return undefined;
  return { image, vm: offered.find((known) => known.image === image)?.vm ?? settings.vm() };
}

async function pickVm(): Promise<string | undefined> {
  const items = (await findLauncherVms()).map(({ name, vm }) => ({
    label: literalLabel(name),
    description: 'Pharo Launcher',
    detail: literalLabel(vm),
    vm,
  }));
  const title = 'Choose a Pharo VM';
  const picked = await vscode.window.showQuickPick(
    [
      ...items,
      { label: '$(folder-opened) Choose the executable or Pharo.app…', alwaysShow: true, vm: undefined },
    ],
    { title, placeHolder: 'Which VM runs this image? Set pharoMcp.vmPath to skip this question.' },
  );
  if (!picked || picked.vm) return picked?.vm;
  return browse({ title, openLabel: 'Use This VM', canSelectFolders: process.platform === 'darwin' });
}

async function browse(options: vscode.OpenDialogOptions): Promise<string | undefined> {
  return (await vscode.window.showOpenDialog({ canSelectFiles: true, ...options }))?.[0]?.fsPath;
}
