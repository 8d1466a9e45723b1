import type { Content } from '../protocol';

interface ImageOffering {
  name: string;
  title?: string;
  description: string;
  /** Differs after every redefinition. */
  revision: string;
}

export interface ImageResource extends ImageOffering {
  /** May hold variables, written `{name}`. */
  uri: string;
  mimeType?: string;
}

export interface ImagePrompt extends ImageOffering {
  arguments: { name: string; description?: string; required: boolean; choices?: string[] }[];
}

/** The removed URIs and names also hide built-in ones. */
export interface ImageOfferings {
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

export interface OfferingRequests {
  /** Null if the handler has no such document. */
  readResource: { params: HandlerCall; value: ResourceBody | ResourceBody[] | null };
  /** The bridge of version 0.1, which may still be running, answers only what the user says. */
  getPrompt: { params: HandlerCall; value: Conversation | Content[] };
}
