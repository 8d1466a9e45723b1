import net from 'node:net';
import path from 'node:path';
import * as z from 'zod';
import { isInside } from '../common/paths';
import { readLine } from '../common/socket-line';
import { canonicalPath } from '../image/descriptors';
import { readJsonFile, readJsonFiles } from '../image/home';

/** How long either side waits for the other's first line. A window that is starting can be slow. */
export const HANDSHAKE_MS = 10_000;

/** A relay proves with `secret` that it may call, and the window with `proof` that it wrote the file. */
const addressSchema = z.object({
  port: z.number().int().min(1).max(65535),
  secret: z.string(),
  proof: z.string(),
});

const windowSchema = z.object({
  format: z.literal(1),
  folders: z.array(z.string()),
  /** Set while the window listens. */
  address: addressSchema.optional(),
  /** Set once it has stopped, in milliseconds since the epoch. */
  closedAt: z.number().optional(),
});

export type WindowAddress = z.infer<typeof addressSchema>;

/** What a VS Code window tells its relays, in a file that only its owner can read. */
export type WindowFile = z.infer<typeof windowSchema>;

export const windowsFolder = (home: string): string => path.join(home, 'windows');

export const readWindowFile = (file: string): Promise<WindowFile | undefined> =>
  readJsonFile(file, windowSchema);

export const greeting = ({ secret }: Pick<WindowAddress, 'secret'>): string => `pharo-mcp-window 1 ${secret}`;

/** Answers a paused socket that carries MCP as stdio does, or nothing if that window is not there. */
export async function connectToWindow(window: WindowFile | undefined): Promise<net.Socket | undefined> {
  if (!window?.address) return undefined;
  const { port, proof } = window.address;
  const socket = net.connect({ host: '127.0.0.1', port, noDelay: true });
  socket.write(`${greeting(window.address)}\n`);
  const reply = await readLine(socket, HANDSHAKE_MS);
  if (typeof reply === 'object' && reply.line === `ok ${proof}`) return socket;
  socket.destroy();
  return undefined;
}

/** Connects to the open window that has this folder. Of several, the one whose own folder is nearest wins. */
export async function connectToWindowOn(home: string, folder: string): Promise<net.Socket | undefined> {
  const wanted = await canonicalPath(folder);
  const matches: { window: WindowFile; depth: number }[] = [];
  for (const window of await readJsonFiles(windowsFolder(home), windowSchema)) {
    for (const each of await Promise.all(window.folders.map(canonicalPath))) {
      if (isInside(wanted, each)) matches.push({ window, depth: each.length });
    }
  }
  for (const { window } of matches.sort((a, b) => b.depth - a.depth)) {
    const socket = await connectToWindow(window);
    if (socket) return socket;
  }
  return undefined;
}
