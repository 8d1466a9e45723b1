import * as z from 'zod';
import { once } from '../common/once';
import type { Backend } from '../operations';
import { isBlank } from './arguments';
import { withNotices } from './notices';
import { type FileWarning, withProjectNotes } from './project-notes';
import { textResult, type Tool, type ToolContext, type ToolResult } from './tool';
import { offeredSchema } from './validation';

type Arguments<Shape extends z.ZodRawShape> = z.infer<z.ZodObject<Shape>>;

interface Definition<Shape extends z.ZodRawShape> {
  name: string;
  title: string;
  description: string;
  /** Gives the JSON Schema and the types. The registry checks a call against that schema, so zod parses nothing. */
  input: Shape;
  /** Only for a tool that runs no code of the user's or the agent's. */
  readOnly: boolean;
  isForMainImage?: true;
  /** By default, as `readOnly` suggests. */
  fileWarning?: FileWarning;
  /** Optional arguments that are blank are not in `args`. A tool to which that matters finds them in `blanks`. */
  run(
    args: Arguments<Shape>,
    backend: Backend,
    context: ToolContext,
    blanks: (keyof Shape)[],
  ): Promise<string | ToolResult>;
}

/** Declares a built-in tool. It belongs to no image: each call finds its own. */
export function defineTool<Shape extends z.ZodRawShape>(definition: Definition<Shape>): Tool {
  const { name, title, description, readOnly, fileWarning = readOnly ? 'reads' : 'runs' } = definition;
  const inputSchema = once(() =>
    offeredSchema(z.toJSONSchema(z.strictObject(definition.input), { target: 'draft-7' })),
  );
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
    isForMainImage: definition.isForMainImage,
    run(given, context) {
      const backend = context.images.find(context.image);
      const required = (inputSchema().required ?? []) as string[];
      const blanks = Object.keys(given).filter((key) => isBlank(given[key]) && !required.includes(key));
      const args = Object.fromEntries(Object.entries(given).filter(([key]) => !blanks.includes(key)));
      return withNotices(backend, context, () =>
        withProjectNotes(backend, fileWarning, context, async () => {
          const result = await definition.run(
            args as Arguments<Shape>,
            backend,
            titled(context, title),
            blanks,
          );
          return typeof result === 'string' ? textResult(result) : result;
        }),
      );
    },
  };
}

/** VS Code shows a call's last progress in place of its title, even once it is over. */
function titled(context: ToolContext, title: string): ToolContext {
  const { progress } = context;
  if (!progress) return context;
  return {
    ...context,
    progress: (report) =>
      progress({ ...report, message: report.message ? `${title}: ${report.message}` : title }),
  };
}
