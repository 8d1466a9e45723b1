import type { Readable, Writable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import type { RequestId } from '@modelcontextprotocol/sdk/types.js';
import type { ToolRegistry } from '../tools/registry';
import { LineTransport } from './line-transport';
import { connect, type ConnectionOptions } from './server';

/** How long requests may still run once the input has ended and the registry is ready. */
const GRACE_MILLISECONDS = 3000;

export interface StdioOptions extends Pick<ConnectionOptions, 'log' | 'ready'> {
  input: Readable;
  output: Writable;
}

export interface StdioServer {
  /** Resolves when the client has gone. Requests that were piped in get a short while to be answered. */
  finished: Promise<void>;
  close(): Promise<void>;
}

/** Serves the registry to the client at the other end of two streams. */
export async function serveStdio(registry: ToolRegistry, options: StdioOptions): Promise<StdioServer> {
  const { input, output, log, ready } = options;
  const unanswered = new Set<RequestId | undefined>();
  let inputEnded = false;
  let finish: () => void;
  const finished = new Promise<void>((resolve) => (finish = resolve));

  function settle(id: RequestId | undefined): void {
    unanswered.delete(id);
    if (inputEnded && unanswered.size === 0) finish();
  }

  async function windDown(): Promise<void> {
    inputEnded = true;
    if (unanswered.size > 0) {
      await ready?.('call');
      await delay(GRACE_MILLISECONDS, undefined, { ref: false });
    }
    finish();
  }

  const transport = new LineTransport(input, output);
  transport.onTraffic = (message) => {
    if (!('id' in message)) return;
    if ('method' in message) unanswered.add(message.id);
    else settle(message.id);
  };
  input.once('end', () => void windDown()).on('error', () => finish());
  output.on('error', () => finish());

  const connection = await connect(registry, transport, { log, ready, onCancelled: settle });
  return { finished, close: () => connection.close() };
}
