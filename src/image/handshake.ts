import net from 'node:net';
import { type Descriptor, PROTOCOL_VERSION } from './protocol';

const HANDSHAKE_MS = 10_000;
const MAX_REPLY_BYTES = 200;

/** What listens on the descriptor's port, if anything, is not the image that wrote it. */
export class StaleDescriptorError extends Error {}

/** Opens a socket to an image. We prove that we know its secret, and it proves that it knows its id. */
export async function shakeHands(descriptor: Descriptor): Promise<net.Socket> {
  const socket = net.connect({ host: '127.0.0.1', port: descriptor.port, noDelay: true });
  try {
    socket.write(`pharo-mcp ${PROTOCOL_VERSION} ${descriptor.secret}\n`);
    const reply = await readReply(socket, descriptor);
    if (reply === `ok ${descriptor.id}`) return socket;
    const version = /^version (\d+)$/.exec(reply)?.[1];
    if (version === undefined) throw gone(descriptor);
    throw new Error(
      `The bridge in ${descriptor.imagePath} speaks protocol ${version}, and this Pharo MCP speaks ${PROTOCOL_VERSION}. ` +
        (Number(version) > PROTOCOL_VERSION
          ? 'Update Pharo MCP.'
          : 'Paste the attach line into that image again to upgrade it.'),
    );
  } catch (error) {
    socket.destroy();
    throw error;
  }
}

function gone(descriptor: Descriptor): Error {
  return new StaleDescriptorError(`${descriptor.imagePath} is no longer listening.`);
}

/** Reads one line, and leaves the socket paused with whatever follows it. */
function readReply(socket: net.Socket, descriptor: Descriptor): Promise<string> {
  return new Promise((resolve, reject) => {
    let received = Buffer.alloc(0);
    const timer = setTimeout(
      () => reject(new Error(`${descriptor.imagePath} is running, but does not answer. It may be frozen.`)),
      HANDSHAKE_MS,
    );
    const fail = () => {
      clearTimeout(timer);
      reject(new Error(`${descriptor.imagePath} closed the connection.`));
    };
    const onData = (chunk: Buffer) => {
      received = Buffer.concat([received, chunk]);
      const end = received.indexOf('\n');
      if (end < 0) return received.length > MAX_REPLY_BYTES ? fail() : undefined;
      clearTimeout(timer);
      socket.off('data', onData).pause();
      socket.unshift(received.subarray(end + 1));
      resolve(received.toString('latin1', 0, end));
    };
    socket.on('data', onData).on('error', fail).on('close', fail);
  });
}
