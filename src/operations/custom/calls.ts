import type {
  Conversation,
  ImagePrompt,
  ImageResource,
  ImageTool,
  Requests,
  ResourceBody,
} from '../../image/protocol';
import type { Supervisor } from '../../image/supervisor';
import { type CallContext, valueOf } from '../call';

export async function readImageResource(
  image: Supervisor,
  { uri, revision }: ImageResource,
  variables: Record<string, string>,
  context: CallContext,
): Promise<ResourceBody | ResourceBody[] | undefined> {
  const params = { name: uri, revision, arguments: variables };
  return valueOf(await image.request('readResource', params, context)) ?? undefined;
}

export async function getImagePrompt(
  image: Supervisor,
  { name, revision }: ImagePrompt,
  args: Record<string, string>,
  context: CallContext,
): Promise<Conversation> {
  const answer = valueOf(await image.request('getPrompt', { name, revision, arguments: args }, context));
  return Array.isArray(answer) ? { messages: answer.map((content) => ({ role: 'user', content })) } : answer;
}

/** Runs that very definition of a tool, so that an approval of it cannot pass to a later one. */
export async function callImageTool(
  image: Supervisor,
  { name, revision }: ImageTool,
  args: Record<string, unknown>,
  context: CallContext,
): Promise<Requests['callTool']['value']> {
  return valueOf(await image.request('callTool', { name, revision, arguments: args }, context));
}
