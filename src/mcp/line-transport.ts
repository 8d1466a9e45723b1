import type { Readable, Writable } from 'node:stream';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { ErrorCode, JSONRPCMessageSchema, type JSONRPCMessage } from '@modelcontextprotocol/sdk/types.js';
import { isRecord } from '../common/records';
import { MAX_MESSAGE_BYTES } from './server';

const LINE_FEED = 0x0a;

/**
 * MCP's stdio framing: one JSON message a line. The SDK's own transport says nothing to a bad line, and
 * closes on a long one, which would end the image. This one answers both with an error and reads on.
 */
export class LineTransport implements Transport {
  onmessage?: (message: JSONRPCMessage) => void;
  onerror?: (error: Error) => void;
  onclose?: () => void;
  /** Told of each good message in either direction. */
  onTraffic?: (message: JSONRPCMessage) => void;

  private parts: Buffer[] = [];
  private size = 0;

  constructor(
    private readonly input: Readable,
    private readonly output: Writable,
  ) {}

  start(): Promise<void> {
    this.input.on('data', this.read).prependListener('end', this.endLine);
    return Promise.resolve();
  }

  async send(message: JSONRPCMessage): Promise<void> {
    await this.write(message);
    this.onTraffic?.(message);
  }

  close(): Promise<void> {
    this.input.off('data', this.read).off('end', this.endLine).pause();
    this.onclose?.();
    return Promise.resolve();
  }

  private readonly read = (chunk: Buffer): void => {
    let start = 0;
    for (let end; (end = chunk.indexOf(LINE_FEED, start)) >= 0; start = end + 1) {
      this.append(chunk.subarray(start, end));
      this.endLine();
    }
    this.append(chunk.subarray(start));
  };

  private append(part: Buffer): void {
    if (this.size > MAX_MESSAGE_BYTES) return;
    this.size += part.length;
    this.parts.push(part);
    if (this.size <= MAX_MESSAGE_BYTES) return;
    this.parts = [];
    this.refuse(ErrorCode.InvalidRequest, `The message is over the limit of ${MAX_MESSAGE_BYTES} bytes.`);
  }

  private readonly endLine = (): void => {
    const bytes = Buffer.concat(this.parts);
    this.parts = [];
    this.size = 0;
    let json: unknown;
    try {
      const line = new TextDecoder('utf-8', { fatal: true }).decode(bytes).trim();
      if (line === '') return;
      json = JSON.parse(line);
    } catch {
      return this.refuse(ErrorCode.ParseError, 'The line is not JSON in UTF-8.');
    }
    const { data: message } = JSONRPCMessageSchema.safeParse(json);
    if (!message) {
      const id = isRecord(json) ? json.id : undefined;
      return this.refuse(ErrorCode.InvalidRequest, 'The line is not a JSON-RPC 2.0 message.', id);
    }
    this.onTraffic?.(message);
    this.onmessage?.(message);
  };

  private refuse(code: ErrorCode, message: string, id?: unknown): void {
    this.onerror?.(new Error(message));
    const known = typeof id === 'string' || typeof id === 'number';
    void this.write({ jsonrpc: '2.0', ...(known && { id }), error: { code, message } });
  }

  /** A failure to write reaches the owner of the stream as its `error` event. */
  private write(message: object): Promise<void> {
    return new Promise((resolve) => this.output.write(`${JSON.stringify(message)}\n`, () => resolve()));
  }
}
