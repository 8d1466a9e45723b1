import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { isJSONRPCRequest, type RequestId } from '@modelcontextprotocol/sdk/types.js';
import type { ToolRegistry } from '../tools/registry';
import { connect, type McpConnection } from './server';

interface SessionOptions {
  idleMilliseconds: number;
  log?: (line: string) => void;
  onClose: () => void;
}

/** One HTTP client. It is idle while none of its responses is open, and ends if that lasts. */
export class HttpSession {
  readonly id = randomUUID();
  private readonly transport = new StreamableHTTPServerTransport({ sessionIdGenerator: () => this.id });
  private readonly connection: Promise<McpConnection>;
  private readonly open = new Set<ServerResponse>();
  /** The requests that have an open response to themselves, unlike those of a batch. */
  private readonly alone = new Set<RequestId>();
  private eventStream?: ServerResponse;
  private idleTimer?: NodeJS.Timeout;
  private closed = false;
  idleSince?: number;

  constructor(
    registry: ToolRegistry,
    private readonly options: SessionOptions,
  ) {
    this.connection = connect(registry, this.transport, {
      log: options.log,
      canNotify: () => this.eventStream !== undefined && this.open.has(this.eventStream),
      // The SDK would keep the response open for an answer that never comes.
      onCancelled: (id) => {
        if (this.alone.has(id)) this.transport.closeSSEStream(id);
      },
      onClose: () => {
        this.closed = true;
        clearTimeout(this.idleTimer);
        options.onClose();
      },
    });
  }

  /** Resolves when the response has ended. */
  async handle(request: IncomingMessage, response: ServerResponse, body?: unknown): Promise<void> {
    this.track(response, isJSONRPCRequest(body) ? body.id : undefined);
    const connection = await this.connection;
    if (request.method === 'GET') {
      // By the next turn the transport has taken the stream or refused it.
      setImmediate(() => {
        if (response.statusCode !== 200) return;
        this.eventStream = response;
        connection.announceChanges();
      });
    }
    await this.transport.handleRequest(request, response, body);
    const handshakeFailed = this.transport.sessionId === undefined;
    if (handshakeFailed) await this.close();
  }

  async close(): Promise<void> {
    await (await this.connection).close();
  }

  private track(response: ServerResponse, id: RequestId | undefined): void {
    clearTimeout(this.idleTimer);
    this.idleSince = undefined;
    this.open.add(response);
    if (id !== undefined) this.alone.add(id);
    response.once('close', () => {
      this.open.delete(response);
      if (id !== undefined) this.alone.delete(id);
      if (this.open.size > 0 || this.closed) return;
      this.idleSince = performance.now();
      this.idleTimer = setTimeout(() => void this.close(), this.options.idleMilliseconds).unref();
    });
  }
}
