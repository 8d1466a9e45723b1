import type { ImageTool, Requests } from '../image/protocol';
import type { Supervisor } from '../image/supervisor';
import { type CallContext, valueOf } from './context';

/** Runs that very definition of a tool, so that an approval of it cannot pass to a later one. */
export async function callImageTool(
  image: Supervisor,
  { name, revision }: ImageTool,
  args: Record<string, unknown>,
  context: CallContext,
): Promise<Requests['callTool']['value']> {
  return valueOf(await image.request('callTool', { name, revision, arguments: args }, context));
}
