import * as vscode from 'vscode';
import { advice } from '../common/advice';
import { Supervisor } from '../image/supervisor';
import { createCodeIndex, ImageStarter } from '../operations';
import type { ToolPreferences } from '../tools/registry';
import { createToolbox } from '../tools/toolbox';
import { DisposableStore } from './disposable-store';
import { ImageController } from './images/controller';
import { ImageFocus } from './images/focus';
import { workspaceFolders } from './language/support';
import { Log } from './log';
import { followReadOnlySetting } from './read-only';
import type { Services } from './services';
import { settings } from './settings';
import { requireTrust } from './trust';

export function createServices(
  extension: vscode.ExtensionContext,
  store: DisposableStore,
  engage: () => void,
): Services {
  const log = store.add(new Log());
  const { workspaceState } = extension;
  const preferences: ToolPreferences = {
    get: () => workspaceState.get('tools'),
    set: (value) => workspaceState.update('tools', value),
  };
  const image = new Supervisor({
    smalltalkDir: extension.asAbsolutePath('src/smalltalk'),
    howToConnect: advice.connect,
    limits: settings.limits,
    log: log.line,
  });
  const code = store.add(createCodeIndex(image, workspaceFolders()));
  store.add(vscode.workspace.onDidChangeWorkspaceFolders(() => code.setFolders(workspaceFolders())));
  const starter = new ImageStarter(image, {
    workspace: () => workspaceFolders()[0] ?? extension.globalStorageUri.fsPath,
    configured: () => ({ vm: settings.vm(), image: settings.image() }),
    download: () => ({ version: settings.version(), mirror: settings.mirror() }),
    checkAllowed: requireTrust,
  });
  const tools = createToolbox(image, {
    code,
    starter,
    preferences,
    log: log.line,
  });
  store.add(followReadOnlySetting(tools));
  const imageController = store.add(new ImageController(image, starter, extension, log));
  const focus = store.add(new ImageFocus(tools.images, log));
  return { extension, log, image, code, tools, imageController, focus, engage };
}
