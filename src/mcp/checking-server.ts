import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { ErrorCode } from '@modelcontextprotocol/sdk/types.js';
import * as z from 'zod';

type SetRequestHandler = Server['setRequestHandler'];

/** An error that the SDK sends with this code. Its own `McpError` would also put the code into the message. */
export function invalidParams(message: string): Error {
  return Object.assign(new Error(message), { code: ErrorCode.InvalidParams });
}

/** Answers bad parameters as MCP asks. The SDK's server calls them an internal error, and takes any cursor. */
export class CheckingServer extends Server {
  override setRequestHandler(...[given, handler]: Parameters<SetRequestHandler>): void {
    const schema = given as z.ZodObject<{
      method: z.ZodLiteral<string>;
      params: z.ZodType<{ cursor?: string } | undefined>;
    }>;
    super.setRequestHandler(z.looseObject({ method: schema.shape.method }), (request, extra) => {
      const { data, error } = schema.safeParse(request);
      if (error) {
        const problems = error.issues.slice(0, 3).map(({ path, message }) => `${path.join('.')}: ${message}`);
        throw invalidParams(`Bad parameters for ${request.method}. ${problems.join('; ')}`);
      }
      if (data.params?.cursor) throw invalidParams('The cursor is not one of ours. Every list comes whole.');
      return handler(data, extra);
    });
  }
}
