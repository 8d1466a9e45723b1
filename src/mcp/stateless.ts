// MCP 2026-07-28, which has no sessions. Import this file only on demand: it brings in a second SDK.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import {
  CLIENT_INFO_META_KEY,
  createMcpHandler,
  type Implementation,
  type JSONRPCMessage,
  Server,
  type Transport,
} from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';
import { messageOf } from '../common/wording';
import type { ToolRegistry } from '../tools/registry';
import { CAPABILITIES, HANDLERS, SERVER_INFO, type ServeOptions } from './handlers';
import { instructionsFor } from './instructions';
import { ListWatcher } from './lists';

/** How many `subscriptions/listen` requests may be open on one HTTP server, or on one pipe. */
const MAX_SUBSCRIPTIONS = 64;
/** The handlers check their own parameters. */
const ANY_PARAMS = { params: z.looseObject({}) };

export interface StatelessHttp {
  /** Takes a request that has passed our checks. Resolves when the response has ended. */
  handle(request: IncomingMessage, response: ServerResponse, body: unknown): Promise<void>;
  /** Also cancels running calls. */
  close(): Promise<void>;
}

export interface StatelessPipe {
  receive(message: object): void;
  /** Also cancels running calls. */
  close(): Promise<void>;
}

export function overHttp(registry: ToolRegistry, options: ServeOptions): StatelessHttp {
  const onerror = reporter(options);
  const handler = createMcpHandler(() => createServer(registry, options), {
    legacy: 'reject',
    maxSubscriptions: MAX_SUBSCRIPTIONS,
    onerror,
  });
  const lists: ListWatcher = new ListWatcher(registry, () => {
    for (const list of lists.takeChanged()) handler.notify[`${list}Changed`]();
  });
  return {
    handle: toNodeHandler(handler, { onerror }),
    close() {
      lists.dispose();
      return handler.close();
    },
  };
}

export function overPipe(
  registry: ToolRegistry,
  send: (message: object) => Promise<void>,
  options: ServeOptions,
): StatelessPipe {
  const onerror = reporter(options);
  let server: Server | undefined;
  const transport: Transport = { start: () => Promise.resolve(), send, close: () => Promise.resolve() };
  serveStdio(() => (server = createServer(registry, options, transport)), {
    transport,
    legacy: 'reject',
    maxSubscriptions: MAX_SUBSCRIPTIONS,
    onerror,
  });
  // The SDK passes these on to the subscriptions that asked for them, and drops them if there is none.
  const lists: ListWatcher = new ListWatcher(registry, () => {
    for (const list of lists.takeChanged()) {
      server?.notification({ method: `notifications/${list}/list_changed` }).catch(onerror);
    }
  });
  return {
    receive: (message) => transport.onmessage?.(message as JSONRPCMessage),
    // Subscriptions get no last answer, so that a relay can carry them over to the next server.
    close() {
      lists.dispose();
      transport.onclose?.();
      return Promise.resolve();
    },
  };
}

function createServer(registry: ToolRegistry, options: ServeOptions, client?: object): Server {
  const report = reporter(options);
  const server = new Server(SERVER_INFO, {
    capabilities: CAPABILITIES,
    instructions: instructionsFor(registry),
  });
  server.onerror = report;
  for (const { method, answer } of HANDLERS) {
    server.setRequestHandler(method, ANY_PARAMS, (params, { mcpReq }) => {
      const envelope: { [CLIENT_INFO_META_KEY]?: Implementation } = mcpReq.envelope ?? {};
      return answer(params, {
        registry,
        ready: options.ready,
        clientName: envelope[CLIENT_INFO_META_KEY]?.name,
        client,
        signal: mcpReq.signal,
        progressToken: mcpReq._meta?.progressToken,
        notify: (notification) => void mcpReq.notify(notification).catch(report),
      });
    });
  }
  return server;
}

function reporter({ log }: ServeOptions): (error: unknown) => void {
  return (error) => log?.(`MCP: ${messageOf(error)}`);
}
