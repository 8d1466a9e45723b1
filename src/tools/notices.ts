import { messageOf } from '../common/wording';
import type { Backend } from '../operations';
import { byteLength, DEFAULT_BYTES, fit } from './format/limits';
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
  const lines = untold().map((notice) => `Note: ${describeNotice(notice)}`);
  if (lines.length === 0) return result;
  const note = fit(lines.join('\n'), DEFAULT_BYTES / 4, '[Cut.]');
  const room = DEFAULT_BYTES - byteLength(note) - 1;
  const content = result.content.map((item) =>
    item.type === 'text' && byteLength(item.text) <= DEFAULT_BYTES
      ? { ...item, text: fit(item.text, room, '[Cut to make room for the note.]') }
      : item,
  );
  return { ...result, content: [...content, { type: 'text', text: note }] };
}
