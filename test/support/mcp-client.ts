import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import type { RequestOptions } from '@modelcontextprotocol/sdk/shared/protocol.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { ToolListChangedNotificationSchema } from '@modelcontextprotocol/sdk/types.js';
import { textOf } from './tools';

/** The SDK's own client, with shorthands. */
export class TestClient extends Client {
  listChanges = 0;

  static async over(transport: Transport, name = 'Test client'): Promise<TestClient> {
    const client = new TestClient({ name, version: '1' });
    client.setNotificationHandler(ToolListChangedNotificationSchema, () => void client.listChanges++);
    await client.connect(transport);
    return client;
  }

  static overHttp(url: string, token: string, name?: string): Promise<TestClient> {
    const requestInit = { headers: { Authorization: `Bearer ${token}` } };
    return TestClient.over(new StreamableHTTPClientTransport(new URL(url), { requestInit }), name);
  }

  call(name: string, args?: Record<string, unknown>, options?: RequestOptions) {
    return this.callTool({ name, arguments: args }, undefined, options);
  }

  evaluate(expression: string, options?: RequestOptions) {
    return this.call('evaluate', { expression }, options);
  }

  /** The first line of an evaluation's text, which for a success is the printed value. */
  async print(expression: string): Promise<string> {
    return textOf(await this.evaluate(expression)).split('\n')[0] ?? '';
  }

  async toolNames(): Promise<string[]> {
    return (await this.listTools()).tools.map(({ name }) => name);
  }
}

export const INITIALIZE = {
  jsonrpc: '2.0',
  id: 0,
  method: 'initialize',
  params: {
    protocolVersion: '2025-06-18',
    capabilities: {},
    clientInfo: { name: 'Raw client', version: '1' },
  },
};

export const INITIALIZED = { jsonrpc: '2.0', method: 'notifications/initialized' };

export function toolCall(id: number, name: string, args: object = {}) {
  return { jsonrpc: '2.0', id, method: 'tools/call', params: { name, arguments: args } };
}
