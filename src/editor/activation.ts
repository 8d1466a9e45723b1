import * as vscode from 'vscode';
import { once } from '../common/once';
import { Participant } from './chat/participant';
import { DisposableStore } from './disposable-store';
import { rememberedImage } from './images/remembered';
import { isSmalltalk } from './is-smalltalk';
import { RowsView } from './tree';
import type { Entrances, PharoWindow } from './window';

interface Manifest {
  contributes: { commands: { command: string }[]; debuggers: { type: string }[] };
}

/**
 * All that an unrelated window loads of us. It answers for whatever VS Code may ask at any time,
 * and loads the features at the first sign of Pharo.
 */
export class Activation {
  private readonly store = new DisposableStore();
  /** What makes way for the features once they are loaded. */
  private readonly standIns = this.store.add(new DisposableStore());
  private readonly entrances: Entrances;
  private loaded?: PharoWindow;
  private disposed = false;

  readonly window = once(() => {
    this.standIns.dispose();
    return (this.loaded = this.load(this.entrances));
  });

  constructor(
    private readonly extension: vscode.ExtensionContext,
    private readonly load: (entrances: Entrances) => PharoWindow,
  ) {
    const view = (id: string) => this.store.add(new RowsView(id, this.engage));
    this.entrances = {
      imageView: view('pharoMcp.image'),
      toolsView: view('pharoMcp.tools'),
      callsView: view('pharoMcp.calls'),
      participant: this.store.add(new Participant(this.engage)),
    };
    this.standIn();
    this.watchForPharo();
  }

  async dispose(): Promise<void> {
    this.disposed = true;
    const closed = this.loaded?.dispose();
    this.store.dispose();
    await closed;
  }

  private readonly engage = (): void => {
    if (!this.disposed) this.window().services.engage();
  };

  private standIn(): void {
    const { commands, debuggers } = (this.extension.extension.packageJSON as Manifest).contributes;
    for (const { command } of commands) {
      const run = (argument: unknown) => {
        this.engage();
        return vscode.commands.executeCommand(command, argument);
      };
      this.standIns.add(vscode.commands.registerCommand(command, run));
    }
    for (const { type } of debuggers) {
      const resolveDebugConfiguration = (_folder: unknown, configuration: vscode.DebugConfiguration) => {
        this.engage();
        return configuration;
      };
      this.store.add(vscode.debug.registerDebugConfigurationProvider(type, { resolveDebugConfiguration }));
    }
  }

  private watchForPharo(): void {
    const { workspace, window } = vscode;
    const isOn = (key: string) => workspace.getConfiguration('pharoMcp').get(key) === true;
    this.store.add(workspace.onDidOpenTextDocument((document) => isSmalltalk(document) && this.engage()));
    this.store.add(window.tabGroups.onDidChangeTabs(({ opened }) => opened.some(isOurs) && this.engage()));
    this.store.add(workspace.onDidChangeConfiguration(() => isOn('chat.everywhere') && this.engage()));
    if (
      isOn('chat.everywhere') ||
      rememberedImage(this.extension) ||
      workspace.textDocuments.some(isSmalltalk) ||
      window.tabGroups.all.some(({ tabs }) => tabs.some(isOurs))
    ) {
      return this.engage();
    }
    // The command may have used an image here, which only the features can find out.
    if (isOn('launchOnOpen')) this.window();
    workspace.findFiles('**/*.st', '**/node_modules/**', 1).then(
      (files) => files.length > 0 && this.engage(),
      () => undefined,
    );
  }
}

/** A tab that comes back after a reload waits for the feature that shows it. */
function isOurs({ input }: vscode.Tab): boolean {
  if (input instanceof vscode.TabInputWebview) return input.viewType.includes('pharoMcp.');
  const shown = input instanceof vscode.TabInputTextDiff ? input.modified : undefined;
  return (input instanceof vscode.TabInputText ? input.uri : shown)?.scheme.startsWith('pharo-') ?? false;
}
