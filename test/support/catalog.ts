import type { Notification } from '@modelcontextprotocol/sdk/types.js';
import { serveHttp } from '../../src/mcp/http';
import type { ToolRegistry } from '../../src/tools/registry';
import { TestClient } from './mcp-client';

export type OfferingClient = Awaited<ReturnType<typeof serveOfferings>>;

/** Serves a registry over HTTP to the SDK's client, with shorthands for resources and prompts. */
export async function serveOfferings(registry: ToolRegistry) {
  const server = await serveHttp(registry, { token: 'secret' });
  const client = await TestClient.overHttp(server.url, 'secret');
  const heard: Notification[] = [];
  client.fallbackNotificationHandler = (notification) => Promise.resolve(void heard.push(notification));
  return {
    client,
    heard,
    changes: (list: string) =>
      heard.filter(({ method }) => method === `notifications/${list}/list_changed`).length,
    async read(uri: string) {
      const { contents } = await client.readResource({ uri });
      return contents.map((each) => ('text' in each ? each.text : each.blob)).join('\n');
    },
    async prompt(name: string, args: Record<string, string> = {}) {
      const { messages } = await client.getPrompt({ name, arguments: args });
      return messages
        .map(({ content }) => (content.type === 'text' ? content.text : `<${content.type}>`))
        .join('\n');
    },
    /** `target` is a URI template or a prompt's name. */
    async complete(target: string, name: string, value: string, others: Record<string, string> = {}) {
      const ref = target.includes(':')
        ? ({ type: 'ref/resource', uri: target } as const)
        : ({ type: 'ref/prompt', name: target } as const);
      return (await client.complete({ ref, argument: { name, value }, context: { arguments: others } }))
        .completion;
    },
    async uris() {
      const { resources } = await client.listResources();
      const { resourceTemplates } = await client.listResourceTemplates();
      return [...resources.map((each) => each.uri), ...resourceTemplates.map((each) => each.uriTemplate)];
    },
    promptNames: async () => (await client.listPrompts()).prompts.map((each) => each.name),
    async close() {
      await client.close();
      await server.close();
    },
  };
}

/** The code and the message of the error that a request must end in. */
export function refusal(request: Promise<unknown>): Promise<string> {
  return request.then(
    () => 'It succeeded.',
    (error: Error) => error.message.replace(/^MCP error /, ''),
  );
}
