import type { Readable, Writable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { ErrorCode, type JSONRPCMessage } from '@modelcontextprotocol/sdk/types.js';
import { messageOf } from '../common/wording';
import type { ToolRegistry } from '../tools/registry';
import type { ServeOptions } from './handlers';
import { LineTransport } from './line-transport';
import { withPlainArguments } from './plain-arguments';
import { isStateless } from './revision';
import { connect } from './server';
import type { StatelessPipe } from './stateless';

/** How long requests may still run once the input has ended and the registry is ready. */
const GRACE_MILLISECONDS = 3000;

export interface StdioOptions extends ServeOptions {
  input: Readable;
  output: Writable;
}

export interface StdioServer {
  /** Resolves when the client has gone. Requests that were piped in get a short while to be answered. */
  finished: Promise<void>;
  close(): Promise<void>;
}

/**
 * Serves the registry to the client at the other end of two streams. Each message goes to the server of its
 * own revision, so a client may try one revision and go on in another.
 */
export async function serveStdio(registry: ToolRegistry, options: StdioOptions): Promise<StdioServer> {
  const { input, output, log, ready } = options;
  const unanswered = new Set<unknown>();
  let inputEnded = false;
  let finish: () => void;
  const finished = new Promise<void>((resolve) => (finish = resolve));
  let stateless: Promise<StatelessPipe> | undefined;

  function settle(id: unknown): void {
    unanswered.delete(id);
    if (inputEnded && unanswered.size === 0) finish();
  }

  async function windDown(): Promise<void> {
    inputEnded = true;
    if (unanswered.size > 0) {
      await Promise.allSettled([ready?.('call'), stateless]);
      await delay(GRACE_MILLISECONDS, undefined, { ref: false });
    }
    finish();
  }

  const lines = new LineTransport(input, output);
  const session: Transport = {
    start: () => lines.start(),
    send: (message) => lines.send(message),
    close: () => lines.close(),
  };

  function sendToStateless(message: JSONRPCMessage): void {
    stateless ??= import('./stateless').then(({ overPipe }) =>
      overPipe(registry, (answer) => lines.send(answer as JSONRPCMessage), { log, ready }),
    );
    stateless
      .then((server) => server.receive(message))
      .catch(async (cause: unknown) => {
        const error = { code: ErrorCode.InternalError, message: messageOf(cause) };
        log?.(`MCP: ${error.message}`);
        if ('id' in message) await lines.send({ jsonrpc: '2.0', id: message.id, error });
      });
  }

  lines.onmessage = (given) => {
    const message = withPlainArguments(given);
    // A cancellation need not name a revision. A server ignores one for a request that it does not have.
    const isCancellation = 'method' in message && message.method === 'notifications/cancelled';
    if (isCancellation) settle(message.params?.requestId);
    if (isCancellation ? stateless : isStateless(message)) sendToStateless(message);
    if (isCancellation || !isStateless(message)) session.onmessage?.(message);
  };
  lines.onerror = (error) => session.onerror?.(error);
  lines.onclose = () => session.onclose?.();
  lines.onTraffic = (message) => {
    if (!('id' in message)) return;
    if (!('method' in message)) settle(message.id);
    else if (message.method !== 'subscriptions/listen') unanswered.add(message.id);
  };
  input.once('end', () => void windDown()).on('error', () => finish());
  output.on('error', () => finish());

  const connection = await connect(registry, session, { log, ready });
  return {
    finished,
    async close() {
      await Promise.allSettled([connection.close(), stateless?.then((server) => server.close())]);
    },
  };
}
