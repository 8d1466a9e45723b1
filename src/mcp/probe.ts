import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { version } from '../../package.json';

/** Connects to our own server as any client would, and answers the names of its tools. */
export async function probeHttp(url: string, token: string, timeout: number): Promise<string[]> {
  const client = new Client({ name: 'Diagnose', version });
  const requestInit = { headers: { Authorization: `Bearer ${token}` } };
  const transport = new StreamableHTTPClientTransport(new URL(url), { requestInit });
  try {
    await client.connect(transport, { timeout });
    const { tools } = await client.listTools({}, { timeout });
    await transport.terminateSession();
    return tools.map(({ name }) => name);
  } finally {
    await client.close();
  }
}
