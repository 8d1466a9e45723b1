import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import {
  type CallToolRequest,
  CallToolRequestSchema,
  ListToolsRequestSchema,
  type ProgressToken,
  type RequestId,
  type ServerNotification,
  type Tool as McpTool,
} from '@modelcontextprotocol/sdk/types.js';
import { version } from '../../package.json';
import { messageOf } from '../common/wording';
import type { OfferedTool, ToolRegistry } from '../tools/registry';
import type { CallContext } from '../tools/tool';
import { CheckingServer, invalidParams } from './checking-server';
import { instructionsFor } from './instructions';
import { serveLogging } from './logging';
import { listedPrompts, listedResources, type Serve, serveOfferings } from './offerings';

/** The largest message that a client may send, on either transport. */
export const MAX_MESSAGE_BYTES = 4 * 1024 * 1024;

const MAX_CLIENT_NAME_LENGTH = 80;
const LISTS = ['tools', 'resources', 'prompts'] as const;
const CAPABILITIES = {
  tools: { listChanged: true },
  resources: { listChanged: true },
  prompts: { listChanged: true },
  completions: {},
  logging: {},
};

export interface ConnectionOptions {
  log?: (line: string) => void;
  /** Awaited before anything is listed or run, for a registry that is still filling. */
  ready?: (purpose: 'list' | 'call') => Promise<void>;
  /** Whether a message that belongs to no request would reach the client now. By default it would. */
  canNotify?: () => boolean;
  /** Told of each request that will get no answer. */
  onCancelled?: (id: RequestId) => void;
  onClose?: () => void;
}

export interface Connection {
  /** Tells the client of each list that changed, unless it has been told. */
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
  const server = new CheckingServer(
    // VS Code makes the prefix of each tool's name, mcp_pharo_, from the title.
    { name: 'pharo-mcp', title: 'Pharo', version },
    {
      capabilities: CAPABILITIES,
      instructions: instructionsFor(registry),
    },
  );
  const report = (error: unknown) => options.log?.(`MCP: ${messageOf(error)}`);
  let announced = versionsOf(registry);
  /** Working out the versions takes longer than a quick call, so it waits for a sign of change. */
  let mayHaveChanged = false;
  let initialized = false;

  function announce(send: (notification: ServerNotification) => Promise<void>): void {
    if (!mayHaveChanged) return;
    mayHaveChanged = false;
    const previous = announced;
    announced = versionsOf(registry);
    for (const list of LISTS) {
      if (announced[list] !== previous[list])
        send({ method: `notifications/${list}/list_changed` }).catch(report);
    }
  }

  function announceChanges(): void {
    if (initialized && (options.canNotify?.() ?? true)) announce((message) => server.notification(message));
  }

  function noteChange(): void {
    mayHaveChanged = true;
    announceChanges();
  }

  const serve: Serve = async (purpose, extra, work) => {
    const cancelled = () => options.onCancelled?.(extra.requestId);
    if (extra.signal.aborted) cancelled();
    else extra.signal.addEventListener('abort', cancelled);
    await options.ready?.(purpose);
    let isDone = false;
    try {
      return await work({
        who: server.getClientVersion()?.name.trim().slice(0, MAX_CLIENT_NAME_LENGTH) || 'MCP client',
        signal: extra.signal,
        progress: progressSender(extra._meta?.progressToken, (message) => {
          if (!isDone) extra.sendNotification(message).catch(report);
        }),
      });
    } finally {
      isDone = true;
      // A client that keeps no stream open hears of a change along with its answer.
      if (purpose === 'call' && !extra.signal.aborted) announce(extra.sendNotification);
    }
  };

  server.setRequestHandler(ListToolsRequestSchema, (_request, extra) =>
    serve('list', extra, () => {
      announced.tools = registry.version;
      return { tools: registry.offered().map(toMcpTool) };
    }),
  );
  server.setRequestHandler(CallToolRequestSchema, ({ params }: CallToolRequest, extra) =>
    serve('call', extra, async (context) => {
      const isKnown = registry.has(params.name);
      const { content, isError } = await registry.call(params.name, params.arguments, context);
      if (!isKnown && content[0]?.type === 'text') throw invalidParams(content[0].text);
      return { content, isError: Boolean(isError) };
    }),
  );
  serveOfferings(server, registry.catalog, serve);
  const sendNotice = serveLogging(server);

  const subscriptions = [
    registry.onDidChange(noteChange),
    registry.catalog.onDidChange(noteChange),
    registry.notices.event((notice) => void sendNotice(notice).catch(report)),
  ];
  server.oninitialized = () => {
    initialized = true;
    announceChanges();
  };
  server.onerror = report;
  server.onclose = () => {
    for (const subscription of subscriptions) subscription.dispose();
    options.onClose?.();
  };
  await server.connect(transport);
  return { announceChanges, close: () => server.close() };
}

function versionsOf({ version, catalog }: ToolRegistry): Record<(typeof LISTS)[number], string> {
  return {
    tools: version,
    resources: JSON.stringify(listedResources(catalog)),
    prompts: JSON.stringify(listedPrompts(catalog)),
  };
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
