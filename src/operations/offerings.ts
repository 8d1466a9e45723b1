import type { Conversation, ImagePrompt, ImageResource, ResourceBody } from '../image/requests/offerings';
import type { Supervisor } from '../image/supervisor';
import { type CallContext, valueOf } from './context';

export type * from '../image/requests/offerings';
export * from './excerpts';
export * from './name-completion';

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
