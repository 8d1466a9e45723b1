// This file imports nothing, so that another extension can copy it as it is.

/** What `activate` returns. */
export interface PharoMcpApi {
  /** Raised only by a change that breaks callers. */
  readonly version: 1;
  readonly state: ConnectionState;
  onDidChangeState(listener: (state: ConnectionState) => void): Disposable;

  /** Offers a tool to every client until disposed. Throws on a bad name or schema. Pass `context.extension`. */
  addTool(tool: ToolDefinition, owner?: { id: string }): Disposable;
  /** Hides the tool of that name, whoever defined it, until disposed or until it is added again. */
  removeTool(name: string): Disposable;
  listTools(): ToolSummary[];
  onDidChangeTools(listener: () => void): Disposable;
  /** Calls a tool as a client would. Whatever goes wrong in the call is an error result. */
  callTool(name: string, args?: Record<string, unknown>, options?: CallOptions): Promise<ToolResult>;

  /** An error in Smalltalk is a `failure`. Rejects if there is no image or the workspace is untrusted. */
  evaluate(source: string, options?: EvaluateOptions): Promise<EvaluationResult>;
}

export interface Disposable {
  dispose(): void;
}

export interface ConnectionState {
  kind: 'disconnected' | 'starting' | 'failed' | 'connected' | 'unresponsive' | 'lost';
  imagePath?: string;
  pharoVersion?: string;
  /** Whether the image is a headless one that ends with this window. */
  owned?: boolean;
  /** Why it failed or was lost. */
  reason?: string;
}

export interface ToolDefinition {
  /** At most 46 of `A-Za-z0-9_-`. */
  name: string;
  title?: string;
  description: string;
  /** JSON Schema (draft-07) for an object. By default the tool has no parameters. */
  inputSchema?: Record<string, unknown>;
  /** Counts only once the person approves it in the Tools view. */
  readOnly?: boolean;
  /** Gets arguments that fit the schema. A string is a text result, and what it throws is an error result. */
  handler(
    args: Record<string, unknown>,
    call: ToolCall,
  ): string | ToolResult | PromiseLike<string | ToolResult>;
}

export interface ToolCall {
  who: string;
  signal?: AbortSignal;
  progress?: (progress: { done: number; total?: number; message?: string }) => void;
}

export interface ToolResult {
  /** An image's `data` is base64. */
  content: ({ type: 'text'; text: string } | { type: 'image'; data: string; mimeType: string })[];
  isError?: boolean;
}

export interface ToolSummary {
  name: string;
  description: string;
  origin: 'builtIn' | 'image' | 'extension';
  enabled: boolean;
  readOnly: boolean;
}

export interface CallOptions {
  /** The caller's name, as the Recent Calls view shows it. */
  who?: string;
  signal?: AbortSignal;
}

export interface EvaluateOptions extends CallOptions {
  /** By default `print`. */
  mode?: 'do' | 'print' | 'inspect';
  timeoutSeconds?: number;
  maxCharacters?: number;
}

/** Has either a `value` or a `failure`. */
export interface EvaluationResult {
  value?: {
    className: string;
    text?: string;
    cut?: boolean;
    size?: number;
    fields?: { name: string; className: string; text: string }[];
  };
  failure?: { kind: string; message: string; suggestions?: string[]; stack?: string[] };
  /** Where it failed, as UTF-16 offsets into the source. */
  range?: { start: number; end: number };
  transcript?: string;
  notices?: string[];
}
