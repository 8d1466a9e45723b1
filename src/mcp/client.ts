import type { Duplex } from 'node:stream';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { ErrorCode, McpError } from '@modelcontextprotocol/sdk/types.js';
import { version } from '../../package.json';
import type { CallContext, ToolResult } from '../tools/tool';

/** The longest that a timer can wait. The server holds each call to its own time limit. */
const NO_TIMEOUT = 2 ** 31 - 1;

/** Calls one tool of the server at the other end of a stream. `isKnown` is false if it has no such tool. */
export async function callOver(
  stream: Duplex,
  name: string,
  args: Record<string, unknown>,
  { who, signal }: CallContext,
): Promise<{ result: ToolResult; isKnown: boolean }> {
  const client = new Client({ name: who, version });
  stream.once('close', () => void client.close());
  try {
    // Of the SDK's two stdio transports, only the server's takes streams that are already open.
    const connected = client.connect(new StdioServerTransport(stream, stream));
    stream.resume();
    await connected;
    const result = await client.callTool({ name, arguments: args }, undefined, {
      signal,
      timeout: NO_TIMEOUT,
    });
    return { result: result as ToolResult, isKnown: true };
  } catch (error) {
    if (!(error instanceof McpError) || error.code !== Number(ErrorCode.InvalidParams)) throw error;
    const text = error.message.replace(/^MCP error -?\d+: /, '');
    return { result: { content: [{ type: 'text', text }], isError: true }, isKnown: false };
  } finally {
    await new Promise<void>((resolve) => stream.end(resolve));
    stream.destroy();
  }
}
