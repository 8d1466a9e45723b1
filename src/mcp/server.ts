import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import {
  CallToolRequestSchema,
  ListToolsRequestSchema,
  type ProgressToken,
  type RequestId,
  type ServerNotification,
  type Tool as McpTool,
} from '@modelcontextprotocol/sdk/types.js';
import { version } from '../../package.json';
import type { OfferedTool, ToolRegistry } from '../tools/registry';
import type { CallContext } from '../tools/tool';
import { messageOf } from '../tools/validation';
import { INSTRUCTIONS } from './instructions';

/** The largest message that a client may send, on either transport. */
export const MAX_MESSAGE_BYTES = 4 * 1024 * 1024;

const MAX_CLIENT_NAME_LENGTH = 80;
const LIST_CHANGED = { method: 'notifications/tools/list_changed' } as const;

export interface ConnectionOptions {
  log?: (line: string) => void;
  /** Awaited before tools are listed or called, for a registry that is still filling. */
  ready?: (purpose: 'list' | 'call') => Promise<void>;
  /** Whether a message that belongs to no request would reach the client now. By default it would. */
  canNotify?: () => boolean;
  /** Told of each request that will get no answer. */
  onCancelled?: (id: RequestId) => void;
  onClose?: () => void;
}

export interface Connection {
  /** Tells the client that the list changed, unless it has been told. */
  announceChanges(): void;
  /** Also cancels the client's running calls. */
  close(): Promise<void>;
}

/** Serves the registry to the one client at the other end of a transport. */
export async function connect(
  registry: ToolRegistry,
  transport: Transport,
  options: ConnectionOptions,
): Promise<Connection> {
  const server = new Server(
    { name: 'pharo-mcp', title: 'Pharo MCP', version },
    { capabilities: { tools: { listChanged: true } }, instructions: INSTRUCTIONS },
  );
  const report = (error: unknown) => options.log?.(`MCP: ${messageOf(error)}`);
  let announced = registry.version;
  let initialized = false;

  function announce(send: (notification: ServerNotification) => Promise<void>): void {
    const current = registry.version;
    if (current === announced) return;
    announced = current;
    send(LIST_CHANGED).catch(report);
  }

  function announceChanges(): void {
    if (initialized && (options.canNotify?.() ?? true)) announce((message) => server.notification(message));
  }

  async function admit(purpose: 'list' | 'call', request: { signal: AbortSignal; requestId: RequestId }) {
    const cancelled = () => options.onCancelled?.(request.requestId);
    if (request.signal.aborted) cancelled();
    else request.signal.addEventListener('abort', cancelled);
    await options.ready?.(purpose);
  }

  server.setRequestHandler(ListToolsRequestSchema, async (_request, extra) => {
    await admit('list', extra);
    announced = registry.version;
    return { tools: registry.offered().map(toMcpTool) };
  });

  server.setRequestHandler(CallToolRequestSchema, async ({ params }, extra) => {
    await admit('call', extra);
    const { content, isError } = await registry.call(params.name, params.arguments, {
      who: server.getClientVersion()?.name.trim().slice(0, MAX_CLIENT_NAME_LENGTH) || 'MCP client',
      signal: extra.signal,
      progress: progressSender(params._meta?.progressToken, (message) => {
        extra.sendNotification(message).catch(report);
      }),
    });
    // A client that keeps no stream open hears of a change along with its answer.
    if (!extra.signal.aborted) announce(extra.sendNotification);
    return { content, isError: Boolean(isError) };
  });

  const subscription = registry.onDidChange(announceChanges);
  server.oninitialized = () => {
    initialized = true;
    announceChanges();
  };
  server.onerror = report;
  server.onclose = () => {
    subscription.dispose();
    options.onClose?.();
  };
  await server.connect(transport);
  return { announceChanges, close: () => server.close() };
}

function toMcpTool({ readOnly, inputSchema, ...tool }: OfferedTool): McpTool {
  return {
    ...tool,
    inputSchema: { properties: {}, ...inputSchema, type: 'object' },
    annotations: { title: tool.title, readOnlyHint: readOnly },
  };
}

/** MCP wants progress to rise with every notification, so a report that does not is dropped. */
function progressSender(
  progressToken: ProgressToken | undefined,
  send: (notification: ServerNotification) => void,
): CallContext['progress'] {
  if (progressToken === undefined) return undefined;
  let last = -Infinity;
  return ({ done, total, message }) => {
    if (!Number.isFinite(done) || done <= last) return;
    last = done;
    send({
      method: 'notifications/progress',
      params: { progressToken, progress: done, total: total ?? undefined, message: message ?? undefined },
    });
  };
}
