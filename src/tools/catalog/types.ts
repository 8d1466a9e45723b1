import type { CallContext, Conversation, ResourceBody } from '../../operations';

export type Arguments = Record<string, string>;

interface Entry {
  name: string;
  title?: string;
  description: string;
  /** The values that an argument could have, best first, given what is typed of it and the others. */
  complete?(argument: string, typed: string, others: Arguments): Promise<string[]>;
}

export interface Resource extends Entry {
  /** A template if it holds variables, written `{name}`. */
  uri: string;
  mimeType?: string;
  /** Answers nothing if there is no such document. */
  read(variables: Arguments, context: CallContext): Promise<ResourceBody | ResourceBody[] | undefined>;
}

export interface PromptArgument {
  name: string;
  description?: string;
  required: boolean;
  /** The only values that it takes. */
  choices?: string[];
}

export interface Prompt extends Entry {
  arguments: PromptArgument[];
  /** It gets only declared arguments, and all that are required. */
  build(args: Arguments, context: CallContext): Promise<Conversation>;
}

/** The request is at fault, not the server. */
export class CatalogError extends Error {
  constructor(
    readonly reason: 'notFound' | 'invalid',
    message: string,
  ) {
    super(message);
  }
}
