import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import type { RequestId, ServerNotification } from '@modelcontextprotocol/sdk/types.js';
import * as z from 'zod';
import { messageOf } from '../common/wording';
import type { ToolRegistry } from '../tools/registry';
import { CAPABILITIES, HANDLERS, SERVER_INFO, type ServeOptions } from './handlers';
import { instructionsFor } from './instructions';
import { ListWatcher } from './lists';
import { serveLogging } from './logging';

/** The largest message that a client may send, on either transport. */
export const MAX_MESSAGE_BYTES = 4 * 1024 * 1024;

export interface McpConnectionOptions extends ServeOptions {
  /** Whether a message that belongs to no request would reach the client now. By default it would. */
  canNotify?: () => boolean;
  /** Told of each request that will get no answer. */
  onCancelled?: (id: RequestId) => void;
  onClose?: () => void;
}

export interface McpConnection {
  /** Tells the client of each list that changed, unless it has been told. */
  announceChanges(): void;
  /** Also cancels the client's running calls. */
  close(): Promise<void>;
}

/** Serves the registry to one client of the revisions up to 2025, which open a session with `initialize`. */
export async function connect(
  registry: ToolRegistry,
  transport: Transport,
  options: McpConnectionOptions,
): Promise<McpConnection> {
  const server = new Server(SERVER_INFO, {
    capabilities: { ...CAPABILITIES, logging: {} },
    instructions: instructionsFor(registry),
  });
  const report = (error: unknown) => options.log?.(`MCP: ${messageOf(error)}`);
  const lists = new ListWatcher(registry, announceChanges);
  let initialized = false;

  function announce(send: (notification: ServerNotification) => Promise<void>): void {
    for (const list of lists.takeChanged()) {
      send({ method: `notifications/${list}/list_changed` }).catch(report);
    }
  }

  function announceChanges(): void {
    if (initialized && (options.canNotify?.() ?? true)) announce((message) => server.notification(message));
  }

  for (const { method, purpose, answer } of HANDLERS) {
    server.setRequestHandler(z.looseObject({ method: z.literal(method) }), async ({ params }, extra) => {
      const { signal } = extra;
      const cancelled = () => options.onCancelled?.(extra.requestId);
      if (signal.aborted) cancelled();
      else signal.addEventListener('abort', cancelled);
      try {
        return await answer(params, {
          registry,
          ready: options.ready,
          clientName: server.getClientVersion()?.name,
          client: server,
          signal,
          progressToken: extra._meta?.progressToken,
          notify: (notification) => void extra.sendNotification(notification).catch(report),
        });
      } finally {
        if (method === 'tools/list') lists.noteToolsRead();
        // A client that keeps no stream open hears of a change along with its answer.
        if (purpose === 'call' && !signal.aborted) announce(extra.sendNotification);
      }
    });
  }
  const sendNotice = serveLogging(server);
  const notices = registry.notices.event((notice) => void sendNotice(notice).catch(report));

  server.oninitialized = () => {
    initialized = true;
    announceChanges();
  };
  server.onerror = report;
  server.onclose = () => {
    lists.dispose();
    notices.dispose();
    options.onClose?.();
  };
  await server.connect(transport);
  return { announceChanges, close: () => server.close() };
}
