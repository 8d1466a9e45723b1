import type { MethodSummary, MethodVersions } from '../../image/protocol';
import type { Backend } from '../backend';
import { type CallContext, valueOf } from '../call';
import { bareName } from '../names';

/** What the image's changes file and history know of a method, which may be inherited or removed. */
export async function methodVersions(
  { image }: Backend,
  { className, selector }: MethodSummary,
  context: CallContext,
): Promise<MethodVersions> {
  const params = { className: bareName(className), selector: bareName(selector) };
  return valueOf(await image.request('methodVersions', params, context));
}
