import { isRecord } from '../common/records';

type Id = string | number;

/** As much of a JSON-RPC message as the relay looks at. */
export interface Message {
  jsonrpc: '2.0';
  id?: Id | null;
  method?: string;
  params?: Record<string, unknown>;
  error?: unknown;
}

/** What a client tells a server once, and a new server must be told again. */
const SET_UP = ['initialize', 'notifications/initialized', 'logging/setLevel'];
/** These may run code in the image, so they are never sent twice. */
const HAVE_EFFECTS = ['tools/call', 'resources/read', 'prompts/get'];
const LISTS = ['tools', 'resources', 'prompts'];
const REPLAYED = 'pharo-mcp-relay:';
const INTERRUPTED = {
  code: -32000,
  message:
    'The VS Code window was reloaded or closed during this call. It may have had effects, and was not retried.',
};

/** Follows one client's conversation, so that it can go on with another server as if nothing had happened. */
export class ClientSession {
  private readonly setUp = new Map<string, Message>();
  /** Requests that were sent to the present server, and have no answer yet. */
  private readonly unanswered = new Map<Id, Message>();
  /** The subscriptions of MCP 2026 that the client knows to be open. */
  private readonly acknowledged = new Set<unknown>();

  /** Notes a message on its way to the server. */
  sent(message: Message): void {
    const { id, method, params } = message;
    if (method === 'notifications/cancelled') this.forget(params?.requestId as Id);
    else if (method !== undefined && id != null) this.unanswered.set(id, message);
    else if (method && SET_UP.includes(method)) this.setUp.set(method, message);
  }

  /** Answers what the client is to get for a message from the server. */
  received(message: Message): Message[] {
    const { id, method } = message;
    if (method === 'notifications/subscriptions/acknowledged') return this.acknowledge(message);
    if (method !== undefined || id == null) return [message];
    if (id === `${REPLAYED}initialize`) return LISTS.map((list) => listChanged(list));
    if (String(id).startsWith(REPLAYED)) return [];
    const request = this.unanswered.get(id);
    if (request?.method && SET_UP.includes(request.method) && !message.error) {
      this.setUp.set(request.method, { ...request, id: REPLAYED + request.method });
    }
    this.forget(id);
    return [message];
  }

  /** The server has gone. Answers an error for each request that cannot be repeated. */
  interrupt(): Message[] {
    const lost = [...this.unanswered].filter(([, { method = '' }]) => HAVE_EFFECTS.includes(method));
    for (const [id] of lost) this.forget(id);
    return lost.map(([id]) => ({ jsonrpc: '2.0', id, error: INTERRUPTED }));
  }

  /** What a new server must be sent first. */
  replay(): Message[] {
    return [...SET_UP.flatMap((method) => this.setUp.get(method) ?? []), ...this.unanswered.values()];
  }

  /** A subscription that is acknowledged again has a new server behind it, whose lists may differ. */
  private acknowledge(message: Message): Message[] {
    const { _meta, notifications } = message.params ?? {};
    const id = isRecord(_meta) ? _meta['io.modelcontextprotocol/subscriptionId'] : undefined;
    if (!this.acknowledged.has(id)) {
      this.acknowledged.add(id);
      return [message];
    }
    const wanted = LISTS.filter((list) => isRecord(notifications) && notifications[`${list}ListChanged`]);
    return wanted.map((list) => listChanged(list, { _meta }));
  }

  private forget(id: Id): void {
    this.unanswered.delete(id);
    this.acknowledged.delete(id);
  }
}

function listChanged(list: string, params?: Message['params']): Message {
  return { jsonrpc: '2.0', method: `notifications/${list}/list_changed`, params };
}
