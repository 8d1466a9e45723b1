interface ImageCatalogEntry {
  name: string;
  title?: string;
  description: string;
  /** Differs after every redefinition. */
  revision: string;
}

export interface ImageResource extends ImageCatalogEntry {
  /** May hold variables, written `{name}`. */
  uri: string;
  mimeType?: string;
}

export interface ImagePrompt extends ImageCatalogEntry {
  arguments: { name: string; description?: string; required: boolean; choices?: string[] }[];
}

/** The removed URIs and names also hide built-in ones. */
export interface ImageCatalog {
  resources?: ImageResource[];
  prompts?: ImagePrompt[];
  removedResources?: string[];
  removedPrompts?: string[];
}

/** `blob` is Base64. The URI and the MIME type are the resource's unless they are given. */
export type ResourceBody = ({ text: string } | { blob: string }) & { uri?: string; mimeType?: string };

export interface Conversation {
  /** In place of the prompt's own. */
  description?: string;
  messages: { role: 'user' | 'assistant'; content: Content }[];
}

/** A resource's `name` here is its URI as it was defined. */
interface HandlerCall {
  name: string;
  revision: string;
  arguments: Record<string, string>;
}

/** A text with a `resource` is an embedded resource to an MCP client, and a plain text to all else. */
export type Content =
  | { type: 'text'; text: string; resource?: { uri: string; mimeType?: string } }
  | { type: 'image'; data: string; mimeType: string };

export interface ImageTool {
  name: string;
  title?: string;
  description: string;
  inputSchema: Record<string, unknown>;
  wantsReadOnly: boolean;
  /** Differs after every redefinition. */
  revision: string;
  /** The package of a tool that a pragma declares. */
  package?: string;
  /** The class-side method that declares it. The name is the class's own, without ` class`. */
  method?: { className: string; selector: string };
  /** The source of its handler block, if no method declares it. */
  source?: string;
}

export interface ImageTools extends ImageCatalog {
  tools: ImageTool[];
  /** Names given to `removeTool:`, which also hide tools from elsewhere. */
  removed: string[];
  /** Why a pragma's tool is not in the list. */
  problems: string[];
}

export interface CustomRequests {
  callTool: {
    params: { name: string; revision: string; arguments: Record<string, unknown> };
    value: { content: Content[]; isError: boolean };
  };
  /** Null if the handler has no such document. */
  readResource: { params: HandlerCall; value: ResourceBody | ResourceBody[] | null };
  /** The bridge of version 0.1, which may still be running, answers only what the user says. */
  getPrompt: { params: HandlerCall; value: Conversation | Content[] };
}
