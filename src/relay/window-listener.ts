import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdir, stat } from 'node:fs/promises';
import net from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isSameSecret } from '../common/secrets';
import { readLine } from '../common/socket-line';
import { SerialQueue } from '../common/serial-queue';
import { messageOf } from '../common/wording';
import { removeFile } from '../image/busy-files';
import { makePrivateFolder, writePrivateFile } from '../image/home';
import { withLock } from '../image/lock';
import type { StdioOptions } from '../mcp/stdio';
import type { ToolRegistry } from '../tools/registry';
import {
  connectToWindow,
  greeting,
  HANDSHAKE_MS,
  readWindowFile,
  type WindowAddress,
  type WindowFile,
  windowsFolder,
} from './window-file';

const MAX_CONNECTIONS = 64;
/** After a reload, the window's earlier run may need this long to end. */
const HANDOVER_MS = 5000;
const FORGET_AFTER_MS = 30 * 24 * 60 * 60_000;

export interface WindowOptions extends Pick<StdioOptions, 'log' | 'ready'> {
  home: string;
  /** Stays the same when the window is reloaded. */
  id: string;
  folders: string[];
  /** Told of each client that sends something. */
  onClient?: () => void;
  handoverMilliseconds?: number;
}

/** Serves a window's registry to its relays, and keeps the file through which they find it. */
export class WindowListener {
  private readonly server = net.createServer({ allowHalfOpen: true, noDelay: true });
  private readonly sockets = new Set<net.Socket>();
  private readonly writes = new SerialQueue();
  private readonly keys = { secret: randomBytes(32).toString('hex'), proof: randomBytes(32).toString('hex') };
  private address?: WindowAddress;
  private folders: string[];
  /** What a relay is given to find this window. It holds the secrets, so the relay's arguments need not. */
  file = '';

  static async start(registry: ToolRegistry, options: WindowOptions): Promise<WindowListener> {
    const listener = new WindowListener(registry, options);
    await listener.listen().catch((error: unknown) => {
      listener.server.close();
      throw error;
    });
    return listener;
  }

  private constructor(
    private readonly registry: ToolRegistry,
    private readonly options: WindowOptions,
  ) {
    this.folders = options.folders;
    this.server.maxConnections = MAX_CONNECTIONS;
    this.server.on('connection', (socket) => {
      this.sockets.add(socket);
      this.serve(socket)
        .catch((error: unknown) => options.log?.(`MCP: ${messageOf(error)}`))
        .finally(() => {
          socket.destroySoon();
          this.sockets.delete(socket);
        });
    });
  }

  setFolders(folders: string[]): Promise<void> {
    this.folders = folders;
    return this.publish();
  }

  /** Ends each client's running calls. Its relay then waits for the window to come back. */
  async close(): Promise<void> {
    this.address = undefined;
    // The file comes first: once the port is closed, the window's next run may take the file over.
    await this.publish().finally(() => {
      this.server.close();
      for (const socket of this.sockets) socket.destroy();
    });
  }

  private async listen(): Promise<void> {
    const { home, id, log } = this.options;
    await makePrivateFolder(home);
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.server.on('error', (error) => log?.(`MCP: ${error.message}`));
    this.address = { port: (this.server.address() as net.AddressInfo).port, ...this.keys };
    await withLock(home, `window ${id}`, AbortSignal.timeout(60_000), async () => {
      this.file = await this.findFreeFile();
      await this.publish();
    });
    forgetOldWindows(home).catch(() => undefined);
  }

  /** In a browser, two windows can share a workspace and so an id. Each still gets a file of its own. */
  private async findFreeFile(): Promise<string> {
    const { home, id, handoverMilliseconds = HANDOVER_MS } = this.options;
    for (const deadline = Date.now() + handoverMilliseconds; ; await sleep(200)) {
      const isLate = Date.now() >= deadline;
      for (let number = 1; number === 1 || isLate; number++) {
        const file = path.join(windowsFolder(home), `${id}-${number}.json`);
        if (!(await isOpen(file))) return file;
      }
    }
  }

  private publish(): Promise<void> {
    const { folders, address } = this;
    const window: WindowFile = { format: 1, folders, ...(address ? { address } : { closedAt: Date.now() }) };
    return this.writes.run(() => writePrivateFile(this.file, JSON.stringify(window)));
  }

  private async serve(socket: net.Socket): Promise<void> {
    const closed = new Promise((resolve) => socket.once('close', resolve));
    const first = await readLine(socket, HANDSHAKE_MS);
    if (typeof first !== 'object' || !isSameSecret(first.line, greeting(this.keys))) return;
    const { serveStdio } = await import('../mcp/stdio');
    const { log, ready, onClient } = this.options;
    const server = await serveStdio(this.registry, { input: socket, output: socket, log, ready });
    socket.once('data', () => onClient?.()).resume();
    socket.write(`ok ${this.keys.proof}\n`);
    await Promise.race([server.finished, closed]);
    await server.close();
  }
}

async function isOpen(file: string): Promise<boolean> {
  const socket = await connectToWindow(await readWindowFile(file));
  socket?.destroy();
  return socket !== undefined;
}

async function forgetOldWindows(home: string): Promise<void> {
  for (const name of await readdir(windowsFolder(home))) {
    const file = path.join(windowsFolder(home), name);
    const isOld = Date.now() - (await stat(file)).mtimeMs > FORGET_AFTER_MS;
    if (isOld && !(await isOpen(file))) await removeFile(file);
  }
}
