import type * as vscode from 'vscode';
import type { Backend } from '../operations';
import type { ToolRegistry } from '../tools/registry';
import type { ImageController } from './images/controller';
import type { ImageFocus } from './images/focus';
import type { Log } from './log';

/** What any feature may use. It holds no feature: one that needs another is given that one. */
export interface Services extends Backend {
  extension: vscode.ExtensionContext;
  log: Log;
  tools: ToolRegistry;
  imageController: ImageController;
  focus: ImageFocus;
  /** Tells the window that it is used for Pharo. */
  engage: () => void;
}
