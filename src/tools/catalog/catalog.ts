import { Emitter } from 'vscode-jsonrpc';
import {
  type CallContext,
  type Conversation,
  matchingNames,
  type ResourceBody,
  UnknownName,
} from '../../operations';
import { checkResult, quote } from '../validation';
import { type Arguments, CatalogError, type Prompt, type Resource } from './types';
import { isTemplate, matchTemplate, shapeOf } from './uri-template';

const MAX_URI_LENGTH = 2000;

export interface CatalogContents {
  resources: Resource[];
  prompts: Prompt[];
}

interface ImagePart extends CatalogContents {
  removedResources: string[];
  removedPrompts: string[];
}

/** The resources and prompts. The image's replace built-in ones of the same URI or name. */
export class Catalog {
  private readonly changed = new Emitter<void>();
  readonly onDidChange = this.changed.event;
  private builtIn: CatalogContents = { resources: [], prompts: [] };
  private image: ImagePart = { resources: [], prompts: [], removedResources: [], removedPrompts: [] };

  constructor(private readonly isReadOnly: () => boolean) {}

  setBuiltIn(contents: CatalogContents): void {
    this.builtIn = contents;
    this.changed.fire();
  }

  /** Replaces all that the image has added and removed. */
  setFromImage(part: ImagePart): void {
    this.image = part;
    this.changed.fire();
  }

  resources(): Resource[] {
    const { resources, removedResources } = this.image;
    return this.inForce(this.builtIn.resources, resources, removedResources.map(shapeOf), (each) =>
      shapeOf(each.uri),
    );
  }

  prompts(): Prompt[] {
    const { prompts, removedPrompts } = this.image;
    return this.inForce(this.builtIn.prompts, prompts, removedPrompts, (each) => each.name);
  }

  async read(
    uri: string,
    context: CallContext,
  ): Promise<(ResourceBody & { uri: string; mimeType: string })[]> {
    if (uri.length > MAX_URI_LENGTH) {
      throw new CatalogError('invalid', `The URI is over the limit of ${MAX_URI_LENGTH} characters.`);
    }
    const match = bestMatch(this.resources(), uri);
    if (!match) {
      const isWithheld = bestMatch(this.image.resources, uri) !== undefined;
      const uris = this.resources().map((each) => each.uri);
      throw new CatalogError('notFound', whyNot('resource', uri, isWithheld, uris));
    }
    const body = await match.resource.read(match.variables, context).catch(refuseUnknown('notFound'));
    if (!body) throw new CatalogError('notFound', `There is nothing at ${quote(uri)}.`);
    return [body].flat().map((part) => ({
      uri,
      mimeType: match.resource.mimeType ?? ('text' in part ? 'text/plain' : 'application/octet-stream'),
      ...part,
    }));
  }

  async build(name: string, args: Arguments, context: CallContext): Promise<Required<Conversation>> {
    const prompt = this.promptNamed(name);
    const built = await prompt.build(checkArguments(prompt, args), context).catch(refuseUnknown('invalid'));
    checkResult(name, { content: built.messages.map((each) => each.content) }, 'prompt');
    return { description: prompt.description, ...built };
  }

  /** Runs no code of the user's. */
  async complete(
    target: { uri: string } | { name: string },
    argument: { name: string; value: string },
    others: Arguments = {},
  ): Promise<string[]> {
    const entry = 'uri' in target ? this.resourceAt(target.uri) : this.promptNamed(target.name);
    const declared = 'arguments' in entry ? entry.arguments : [];
    const choices = declared.find((each) => each.name === argument.name)?.choices;
    if (choices) return matchingNames(choices, argument.value);
    return (await entry.complete?.(argument.name, argument.value, others)) ?? [];
  }

  private resourceAt(uri: string): Resource {
    const resource = this.resources().find((each) => each.uri === uri);
    if (resource) return resource;
    const isWithheld = this.image.resources.some((each) => each.uri === uri);
    const uris = this.resources().map((each) => each.uri);
    throw new CatalogError('invalid', whyNot('resource', uri, isWithheld, uris));
  }

  private promptNamed(name: string): Prompt {
    const prompt = this.prompts().find((each) => each.name === name);
    if (prompt) return prompt;
    const isWithheld = this.image.prompts.some((each) => each.name === name);
    const names = this.prompts().map((each) => each.name);
    throw new CatalogError('invalid', whyNot('prompt', name, isWithheld, names));
  }

  private inForce<Item>(
    builtIn: Item[],
    fromImage: Item[],
    removed: string[],
    keyOf: (item: Item) => string,
  ) {
    const hidden = new Set([...removed, ...fromImage.map(keyOf)]);
    return [...builtIn.filter((each) => !hidden.has(keyOf(each))), ...(this.isReadOnly() ? [] : fromImage)];
  }
}

/** A plain URI beats a template, and a template that spells out more beats one that spells out less. */
function bestMatch(resources: Resource[], uri: string) {
  const weight = ({ uri }: Resource) =>
    isTemplate(uri) ? uri.replace(/\{\w+\}/g, '').length : MAX_URI_LENGTH;
  return resources
    .flatMap((resource) => {
      const variables = matchTemplate(resource.uri, uri);
      return variables ? { resource, variables } : [];
    })
    .sort((a, b) => weight(a.resource) - weight(b.resource))
    .at(-1);
}

function whyNot(kind: string, name: string, isWithheld: boolean, available: string[]): string {
  return isWithheld
    ? `The server is read-only, and the ${kind} ${quote(name)} runs code in the image.`
    : `There is no ${kind} ${quote(name)}. Available: ${available.join(', ') || 'none'}.`;
}

function refuseUnknown(reason: CatalogError['reason']) {
  return (error: unknown): never => {
    throw error instanceof UnknownName ? new CatalogError(reason, error.message) : error;
  };
}

/** Clients send a field that was left blank as an empty string, which counts as absent. */
function checkArguments(prompt: Prompt, args: Arguments): Arguments {
  const given = new Map(Object.entries(args).filter(([, value]) => value.trim() !== ''));
  const names = prompt.arguments.map((each) => each.name);
  const problems = [...given.keys()]
    .filter((name) => !names.includes(name))
    .slice(0, 8)
    .map((name) => `${quote(name)} is unknown (expected: ${names.join(', ') || 'nothing'})`);
  for (const { name, required, choices } of prompt.arguments) {
    const value = given.get(name);
    if (value === undefined && required) problems.push(`${quote(name)} is required`);
    if (value !== undefined && choices && !choices.includes(value)) {
      problems.push(`${quote(name)} must be one of ${choices.map(quote).join(', ')}, but is ${quote(value)}`);
    }
  }
  if (problems.length === 0) return Object.fromEntries(given);
  throw new CatalogError('invalid', `Invalid arguments for "${prompt.name}": ${problems.join('; ')}.`);
}
