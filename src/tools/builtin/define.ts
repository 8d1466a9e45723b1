import { z } from 'zod';
import type { CallContext, Supervisor } from '../../operations';
import type { Tool, ToolResult } from '../tool';

interface Definition<Shape extends z.ZodRawShape> {
  name: string;
  title: string;
  description: string;
  input: Shape;
  /** Only for a tool that runs no code of the user's or the agent's. */
  readOnly: boolean;
  run(
    args: z.infer<z.ZodObject<Shape>>,
    image: Supervisor,
    context: CallContext,
  ): Promise<string | ToolResult>;
}

export type BuiltIn = (image: Supervisor) => Tool;

export function defineTool<Shape extends z.ZodRawShape>(definition: Definition<Shape>): BuiltIn {
  const { name, title, description, readOnly } = definition;
  return (image) => {
    const input = z.strictObject(definition.input);
    const inputSchema: Record<string, unknown> = z.toJSONSchema(input, { target: 'draft-7' });
    delete inputSchema.$schema;
    return {
      name,
      title,
      description,
      readOnly,
      inputSchema,
      origin: { kind: 'builtIn' },
      async run(args, context) {
        const result = await definition.run(input.parse(args), image, context);
        return typeof result === 'string' ? textResult(result) : result;
      },
    };
  };
}

export function textResult(text: string, isError = false): ToolResult {
  return { content: [{ type: 'text', text }], ...(isError && { isError }) };
}
