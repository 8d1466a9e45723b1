import { randomBytes } from 'node:crypto';
import * as vscode from 'vscode';
import type { HttpServer } from '../../mcp/http';
import type { ToolRegistry } from '../../tools/registry';
import type { Log } from '../log';
import { DisposableStore } from '../disposable-store';
import { settings } from '../settings';
import { requireTrust } from '../trust';

export interface Listening extends HttpServer {
  token: string;
}

/** The window's HTTP server for other clients, which listens from when it is first needed. */
export class Endpoint extends DisposableStore {
  port: number | undefined;
  private readonly portChanged = this.add(new vscode.EventEmitter<void>());
  readonly onDidChangePort = this.portChanged.event;

  private offered = false;
  private listening?: Promise<Listening>;
  private closing: Promise<void> = Promise.resolve();
  private token?: string;

  constructor(
    private readonly tools: ToolRegistry,
    private readonly extension: vscode.ExtensionContext,
    private readonly log: Log,
    private readonly imageRestored: Promise<void>,
  ) {
    super();
    this.add(vscode.workspace.onDidGrantWorkspaceTrust(() => this.startIfFixed()));
    this.add(
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration('pharoMcp.server.port')) this.restart().catch(log.error);
      }),
    );
  }

  offer(): void {
    this.offered = true;
    this.startIfFixed();
  }

  /** For keeping it out of a report. */
  get secret(): string | undefined {
    return this.token;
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

  /** Another client cannot ask us to start, so a fixed port listens at once. */
  private startIfFixed(): void {
    const start = async () => settings.port() !== 0 && (await this.start());
    if (this.offered && vscode.workspace.isTrusted) start().catch(this.log.error);
  }

  private async restart(): Promise<void> {
    if (settings.port() === this.port) return;
    await this.close();
    this.setPort(undefined);
    this.startIfFixed();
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
            `${fallback.port}. Chat works as usual, but another client needs the new configuration to reach it.`,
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
