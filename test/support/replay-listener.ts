import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { type Descriptor, type ImageInfo, PROTOCOL_VERSION } from '../../src/image/protocol';

export interface Listener {
  descriptor: Descriptor;
  stop(): Promise<void>;
}

/** Listens where the product looks for a running image, and hands over each client that knows the secret. */
export async function listenAsImage(
  home: string,
  { imagePath, pharoVersion, headless }: Omit<ImageInfo, 'warnings'>,
  accept: (socket: Socket) => void,
): Promise<Listener> {
  const [id, secret] = [randomUUID(), randomBytes(32).toString('hex')];
  const sockets = new Set<Socket>();
  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket);
    socket.on('close', () => sockets.delete(socket)).on('error', () => socket.destroy());
    void readLine(socket).then((line) => {
      if (line !== `pharo-mcp ${PROTOCOL_VERSION} ${secret}`) return void socket.end('denied\n');
      socket.write(`ok ${id}\n`);
      accept(socket);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const { port } = server.address() as AddressInfo;
  const descriptor: Descriptor = { format: 1, id, port, secret, imagePath, pharoVersion, headless };
  const file = join(home, 'running', `${id}.json`);
  await mkdir(join(home, 'running'), { recursive: true, mode: 0o700 });
  await writeFile(`${file}.draft`, JSON.stringify(descriptor), { mode: 0o600 });
  await rename(`${file}.draft`, file);
  return {
    descriptor,
    async stop() {
      await rm(file, { force: true });
      const closed = new Promise((resolve) => server.close(resolve));
      for (const socket of sockets) socket.destroy();
      await closed;
    },
  };
}

/** Reads the opening line, and leaves what follows it in the socket. */
export function readLine(socket: Socket): Promise<string> {
  return new Promise((resolve) => {
    let line = '';
    socket.on('readable', function read() {
      for (let byte; (byte = socket.read(1) as Buffer | null); line += byte.toString()) {
        if (byte.toString() !== '\n') continue;
        socket.off('readable', read);
        return resolve(line.trim());
      }
    });
  });
}
