import { messageOf } from '../common/wording';
import type { Backend } from '../operations';
import { DEFAULT_BYTES, surround } from './format/limits';
import { describeNotice } from './format/recovery';
import { type CallContext, textResult, type ToolResult } from './tool';

/** Runs a call, and adds the notices that its client has not had, without pushing the answer over its limit. */
export async function withNotices(
  { image }: Backend,
  { client, who }: CallContext,
  call: () => Promise<ToolResult>,
): Promise<ToolResult> {
  const untold = image.notices.follow(client ?? who);
  const result = await call().catch((error: unknown) => textResult(messageOf(error), true));
  const tail = untold().map((notice) => `Note: ${describeNotice(notice)}`);
  return surround(result, { tail }, DEFAULT_BYTES / 4);
}
