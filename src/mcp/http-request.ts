import type { IncomingMessage } from 'node:http';
import { ErrorCode } from '@modelcontextprotocol/sdk/types.js';
import { isSameSecret } from '../common/secrets';
import { MAX_MESSAGE_BYTES } from './server';

export const ENDPOINT = '/mcp';

/** Why a request is not served, with its HTTP status and its JSON-RPC error code. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly code = -32000,
  ) {
    super(message);
  }
}

/** Throws a `HttpError` unless a request is from a local client that knows the token. Reads no body. */
export function checkRequest(request: IncomingMessage, token: string): void {
  const { host = '', origin, authorization = '' } = request.headers;
  // Any port is accepted, because a forwarded one has another number.
  if (!/^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i.test(host)) {
    throw new HttpError(403, 'The Host header must be 127.0.0.1, localhost or [::1].');
  }
  if (origin !== undefined && origin !== `http://${host}`) {
    throw new HttpError(403, 'Requests from web pages are refused: the Origin header is not this server.');
  }
  if (request.url?.split('?')[0] !== ENDPOINT) throw new HttpError(404, `The MCP endpoint is ${ENDPOINT}.`);
  const given = /^Bearer +(.+)$/i.exec(authorization)?.[1];
  if (given === undefined || !isSameSecret(given, token)) {
    throw new HttpError(
      401,
      'The token is missing or wrong. Send the header "Authorization: Bearer <token>".',
    );
  }
  if (!['GET', 'POST', 'DELETE'].includes(request.method ?? '')) {
    throw new HttpError(405, 'The method must be GET, POST or DELETE.');
  }
}

export async function readJson(request: IncomingMessage): Promise<unknown> {
  const body = await readBody(request);
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(body));
  } catch {
    throw new HttpError(400, 'The body is not JSON in UTF-8.', ErrorCode.ParseError);
  }
}

/** Refuses as soon as the limit is passed, and discards the rest so that the client can read the refusal. */
function readBody(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const refuse = () =>
      reject(new HttpError(413, `The body is over the limit of ${MAX_MESSAGE_BYTES} bytes.`));
    if (Number(request.headers['content-length']) > MAX_MESSAGE_BYTES) return refuse();
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size > MAX_MESSAGE_BYTES) refuse();
      else chunks.push(chunk);
    });
    request.on('end', () => resolve(Buffer.concat(chunks)));
    request.on('error', () => reject(new HttpError(400, 'The request was cut short.')));
  });
}
