import { afterAll, afterEach, beforeAll } from 'vitest';
import { copyImage, type ImageCopy, livePharo } from '../../support/pharo';
import { canOpenEditor, type EditorOptions, openEditor } from '../harness';
import { Window } from './window';

export const canRunLive = Boolean(livePharo) && canOpenEditor();

export interface LiveWindow {
  window: Window;
  copy: ImageCopy;
}

/**
 * Opens a window for the enclosing group of tests, with a copy of the image as the one to launch.
 * The answer is filled in before the group's later hooks run.
 */
export function useLiveWindow(
  options: () => EditorOptions | Promise<EditorOptions>,
  folderName?: string,
): LiveWindow {
  const held = {} as LiveWindow;
  beforeAll(async () => {
    const { vm, image, home } = (held.copy = await copyImage(folderName));
    const given = await options();
    const env = { PHARO_MCP_VM: vm, PHARO_MCP_IMAGE: image, PHARO_MCP_HOME: home, ...given.env };
    const settings = { 'window.autoDetectColorScheme': true, ...given.settings };
    held.window = new Window(await openEditor({ ...given, env, settings }));
    held.window.page.setDefaultTimeout(60_000);
  });
  afterEach(async ({ task }) => {
    if (task.result?.state === 'fail') await held.window.photograph(`failed ${task.name.slice(0, 30)}`);
  });
  afterAll(async () => {
    await held.window?.editor.close();
    await held.copy?.remove();
  });
  return held;
}
