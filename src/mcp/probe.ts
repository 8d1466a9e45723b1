import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { version } from '../../package.json';

/** Connects to our own server as any client would, and answers the names of its tools. */
export function probeHttp(url: string, token: string, timeout: number): Promise<string[]> {
  const requestInit = { headers: { Authorization: `Bearer ${token}` } };
  const transport = new StreamableHTTPClientTransport(new URL(url), { requestInit });
  return listTools(transport, timeout, () => transport.terminateSession());
}

/** The same through a command, started as a client starts it: with little of our environment. */
export function probeStdio(
  server: { command: string; args: string[]; env: Record<string, string> },
  timeout: number,
): Promise<string[]> {
  return listTools(new StdioClientTransport({ ...server, stderr: 'ignore' }), timeout);
}

async function listTools(
  transport: Transport,
  timeout: number,
  leave?: () => Promise<void>,
): Promise<string[]> {
  const client = new Client({ name: 'Diagnose', version });
  try {
    await client.connect(transport, { timeout });
    const { tools } = await client.listTools({}, { timeout });
    await leave?.();
    return tools.map(({ name }) => name);
  } finally {
    await client.close();
  }
}
