import { randomBytes } from 'node:crypto';
import * as vscode from 'vscode';
import type { HttpServer } from '../../mcp/http';
import type { ToolRegistry } from '../../tools/registry';
import type { Log } from '../log';
import { Owner } from '../owner';
import { settings } from '../settings';
import { requireTrust } from '../trust';

const LABEL = 'Pharo';
/** Stands in until VS Code resolves the definition, so that neither port nor token is in what it caches. */
const UNRESOLVED = 'http://127.0.0.1:0/mcp';

export interface Listening extends HttpServer {
  token: string;
}

/** The window's MCP server, which listens from when it is first needed, and its registration with VS Code. */
export class Endpoint extends Owner {
  port: number | undefined;
  private readonly portChanged = this.own(new vscode.EventEmitter<void>());
  readonly onDidChangePort = this.portChanged.event;
  private readonly definitionChanged = this.own(new vscode.EventEmitter<void>());

  private offered = false;
  private listening?: Promise<Listening>;
  private closing: Promise<void> = Promise.resolve();
  private token?: string;
  /**
   * VS Code stops a server whose version changes, even in the middle of the call that defined a tool. So the
   * version stands still once VS Code has connected, and `list_changed` keeps it up to date instead.
   */
  private versionInUse?: string;

  constructor(
    private readonly tools: ToolRegistry,
    private readonly extension: vscode.ExtensionContext,
    private readonly log: Log,
    private readonly imageRestored: Promise<void>,
  ) {
    super();
    this.own(
      vscode.lm.registerMcpServerDefinitionProvider('pharoMcp.server', {
        onDidChangeMcpServerDefinitions: this.definitionChanged.event,
        provideMcpServerDefinitions: () => this.provide(),
        resolveMcpServerDefinition: (definition) => this.resolve(definition.version),
      }),
    );
    this.own(
      tools.onDidChange(() => (this.versionInUse ? this.outdateCache() : this.definitionChanged.fire())),
    );
    this.own(vscode.workspace.onDidGrantWorkspaceTrust(() => this.announce()));
    this.own(
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration('pharoMcp.server.port')) this.restart().catch(log.error);
      }),
    );
  }

  offer(): void {
    this.offered = true;
    this.announce();
  }

  /** Whether VS Code's own client has asked where the server listens. */
  get isUsedByChat(): boolean {
    return this.versionInUse !== undefined;
  }

  /** For keeping it out of a report. */
  get secret(): string | undefined {
    return this.token;
  }

  /** Has VS Code connect now, instead of at the first chat message. */
  async connectChat(): Promise<void> {
    const id = `${this.extension.extension.id}/${LABEL}`;
    await vscode.commands.executeCommand('workbench.mcp.startServer', id, { waitForLiveTools: true });
  }

  start(): Promise<Listening> {
    const attempt = (this.listening ??= this.listen().catch((error: unknown) => {
      if (this.listening === attempt) this.listening = undefined;
      throw error;
    }));
    return attempt;
  }

  close(): Promise<void> {
    const { listening } = this;
    this.listening = undefined;
    if (listening) this.closing = listening.then((server) => server.close()).catch(() => undefined);
    return this.closing;
  }

  private provide(): vscode.McpServerDefinition[] {
    if (!this.offered || !vscode.workspace.isTrusted) return [];
    const version = this.versionInUse ?? `${this.tools.version}.${this.generation}`;
    return [new vscode.McpHttpServerDefinition(LABEL, vscode.Uri.parse(UNRESOLVED), {}, version)];
  }

  private async resolve(version: string | undefined): Promise<vscode.McpServerDefinition> {
    this.versionInUse = version;
    this.outdateCacheIfBehind(version);
    const { url, token } = await this.start();
    const headers = { Authorization: `Bearer ${token}` };
    return new vscode.McpHttpServerDefinition(LABEL, vscode.Uri.parse(url), headers, version);
  }

  private get generation(): number {
    return this.extension.workspaceState.get('serverGeneration', 0);
  }

  /** VS Code now holds tools that its version does not describe, so the next window must get another one. */
  private outdateCache(): void {
    void this.extension.workspaceState.update('serverGeneration', this.generation + 1);
  }

  private outdateCacheIfBehind(version: string | undefined): void {
    if (!version?.startsWith(this.tools.version)) this.outdateCache();
  }

  /** Another client cannot ask us to start, so a fixed port listens at once. */
  private announce(): void {
    this.definitionChanged.fire();
    const startIfFixed = async () => settings.port() !== 0 && (await this.start());
    if (this.offered && vscode.workspace.isTrusted) startIfFixed().catch(this.log.error);
  }

  private async restart(): Promise<void> {
    if (settings.port() === this.port) return;
    await this.close();
    this.setPort(undefined);
    this.versionInUse = undefined;
    this.outdateCache();
    this.announce();
  }

  private async listen(): Promise<Listening> {
    const previous = this.closing;
    requireTrust();
    const port = settings.port();
    const [{ serveHttp }, token] = await Promise.all([
      import('../../mcp/http'),
      this.readToken(),
      previous,
      this.imageRestored,
    ]);
    const options = { token, log: this.log.line };
    const server = await serveHttp(this.tools, { ...options, port }).catch(
      async (error: NodeJS.ErrnoException) => {
        if (error.code !== 'EADDRINUSE') throw error;
        const fallback = await serveHttp(this.tools, options);
        this.log.warn(
          `Port ${port} is taken, perhaps by another window, so this window's Pharo MCP server uses port ` +
            `${fallback.port}. Chat works as usual. Another client needs the new configuration to reach it.`,
          { 'Copy Configuration': 'pharoMcp.copyConfiguration' },
        );
        return fallback;
      },
    );
    this.log.line(`The MCP server listens on ${server.url}`);
    this.setPort(server.port);
    return { ...server, token };
  }

  /** Read once a window: a token that changed under a live session would send VS Code looking for OAuth. */
  private async readToken(): Promise<string> {
    const { secrets } = this.extension;
    this.token ??= await secrets.get('serverToken');
    if (!this.token) {
      this.token = randomBytes(32).toString('base64url');
      await secrets.store('serverToken', this.token);
    }
    return this.token;
  }

  private setPort(port: number | undefined): void {
    this.port = port;
    this.portChanged.fire();
  }
}
