import {
  CallToolRequestSchema,
  CompleteRequestSchema,
  type ContentBlock,
  ErrorCode,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  type ProgressNotification,
  type ProgressToken,
  ReadResourceRequestSchema,
  type Result,
} from '@modelcontextprotocol/sdk/types.js';
import type * as z from 'zod';
import { version } from '../../package.json';
import { CatalogError } from '../tools/catalog/types';
import { isTemplate } from '../tools/catalog/uri-template';
import type { ToolRegistry } from '../tools/registry';
import type { CallContext, Content } from '../tools/tool';
import { listedPrompts, listedResources, listedTools } from './lists';
import { ProgressSender } from './progress';

/** VS Code makes the prefix of each tool's name, `mcp_pharo_`, from the title. */
export const SERVER_INFO = { name: 'pharo-mcp', title: 'Pharo', version };

export const CAPABILITIES = {
  tools: { listChanged: true },
  resources: { listChanged: true },
  prompts: { listChanged: true },
  completions: {},
};

const MAX_CLIENT_NAME_LENGTH = 80;
/** The most that MCP allows in one answer. */
const MAX_COMPLETIONS = 100;
const CODES = { notFound: -32002, invalid: ErrorCode.InvalidParams };

type Purpose = 'list' | 'call';

export interface ServeOptions {
  log?: (line: string) => void;
  /** Awaited before anything is listed or run, for a registry that is still filling. */
  ready?: (purpose: Purpose) => Promise<void>;
}

/** What a handler needs to know of a request, whichever revision of MCP carried it. */
export interface Exchange extends Pick<ServeOptions, 'ready'> {
  registry: ToolRegistry;
  clientName: string | undefined;
  /** The same for each request of a client that keeps a connection. */
  client?: object;
  signal: AbortSignal;
  progressToken: ProgressToken | undefined;
  notify: (notification: ProgressNotification) => void;
}

export interface Handler {
  method: string;
  purpose: Purpose;
  answer: (params: unknown, exchange: Exchange) => Promise<Result>;
}

/** Every request that is about tools, resources or prompts, for all revisions. */
export const HANDLERS: Handler[] = [
  handler(ListToolsRequestSchema, 'list', (_, registry) => ({ tools: listedTools(registry) })),
  handler(CallToolRequestSchema, 'call', async ({ params }, registry, context) => {
    const isKnown = registry.has(params.name);
    const { content, isError } = await registry.call(params.name, params.arguments, context);
    if (!isKnown && content[0]?.type === 'text') throw invalidParams(content[0].text);
    return { content: content.map(contentBlock), isError: Boolean(isError) };
  }),
  handler(ListResourcesRequestSchema, 'list', (_, { catalog }) => ({
    resources: listedResources(catalog).filter(({ uri }) => !isTemplate(uri)),
  })),
  handler(ListResourceTemplatesRequestSchema, 'list', (_, { catalog }) => ({
    resourceTemplates: listedResources(catalog).flatMap(({ uri, ...rest }) =>
      isTemplate(uri) ? { uriTemplate: uri, ...rest } : [],
    ),
  })),
  handler(ReadResourceRequestSchema, 'call', async ({ params }, { catalog }, context) => ({
    contents: await catalog.read(params.uri, context).catch(withCode),
  })),
  handler(ListPromptsRequestSchema, 'list', (_, { catalog }) => ({ prompts: listedPrompts(catalog) })),
  handler(GetPromptRequestSchema, 'call', async ({ params }, { catalog }, context) => {
    const built = await catalog.build(params.name, params.arguments ?? {}, context).catch(withCode);
    const messages = built.messages.map(({ role, content }) => ({ role, content: contentBlock(content) }));
    return { description: built.description, messages };
  }),
  handler(CompleteRequestSchema, 'list', async ({ params: { ref, argument, context } }, { catalog }) => {
    const all = await catalog.complete(ref, argument, context?.arguments).catch(withCode);
    const values = all.slice(0, MAX_COMPLETIONS);
    return { completion: { values, total: all.length, hasMore: all.length > values.length } };
  }),
];

function handler<Request>(
  schema: z.ZodType<Request> & { shape: { method: { value: string } } },
  purpose: Purpose,
  work: (request: Request, registry: ToolRegistry, context: CallContext) => Result | Promise<Result>,
): Handler {
  const method = schema.shape.method.value;
  return {
    method,
    purpose,
    async answer(params, { registry, ready, clientName, client, signal, progressToken, notify }) {
      const request = parseRequest(schema, { method, params });
      const who = clientName?.trim().slice(0, MAX_CLIENT_NAME_LENGTH) || 'MCP client';
      const progress =
        progressToken === undefined || signal.aborted ? undefined : new ProgressSender(progressToken, notify);
      if (progress) signal.addEventListener('abort', progress.stop);
      try {
        await ready?.(purpose);
        return await work(request, registry, { who, client, signal, progress: progress?.report });
      } finally {
        progress?.stop();
      }
    },
  };
}

/** Refuses bad parameters as MCP asks. The SDK would call them an internal error, and take any cursor. */
export function parseRequest<Request>(
  schema: z.ZodType<Request>,
  request: { method: string; params?: unknown },
): Request {
  const { data, error } = schema.safeParse(request);
  if (error) {
    const problems = error.issues.slice(0, 3).map(({ path, message }) => `${path.join('.')}: ${message}`);
    throw invalidParams(`Bad parameters for ${request.method}. ${problems.join('; ')}`);
  }
  if ((data as { params?: { cursor?: string } }).params?.cursor) {
    throw invalidParams('The cursor is not one of ours. Every list comes whole.');
  }
  return data;
}

function contentBlock(item: Content): ContentBlock {
  if (item.type !== 'text' || !item.resource) return item;
  return { type: 'resource', resource: { ...item.resource, text: item.text } };
}

/** The SDK sends an error's `code`. Its own `McpError` would also put the code into the message. */
function invalidParams(message: string): Error {
  return Object.assign(new Error(message), { code: ErrorCode.InvalidParams });
}

function withCode(error: unknown): never {
  throw error instanceof CatalogError ? Object.assign(error, { code: CODES[error.reason] }) : error;
}
