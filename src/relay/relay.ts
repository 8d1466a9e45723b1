import { createInterface } from 'node:readline';
import type { Duplex, Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { LineTransport } from '../mcp/line-transport';
import { ClientSession, type Message } from './client-session';
import { serveClosedWindow } from './closed-window';
import { connectToWindow, readWindowFile } from './window-file';

/** How long requests wait for a window that may only be reloading. Many clients give a request up after a minute. */
const RELOAD_MS = 50_000;
const POLL_MS = 250;

export interface RelayOptions {
  /** The file of the one window that this relay serves. */
  file: string;
  input: Readable;
  output: Writable;
  log?: (line: string) => void;
  reloadMilliseconds?: number;
}

/** Passes MCP between a stdio client and one VS Code window, through reloads. Resolves when the client has gone. */
export async function relay(options: RelayOptions): Promise<void> {
  await new Relay(options).run();
}

class Relay {
  private readonly session = new ClientSession();
  private readonly client: LineTransport;
  /** The window, or the server that stands in for it. With neither, messages wait. */
  private server?: Duplex;
  private waiting: Message[] = [];
  private hasInputEnded = false;
  private hasOutputFailed = false;

  constructor(private readonly options: RelayOptions) {
    const { input, output } = options;
    this.client = new LineTransport(input, output);
    this.client.onmessage = (message) => this.forward(message);
    const endInput = () => {
      this.hasInputEnded = true;
      this.server?.end();
    };
    input.once('end', endInput).on('error', endInput);
    output.on('error', () => {
      this.hasOutputFailed = true;
      this.server?.destroy();
    });
  }

  private get isDone(): boolean {
    return this.hasOutputFailed || (this.hasInputEnded && this.waiting.length === 0);
  }

  async run(): Promise<void> {
    const { file, log, reloadMilliseconds = RELOAD_MS } = this.options;
    await this.client.start();
    let closedAt = (await readWindowFile(file))?.closedAt ?? 0;
    let standIn: Promise<void> | undefined;
    while (!this.isDone) {
      const window = await readWindowFile(file);
      const socket = await connectToWindow(window);
      if (socket) {
        standIn = undefined;
        await this.use(socket);
        closedAt = Date.now();
        continue;
      }
      if (!standIn && Date.now() - closedAt >= reloadMilliseconds) {
        log?.(`The window of ${file} is closed or cannot be reached.`);
        standIn = this.use(await serveClosedWindow(window?.folders ?? []));
      }
      await sleep(standIn && !this.hasInputEnded ? 4 * POLL_MS : POLL_MS);
    }
    await standIn;
    await this.client.close();
  }

  /** Takes a server in place of the present one, and resolves when it has gone. */
  private async use(server: Duplex): Promise<void> {
    this.drop();
    this.server = server;
    const lines = createInterface({ input: server, crlfDelay: Infinity });
    lines.on('line', (line) => this.server === server && this.answer(line)).on('error', () => undefined);
    const closed = new Promise((resolve) => server.on('error', () => undefined).once('close', resolve));
    for (const message of this.session.replay()) server.write(`${JSON.stringify(message)}\n`);
    for (const message of this.waiting.splice(0)) this.forward(message);
    if (this.hasInputEnded) server.end();
    await closed;
    if (this.server === server) this.drop();
  }

  private drop(): void {
    this.server?.destroy();
    this.server = undefined;
    this.tell(this.session.interrupt());
  }

  private forward(message: Message): void {
    if (!this.server?.writable) return void this.waiting.push(message);
    this.session.sent(message);
    this.server.write(`${JSON.stringify(message)}\n`);
  }

  private answer(line: string): void {
    let message: Message;
    try {
      message = JSON.parse(line) as Message;
    } catch {
      // The window ended in the middle of this line.
      return;
    }
    this.tell(this.session.received(message));
  }

  private tell(messages: Message[]): void {
    for (const message of messages) this.options.output.write(`${JSON.stringify(message)}\n`);
  }
}
