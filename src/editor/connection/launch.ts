import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { findLauncherImages, findLauncherVms } from '../../image/discovery/launcher';
import { defaultHome } from '../../image/home';
import type { LaunchTarget } from '../../image/supervisor';
import type { Context } from '../context';
import { cancellable } from '../dialogs';
import { settings } from '../settings';
import { literalLabel } from '../text';
import { candidates } from './candidates';
import { imageName } from './status';

/** Launches the image that the argument names as `{ image, vm }`, and asks for whatever it leaves out. */
export async function launch(context: Context, argument: unknown, windowed: boolean): Promise<void> {
  const given = (argument ?? {}) as Record<string, unknown>;
  const chosen =
    typeof given.image === 'string'
      ? { image: given.image, vm: typeof given.vm === 'string' ? given.vm : settings.vm() }
      : await pickImage(context, windowed);
  const vm = chosen && (chosen.vm ?? (await pickVm()));
  if (vm) await start(context, { vm, image: chosen.image, windowed });
}

export async function download(context: Context): Promise<void> {
  const version = settings.version();
  const { installPharo } = await import('../../image/install/install');
  const installed = await cancellable(`Pharo ${version}`, (signal, onProgress) =>
    installPharo({
      version,
      mirror: settings.mirror(),
      directory: join(defaultHome(), 'pharo'),
      signal,
      onProgress,
    }),
  );
  if (installed) await start(context, installed);
}

async function start({ connection, image }: Context, target: LaunchTarget): Promise<void> {
  if (!(await connection.mayLeave())) return;
  await cancellable(`Starting ${imageName(target.image)}…`, (signal) => image.launch(target, signal));
}

async function pickImage({ connection }: Context, windowed: boolean) {
  const offered = candidates({
    configured: { vm: settings.vm(), image: settings.image() },
    recent: connection.recent.filter(({ image, vm }) => existsSync(image) && existsSync(vm)),
    launcher: await findLauncherImages(),
  });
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
