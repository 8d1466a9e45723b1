import * as z from 'zod';
import type { DebugTarget } from '../operations';

export const DEBUG_TYPE = 'pharo-mcp';

const schema = z.object({
  expression: z.string().optional(),
  className: z.string().optional(),
  selector: z.string().optional(),
  tool: z.string().optional(),
  arguments: z.record(z.string(), z.unknown()).optional(),
  stopOnEntry: z.boolean().optional(),
  noDebug: z.boolean().optional(),
  /** The document that the expression is from, and where it starts there, from 0. */
  origin: z.object({ path: z.string(), line: z.number(), character: z.number() }).optional(),
});

/** What a debug configuration says. */
export type Launch = z.infer<typeof schema>;

export function readLaunch(configuration: unknown): Launch {
  const { data, error } = schema.safeParse(configuration);
  if (data) return data;
  const faults = error.issues.map(({ path, message }) => [...path, message].join(': '));
  throw new Error(`The debug configuration is not valid. ${faults.join('. ')}.`);
}

export function targetOf({
  expression,
  className,
  selector,
  tool,
  arguments: args = {},
}: Launch): DebugTarget {
  if ([expression, className ?? selector, tool].filter((each) => each !== undefined).length === 1) {
    if (expression?.trim()) return { source: expression };
    if (className && selector) return { className, selector };
    if (tool) return { tool, arguments: args };
  }
  throw new Error('Say what to debug: one of "expression", "className" with "selector", or "tool".');
}
