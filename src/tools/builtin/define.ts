import * as z from 'zod';
import { once } from '../../common/once';
import { messageOf } from '../../common/wording';
import type { CallContext, Workbench } from '../../operations';
import { isBlank } from '../arguments';
import type { Tool, ToolResult } from '../tool';
import { offeredSchema } from '../validation';
import { byteLength, DEFAULT_BYTES, fit } from './text';

interface Definition<Shape extends z.ZodRawShape> {
  name: string;
  title: string;
  description: string;
  input: Shape;
  /** Only for a tool that runs no code of the user's or the agent's. */
  readOnly: boolean;
  /** Optional arguments that are blank are not in `args`. A tool to which that matters finds them in `blanks`. */
  run(
    args: z.infer<z.ZodObject<Shape>>,
    workbench: Workbench,
    context: CallContext,
    blanks: (keyof Shape)[],
  ): Promise<string | ToolResult>;
}

export type BuiltIn = (workbench: Workbench) => Tool;

export function defineTool<Shape extends z.ZodRawShape>(definition: Definition<Shape>): BuiltIn {
  const { name, title, description, readOnly } = definition;
  return (workbench) => {
    const input = once(() => z.strictObject(definition.input));
    const inputSchema = once(() => offeredSchema(z.toJSONSchema(input(), { target: 'draft-7' })));
    return {
      name,
      title,
      description,
      readOnly,
      get inputSchema() {
        return inputSchema();
      },
      origin: { kind: 'builtIn' },
      isKnownSound: true,
      async run(given, context) {
        const required = (inputSchema().required ?? []) as string[];
        const blanks = Object.keys(given).filter((key) => isBlank(given[key]) && !required.includes(key));
        const args = Object.fromEntries(Object.entries(given).filter(([key]) => !blanks.includes(key)));
        const result = await definition
          .run(input().parse(args), workbench, context, blanks)
          .catch((error: unknown) => textResult(messageOf(error), true));
        return withNews(typeof result === 'string' ? textResult(result) : result, workbench.image.takeNews());
      },
    };
  };
}

export function textResult(text: string, isError = false): ToolResult {
  return { content: [{ type: 'text', text }], ...(isError && { isError }) };
}

/** Tells the agent what became of unsaved code, without pushing an answer that fitted over the limit. */
function withNews(result: ToolResult, news: string[]): ToolResult {
  if (news.length === 0) return result;
  const note = fit(news.map((each) => `Note: ${each}`).join('\n'), DEFAULT_BYTES / 4, '[Cut.]');
  const room = DEFAULT_BYTES - byteLength(note) - 1;
  const content = result.content.map((item) =>
    item.type === 'text' && byteLength(item.text) <= DEFAULT_BYTES
      ? { ...item, text: fit(item.text, room, '[Cut to make room for the note.]') }
      : item,
  );
  return { ...result, content: [...content, { type: 'text', text: note }] };
}
