import type { Server } from '@modelcontextprotocol/sdk/server/index.js';
import type { RequestHandlerExtra } from '@modelcontextprotocol/sdk/shared/protocol.js';
import {
  CompleteRequestSchema,
  ErrorCode,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ReadResourceRequestSchema,
  type ServerNotification,
  type ServerRequest,
} from '@modelcontextprotocol/sdk/types.js';
import type { Catalog } from '../tools/offerings/catalog';
import { OfferingRefusal } from '../tools/offerings/offering';
import { isTemplate } from '../tools/offerings/uri-template';
import type { CallContext } from '../tools/tool';

export type Extra = RequestHandlerExtra<ServerRequest, ServerNotification>;

/** Runs the work of one request once the registry is ready. */
export type Serve = <Result>(
  purpose: 'list' | 'call',
  extra: Extra,
  work: (context: CallContext) => Result | Promise<Result>,
) => Promise<Result>;

/** The most that MCP allows in one answer. */
const MAX_COMPLETIONS = 100;
const CODES = { notFound: -32002, invalid: ErrorCode.InvalidParams };

export function listedResources(catalog: Catalog) {
  return catalog
    .resources()
    .map(({ uri, name, title, description, mimeType }) => ({ uri, name, title, description, mimeType }));
}

export function listedPrompts(catalog: Catalog) {
  return catalog.prompts().map((prompt) => ({
    name: prompt.name,
    title: prompt.title,
    description: prompt.description,
    arguments: prompt.arguments.map(({ name, description, required }) => ({ name, description, required })),
  }));
}

/** Answers the requests about resources, prompts and completion. */
export function serveOfferings(server: Server, catalog: Catalog, serve: Serve): void {
  server.setRequestHandler(ListResourcesRequestSchema, (_, extra) =>
    serve('list', extra, () => ({
      resources: listedResources(catalog).filter(({ uri }) => !isTemplate(uri)),
    })),
  );
  server.setRequestHandler(ListResourceTemplatesRequestSchema, (_, extra) =>
    serve('list', extra, () => ({
      resourceTemplates: listedResources(catalog).flatMap(({ uri, ...rest }) =>
        isTemplate(uri) ? { uriTemplate: uri, ...rest } : [],
      ),
    })),
  );
  server.setRequestHandler(ReadResourceRequestSchema, ({ params }, extra) =>
    serve('call', extra, async (context) => ({
      contents: [await catalog.read(params.uri, context).catch(withCode)],
    })),
  );
  server.setRequestHandler(ListPromptsRequestSchema, (_, extra) =>
    serve('list', extra, () => ({ prompts: listedPrompts(catalog) })),
  );
  server.setRequestHandler(GetPromptRequestSchema, ({ params }, extra) =>
    serve('call', extra, async (context) => {
      const built = await catalog.build(params.name, params.arguments ?? {}, context).catch(withCode);
      const messages = built.content.map((content) => ({ role: 'user' as const, content }));
      return { description: built.description, messages };
    }),
  );
  server.setRequestHandler(CompleteRequestSchema, ({ params: { ref, argument, context } }, extra) =>
    serve('list', extra, async () => {
      const all = await catalog.complete(ref, argument, context?.arguments).catch(withCode);
      const values = all.slice(0, MAX_COMPLETIONS);
      return { completion: { values, total: all.length, hasMore: all.length > values.length } };
    }),
  );
}

/** The SDK sends an error's `code`. Its own `McpError` would also put the code into the message. */
function withCode(error: unknown): never {
  throw error instanceof OfferingRefusal ? Object.assign(error, { code: CODES[error.reason] }) : error;
}
