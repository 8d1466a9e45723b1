import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { isInitializeRequest } from '@modelcontextprotocol/sdk/types.js';
import { messageOf } from '../common/wording';
import type { ToolRegistry } from '../tools/registry';
import { checkRequest, ENDPOINT, readJson, HttpError } from './http-request';
import { HttpSession } from './http-session';
import { withPlainArguments } from './plain-arguments';
import { isStateless } from './revision';
import type { StatelessHttp } from './stateless';

const DEFAULT_LIMITS = {
  sessions: 64,
  /** How long a session lives with no request and no stream open. */
  idleMilliseconds: 30 * 60_000,
  /** How long a client may take to send one request. */
  requestMilliseconds: 30_000,
};

export interface HttpOptions {
  token: string;
  /** By default, a free one. */
  port?: number;
  log?: (line: string) => void;
  limits?: Partial<typeof DEFAULT_LIMITS>;
}

export interface HttpServer {
  url: string;
  port: number;
  close(): Promise<void>;
}

/** Serves the registry over Streamable HTTP on 127.0.0.1. A busy port rejects with the `code` EADDRINUSE. */
export async function serveHttp(registry: ToolRegistry, options: HttpOptions): Promise<HttpServer> {
  if (!options.token) throw new Error('The MCP server needs a token.');
  const { token, log } = options;
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const sessions = new Map<string, HttpSession>();
  let stateless: Promise<StatelessHttp> | undefined;

  function makeRoom(): void {
    const [idlest] = [...sessions.values()]
      .filter(({ idleSince }) => idleSince !== undefined)
      .sort((a, b) => (a.idleSince ?? 0) - (b.idleSince ?? 0));
    if (!idlest)
      throw new HttpError(503, `All ${limits.sessions} sessions are in use. Close another client.`);
    sessions.delete(idlest.id);
    void idlest.close();
  }

  function sessionFor(request: IncomingMessage, body: unknown): HttpSession {
    const id = request.headers['mcp-session-id'];
    if (id !== undefined) {
      const known = sessions.get(String(id));
      if (!known) throw new HttpError(404, 'Session not found. Start a new one with "initialize".', -32001);
      return known;
    }
    if (!isInitializeRequest(body)) {
      throw new HttpError(400, 'The Mcp-Session-Id header is missing. Start a session with "initialize".');
    }
    if (sessions.size >= limits.sessions) makeRoom();
    const session: HttpSession = new HttpSession(registry, {
      idleMilliseconds: limits.idleMilliseconds,
      log,
      onClose: () => sessions.delete(session.id),
    });
    sessions.set(session.id, session);
    return session;
  }

  async function serverFor(request: IncomingMessage, body: unknown): Promise<HttpSession | StatelessHttp> {
    const { 'mcp-session-id': session, 'mcp-protocol-version': revision } = request.headers;
    // Within a session, a header that names an unknown revision is the session's to refuse.
    if (!isStateless(body, session === undefined ? revision : undefined)) return sessionFor(request, body);
    return (stateless ??= import('./stateless').then(({ overHttp }) => overHttp(registry, { log })));
  }

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      checkRequest(request, token);
      const body = request.method === 'POST' ? withPlainArguments(await readJson(request)) : undefined;
      await (await serverFor(request, body)).handle(request, response, body);
    } catch (error) {
      const failure = error instanceof HttpError ? error : new HttpError(500, messageOf(error));
      log?.(`MCP: refused a request with ${failure.status}. ${failure.message}`);
      refuse(response, failure);
    }
  }

  const server = createServer(
    {
      requestTimeout: limits.requestMilliseconds,
      headersTimeout: limits.requestMilliseconds,
      connectionsCheckingInterval: Math.ceil(limits.requestMilliseconds / 4),
    },
    (request, response) => void handle(request, response),
  );
  await once(server.listen(options.port ?? 0, '127.0.0.1'), 'listening').catch((cause: unknown) => {
    const { code } = cause as NodeJS.ErrnoException;
    const reason = code === 'EADDRINUSE' ? 'it is already in use' : messageOf(cause);
    const message = `The MCP server cannot listen on port ${options.port ?? 0}: ${reason}.`;
    throw Object.assign(new Error(message, { cause }), { code });
  });
  server.on('error', (error) => log?.(`MCP: ${error.message}`));

  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}${ENDPOINT}`,
    port,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      await Promise.allSettled([
        ...[...sessions.values()].map((session) => session.close()),
        stateless?.then((each) => each.close()),
      ]);
      server.closeAllConnections();
      await closed;
    },
  };
}

function refuse(response: ServerResponse, { status, code, message }: HttpError): void {
  if (response.headersSent) {
    response.destroy();
    return;
  }
  response.writeHead(status, {
    'Content-Type': 'application/json',
    ...(status === 401 && { 'WWW-Authenticate': 'Bearer' }),
    ...(status === 405 && { Allow: 'GET, POST, DELETE' }),
  });
  response.end(JSON.stringify({ jsonrpc: '2.0', error: { code, message } }));
}
