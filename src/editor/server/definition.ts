import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import { messageOf } from '../../common/wording';
import { installCommand } from '../../image/command';
import type { Supervisor } from '../../image/supervisor';
import { WindowListener } from '../../relay/window-listener';
import type { ToolRegistry } from '../../tools/registry';
import { workspaceFolders } from '../language/support';
import type { Log } from '../log';
import { DisposableStore } from '../disposable-store';
import { requireTrust } from '../trust';

export const LABEL = 'Pharo';

export interface RelayCommand {
  command: string;
  args: string[];
  env: Record<string, string>;
}

/**
 * Tells chat how to reach this window. A Copilot session takes the definition as it is provided and writes it
 * to a file that anybody can read. So it is a relay, with no port and no secret, that stays the same on a reload.
 */
export class Definition extends DisposableStore {
  private readonly changed = this.add(new vscode.EventEmitter<void>());
  private readonly called = this.add(new vscode.EventEmitter<void>());
  /** An agent has made a call through the relay. */
  readonly onDidCall = this.called.event;
  private offered = false;
  private listening?: Promise<{ listener: WindowListener; script: string }>;
  /**
   * VS Code stops a server whose version changes, even in the middle of the call that defined a tool. So the
   * version stands still once a client has connected, and `list_changed` keeps it up to date instead.
   */
  private versionInUse?: string;
  private versionProvided?: string;
  /** Whether VS Code's own client, that of a Local session, has started the relay. */
  isUsedByLocalChat = false;

  constructor(
    private readonly tools: ToolRegistry,
    private readonly image: Supervisor,
    private readonly extension: vscode.ExtensionContext,
    private readonly log: Log,
    private readonly imageRestored: Promise<void>,
  ) {
    super();
    this.add(
      vscode.lm.registerMcpServerDefinitionProvider('pharoMcp.server', {
        onDidChangeMcpServerDefinitions: this.changed.event,
        provideMcpServerDefinitions: () => this.provide(),
        resolveMcpServerDefinition: (definition) => {
          this.isUsedByLocalChat = true;
          this.holdVersion(definition.version);
          return definition;
        },
      }),
    );
    this.add(tools.onDidChange(() => (this.versionInUse ? this.outdateCache() : this.changed.fire())));
    this.add(vscode.workspace.onDidGrantWorkspaceTrust(() => this.announce()));
    this.add(
      vscode.workspace.onDidChangeWorkspaceFolders(() => {
        this.listening?.then(({ listener }) => listener.setFolders(workspaceFolders())).catch(log.error);
      }),
    );
  }

  offer(): void {
    this.offered = true;
    this.announce();
  }

  /** What starts a relay to this window, which listens once this has answered. */
  async relay(): Promise<RelayCommand> {
    requireTrust();
    const attempt = (this.listening ??= this.listen().catch((error: unknown) => {
      if (this.listening === attempt) this.listening = undefined;
      throw new Error(`Chat cannot be given the Pharo tools. ${messageOf(error)}`, { cause: error });
    }));
    const { listener, script } = await attempt;
    const env = { ELECTRON_RUN_AS_NODE: '1' };
    return { command: process.execPath, args: [script, 'relay', listener.file], env };
  }

  /** Has VS Code's own client connect now, instead of at the first chat message. */
  async connectLocalChat(): Promise<void> {
    const id = `${this.extension.extension.id}/${LABEL}`;
    await vscode.commands.executeCommand('workbench.mcp.startServer', id, { waitForLiveTools: true });
  }

  async close(): Promise<void> {
    this.offered = false;
    await this.listening?.then(({ listener }) => listener.close()).catch(() => undefined);
  }

  /** A relay from before a reload is already waiting, so the window listens without being asked. */
  private announce(): void {
    if (this.offered && vscode.workspace.isTrusted) this.relay().catch(this.log.error);
    this.changed.fire();
  }

  private async provide(): Promise<vscode.McpServerDefinition[]> {
    if (!this.offered || !vscode.workspace.isTrusted) return [];
    const { command, args, env } = await this.relay();
    this.versionProvided = this.version;
    return [new vscode.McpStdioServerDefinition(LABEL, command, args, env, this.versionProvided)];
  }

  private async listen() {
    const { home } = this.image;
    const script = await installCommand(this.extension.extensionPath, home);
    const listener = await WindowListener.start(this.tools, {
      home,
      id: await this.windowId(),
      folders: workspaceFolders(),
      log: this.log.line,
      ready: async (purpose) => {
        await this.imageRestored;
        if (purpose !== 'call') return;
        this.called.fire();
        await this.image.settled();
      },
      onClient: () => this.holdVersion(this.versionInUse ?? this.versionProvided ?? this.version),
    });
    return { listener, script };
  }

  private async windowId(): Promise<string> {
    const { workspaceState } = this.extension;
    const stored = workspaceState.get<{ version: number; id: string }>('window');
    if (stored?.version === 1) return stored.id;
    const id = randomUUID().slice(0, 13);
    await workspaceState.update('window', { version: 1, id });
    return id;
  }

  private get version(): string {
    return this.versionInUse ?? `${this.tools.version}.${this.generation}`;
  }

  private holdVersion(version: string | undefined): void {
    this.versionInUse = version;
    // If the tools changed while VS Code was starting the server, chat would wait for ever for the newer version.
    if (version !== this.versionProvided) this.changed.fire();
    if (version && !version.startsWith(this.tools.version)) this.outdateCache();
  }

  private get generation(): number {
    return this.extension.workspaceState.get('serverGeneration', 0);
  }

  /** VS Code now holds tools that its version does not describe, so the next window must get another one. */
  private outdateCache(): void {
    void this.extension.workspaceState.update('serverGeneration', this.generation + 1);
  }
}
