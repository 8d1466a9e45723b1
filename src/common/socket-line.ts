import type { Socket } from 'node:net';

const MAX_LINE_BYTES = 200;

/**
 * Reads the one short line of a handshake, and leaves the socket paused with whatever follows it.
 * In place of a line, answers that the other side was too slow, or that it hung up or sent something else.
 */
export function readLine(
  socket: Socket,
  milliseconds: number,
): Promise<{ line: string } | 'silent' | 'closed'> {
  return new Promise((resolve) => {
    let received = Buffer.alloc(0);
    const timer = setTimeout(() => resolve('silent'), milliseconds);
    const fail = () => {
      clearTimeout(timer);
      resolve('closed');
    };
    const onData = (chunk: Buffer) => {
      received = Buffer.concat([received, chunk]);
      const end = received.indexOf('\n');
      if (end < 0) return received.length > MAX_LINE_BYTES ? fail() : undefined;
      clearTimeout(timer);
      socket.off('data', onData).pause();
      socket.unshift(received.subarray(end + 1));
      resolve({ line: received.toString('latin1', 0, end) });
    };
    socket.on('data', onData).on('error', fail).on('end', fail).on('close', fail);
  });
}
