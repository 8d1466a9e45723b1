import net from 'node:net';
import { readLine } from '../common/socket-line';
import { type Descriptor, PROTOCOL_VERSION } from './protocol';

const HANDSHAKE_MS = 10_000;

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

async function readReply(socket: net.Socket, { imagePath }: Descriptor): Promise<string> {
  const reply = await readLine(socket, HANDSHAKE_MS);
  if (reply === 'silent') throw new Error(`${imagePath} is running, but does not answer. It may be frozen.`);
  if (reply === 'closed') throw new Error(`${imagePath} closed the connection.`);
  return reply.line;
}
