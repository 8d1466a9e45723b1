import type { CallContext, Content, Images } from '../operations';

export type { CallContext, Content };

/** What a tool gets with each call. */
export interface ToolContext extends CallContext {
  images: Images;
}

export interface ToolResult {
  content: Content[];
  isError?: boolean;
}

export type ToolOrigin =
  { kind: 'builtIn' } | { kind: 'image'; package?: string } | { kind: 'extension'; extensionId: string };

/** The one declaration of a tool, from which MCP, the sidebar and the reference all derive. */
export interface Tool {
  /** At most 46 of `A-Za-z0-9_-`. */
  name: string;
  title?: string;
  description: string;
  /** JSON Schema (draft-07) for an object. */
  inputSchema: Record<string, unknown>;
  origin: ToolOrigin;
  /** Final for a built-in tool. For any other it is a wish, which the person must approve. */
  readOnly: boolean;
  /** Differs after every redefinition, which clears the approval. */
  revision?: string;
  /** The class-side method of the image that declares it. The name is the class's own, without ` class`. */
  method?: { className: string; selector: string };
  /** The source of its handler in the image, if no method declares it. */
  source?: string;
  /** It takes no `image` argument. */
  isForMainImage?: true;
  /** The tests check its name and schema, so adding it need not. */
  isKnownSound?: true;
  /** Gets arguments that fit the schema. What it throws becomes an error result. */
  run(args: Record<string, unknown>, context: ToolContext): Promise<ToolResult>;
}

export function textResult(text: string, isError = false): ToolResult {
  return { content: [{ type: 'text', text }], ...(isError && { isError }) };
}
