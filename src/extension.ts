import { createRequire } from 'node:module';
import type * as vscode from 'vscode';
import { Activation } from './editor/activation';
import { createApi } from './editor/api';
import type { PharoMcpApi } from './editor/api-types';

let activation: Activation | undefined;

export function activate(extension: vscode.ExtensionContext): PharoMcpApi {
  const { window } = (activation = new Activation(extension, (entrances) => {
    const started = performance.now();
    // A bundle of its own, and not by `import()`, because the API answers without waiting.
    const { PharoWindow } = createRequire(__filename)('./window.js') as typeof import('./editor/window');
    const loaded = new PharoWindow(extension, entrances);
    loaded.services.log.line(`The features loaded in ${Math.round(performance.now() - started)} ms.`);
    return loaded;
  }));
  return createApi(() => window().services);
}

export async function deactivate(): Promise<void> {
  await activation?.dispose();
  activation = undefined;
}
