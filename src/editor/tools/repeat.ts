import * as z from 'zod';
import type { Launch } from '../../debug/launch';
import type { TestSelection } from '../../operations';
import type { CallRecord } from '../../tools/call-log';
import type { ToolRegistry } from '../../tools/registry';
import { resultText } from './presentation';

const EVALUATING = ['evaluate', 'inspect', 'profile', 'screenshot'];

const name = z.string().trim().optional();
const anyArguments = z.record(z.string(), z.unknown());
/** With a handle, `self` in the expression is an object that the debugger would not have. */
const evaluation = z.object({ expression: z.string().regex(/\S/), handle: z.undefined().optional() });
const selection = z.object({ package: name, className: name, selector: name });

/** How the debugger can run a call again, if it can. Of several tests, one has still to be chosen. */
export function repeatOf(
  tools: Pick<ToolRegistry, 'entries'>,
  tool: string,
  args: unknown,
): Launch | { tests: TestSelection } | undefined {
  const kind = tools.entries().find((entry) => entry.tool.name === tool)?.tool.origin.kind;
  if (kind === 'image') {
    const { data } = anyArguments.safeParse(args);
    return data && { tool, arguments: data };
  }
  if (kind !== 'builtIn') return undefined;
  if (EVALUATING.includes(tool)) {
    const { data } = evaluation.safeParse(args);
    return data && { expression: data.expression };
  }
  const tests = tool === 'run-tests' ? selection.safeParse(args).data : undefined;
  if (!tests || !Object.values(tests).some(Boolean)) return undefined;
  const { className, selector } = tests;
  return className && selector ? { className, selector } : { tests };
}

/** A test run in which tests fail is no error for the agent, but it is a failure to look into. */
export function hasFailed({ tool, result }: CallRecord): boolean {
  if (!result) return false;
  return (
    result.isError === true || (tool === 'run-tests' && /^(FAILED|ERROR) \S+>>/m.test(resultText(result)))
  );
}

/** What a new tool would repeat of a call. The built-in tools that take no Smalltalk do not run in the image. */
export function seedOf(
  tools: Pick<ToolRegistry, 'entries'>,
  call: Pick<CallRecord, 'tool' | 'arguments'>,
): { expression: string } | { tool: string; arguments: Record<string, unknown> } | undefined {
  const repeat = repeatOf(tools, call.tool, call.arguments);
  if (!repeat || 'tests' in repeat) return undefined;
  const { tool, expression } = repeat;
  if (tool !== undefined) return { tool, arguments: repeat.arguments ?? {} };
  // A new tool answers text, which is not what a screenshot was wanted for.
  return expression !== undefined && call.tool !== 'screenshot' ? { expression } : undefined;
}
