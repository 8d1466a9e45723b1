import * as z from 'zod';
import { MAX_BREAKPOINTS, MAX_SECONDS } from '../../../operations';
import { defineTool } from '../../define';
import { ACTIONS, DebugCall } from './call';

const index = z.number().int().min(0).max(1_000_000).optional();

export const debuggingTools = [
  defineTool({
    name: 'debug',
    title: 'Debug',
    description:
      'Step debugger. `start` runs an expression or a test until it fails, halts or hits a breakpoint, and keeps it suspended; `enter` stops at its first step. `through` steps into blocks. `frame` shows source and variables. `fix` compiles method source and restarts its frame. `return` makes a frame answer the expression.',
    input: {
      action: z.enum(ACTIONS),
      expression: z.string().optional(),
      test: z.string().optional().describe('`FooTest>>testBar`'),
      breakpoints: z
        .array(z.string())
        .max(MAX_BREAKPOINTS)
        .optional()
        .describe('Replaces all. `Foo>>bar`, or `Foo>>bar 3` for a line'),
      source: z.string().optional(),
      className: z.string().optional().describe('To fix a method not on the stack'),
      frame: index,
      session: index.describe('Default: newest'),
      timeoutSeconds: z.number().min(0.1).max(MAX_SECONDS).optional(),
    },
    readOnly: false,
    run({ session, ...args }, backend, context, blanks) {
      const breakpoints = blanks.includes('breakpoints') ? [] : args.breakpoints;
      // Sessions are numbered from 1, so 0 is a blank.
      return new DebugCall(
        { ...args, breakpoints, session: session || undefined },
        backend,
        context,
      ).answer();
    },
  }),
];
