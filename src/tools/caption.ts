import type { ToolResult } from './tool';

/** Some clients drop pictures. An answer that has nothing else gets a line, so the model knows of them. */
export function withCaption(name: string, result: ToolResult): ToolResult {
  const types = result.content.flatMap((item) => (item.type === 'image' ? item.mimeType : []));
  const hasText = result.content.some((item) => item.type === 'text' && item.text.trim() !== '');
  if (types.length === 0 || hasText) return result;
  const pictures = types.length === 1 ? 'a picture' : `${types.length} pictures`;
  const text = `The tool "${name}" answered ${pictures} (${[...new Set(types)].join(', ')}) and no text. If you see none, your client does not pass pictures on.`;
  return { ...result, content: [...result.content, { type: 'text', text }] };
}
