import { messageOf } from '../../../common/wording';
import {
  type Breakpoint,
  type CallContext,
  debugFrames,
  type DebugState,
  debugState,
  type DebugTarget,
  debugVariables,
  describeFailure,
  evaluateInFrame,
  fixMethod,
  type Located,
  pauseDebugged,
  restartFrame,
  returnFromFrame,
  type RunAction,
  runDebugged,
  setBreakpoints,
  startDebugging,
  terminateDebugged,
  type Backend,
} from '../../../operations';
import {
  describeBreakpoint,
  describeFrame,
  describeSource,
  describeStatus,
  describeVariable,
  summarizeVariables,
} from '../../format/debugging';
import { describeEvaluation, excerpt } from '../../format/evaluation';
import { clip, DEFAULT_BYTES, fit } from '../../format/limits';
import { textResult, type ToolResult } from '../../tool';

export const ACTIONS = [
  'start',
  'enter',
  'continue',
  'into',
  'over',
  'through',
  'out',
  'stack',
  'frame',
  'evaluate',
  'restart',
  'return',
  'fix',
  'breakpoints',
  'pause',
  'terminate',
] as const;

interface Arguments {
  action: (typeof ACTIONS)[number];
  expression?: string;
  test?: string;
  breakpoints?: string[];
  source?: string;
  className?: string;
  frame?: number;
  session?: number;
  timeoutSeconds?: number;
}

const STACK_PAGE = 20;
const CALLERS_SHOWN = 4;
/** Variables that were not asked for are not worth a long wait. */
const GLANCE_SECONDS = 2;

/** Reads `Point class>>#x:y: 3`. */
export function parsePlace(text: string): Breakpoint {
  const [, className, selector, line] =
    /^\s*([^>]+?)\s*>>\s*(\S+)(?:\s+(?:line\s+)?(\d{1,7}))?\s*$/.exec(clip(text, 1000)) ?? [];
  if (!className || !selector) {
    throw new Error(`Write a method as Class>>selector, not as ${JSON.stringify(clip(text, 200))}.`);
  }
  return { className, selector, ...(line && { line: Number(line) }) };
}

/** One call of the `debug` tool, which may take several requests and gathers what each has to say. */
export class DebugCall {
  private readonly lines: string[] = [];
  private readonly notes: string[] = [];
  private transcript = '';
  private isError = false;

  constructor(
    private readonly args: Arguments,
    private readonly backend: Backend,
    private readonly context: CallContext,
  ) {}

  async answer(): Promise<ToolResult> {
    await this.act().catch((error: unknown) => {
      this.lines.push(messageOf(error));
      this.isError = true;
    });
    const text = [
      fit(this.lines.join('\n'), DEFAULT_BYTES * 0.7, '[Cut.]'),
      fit(this.notes.join('\n'), DEFAULT_BYTES * 0.1 - 2, '[Notes cut.]'),
      this.transcript && fit(`Transcript:\n${this.transcript.trimEnd()}`, DEFAULT_BYTES * 0.2, '[Cut.]'),
    ];
    return textResult(text.filter(Boolean).join('\n'), this.isError);
  }

  private async act(): Promise<void> {
    const { args, backend, context } = this;
    const { action } = args;
    if (action === 'start' || action === 'enter') return this.start(action === 'start' ? 'continue' : 'into');
    if (action === 'breakpoints') this.need('breakpoints');
    await this.setBreakpoints();
    switch (action) {
      case 'breakpoints':
        return this.showPlace(await this.state());
      case 'stack':
        return this.showStack();
      case 'frame':
        return this.showFrame();
      case 'evaluate':
        return this.evaluate();
      case 'fix':
        return this.fix();
      case 'restart':
        return this.showStop(await restartFrame(backend, args, context));
      case 'return': {
        const source = this.need('expression');
        return this.showStop(await returnFromFrame(backend, { ...args, source }, context), source);
      }
      case 'pause':
        return this.showStop(await pauseDebugged(backend, args, context));
      case 'terminate':
        return this.showStop(await terminateDebugged(backend, args, context));
      default:
        return this.run(action);
    }
  }

  private async start(action: RunAction): Promise<void> {
    const { expression, test, breakpoints = [] } = this.args;
    if ((expression === undefined) === (test === undefined)) {
      throw new Error(`${this.args.action} needs either expression or test.`);
    }
    breakpoints.forEach(parsePlace);
    const target: DebugTarget = test === undefined ? { source: expression ?? '' } : parsePlace(test);
    this.args.session = this.take(
      await startDebugging(this.backend, target, this.context),
      expression,
    ).session;
    await this.setBreakpoints();
    await this.run(action);
  }

  private async run(action: RunAction): Promise<void> {
    await this.showStop(await runDebugged(this.backend, { ...this.args, action }, this.context));
  }

  /** Throws if one cannot be set, so that the code does not run past it. */
  private async setBreakpoints(): Promise<void> {
    const { session, breakpoints: asked } = this.args;
    if (!asked) return;
    const breakpoints = asked.map(parsePlace);
    const placed = await setBreakpoints(this.backend, { session, breakpoints }, this.context);
    this.lines.push(...placed.map((each, index) => describeBreakpoint(asked[index] ?? '', each)));
    if (placed.length === 0) this.lines.push('No breakpoints. An empty list clears any that were set.');
    if (placed.some((each) => each.problem)) throw new Error(describeStatus(await this.state()));
  }

  private async evaluate(): Promise<void> {
    const source = this.need('expression');
    const room = DEFAULT_BYTES * 0.6;
    const state = await this.state();
    const request = { ...this.args, source, maxCharacters: room };
    const evaluation = await evaluateInFrame(this.backend, request, this.context);
    this.lines.push(describeEvaluation(source, evaluation, room));
    this.isError = evaluation.failure !== undefined;
    if (state.frame) this.lines.push(`Session ${state.session} is at ${describeFrame(state.frame)}`);
  }

  private async fix(): Promise<void> {
    const source = this.need('source');
    const fixed = await fixMethod(this.backend, { ...this.args, source }, this.context);
    if (fixed.problems.length > 0) {
      const problems = fixed.problems.map((each) =>
        describeFailure(each, each.range && excerpt(source, each.range)),
      );
      throw new Error(['Nothing was compiled.', ...problems].join('\n'));
    }
    const changeSet = fixed.changeSet === undefined ? '' : ` Change set ${fixed.changeSet}.`;
    this.lines.push(`Compiled ${fixed.method}.${changeSet}`);
    if (fixed.restarted) return this.showStop(fixed.restarted);
    this.lines.push('It is not on the stack: restart a frame that calls it, or continue if it was missing.');
    this.showPlace(await this.state());
  }

  private async showStack(): Promise<void> {
    const state = await this.state();
    this.lines.push(describeStatus(state));
    if (state.status !== 'paused') return;
    const start = this.args.frame ?? 0;
    const frames = await debugFrames(this.backend, { ...this.args, start, count: STACK_PAGE }, this.context);
    this.lines.push(...frames.map(describeFrame));
    const next = start + STACK_PAGE;
    if (next < (state.depth ?? 0)) this.lines.push(`[For more, pass frame ${next}.]`);
  }

  private async showFrame(): Promise<void> {
    const { args, backend, context } = this;
    const state = await this.state();
    const variables = await debugVariables(backend, args, context);
    const start = args.frame ?? state.frame?.index;
    const frames = await debugFrames(backend, { ...args, start, count: 1 }, context);
    this.lines.push(
      describeStatus(state),
      ...frames.map(
        (frame) => `${describeFrame(frame)}\n${fit(describeSource(frame), 3000, '[Source cut.]')}`,
      ),
      ...variables.map(describeVariable),
    );
  }

  private showPlace(state: DebugState): void {
    this.lines.push(describeStatus(state), ...(state.frame ? [describeFrame(state.frame)] : []));
  }

  /** After a step the callers are known already. */
  private async showStop(outcome: Located<DebugState>, source?: string): Promise<void> {
    const { backend, context } = this;
    const state = this.take(outcome, source);
    const { session, frame, reason } = state;
    this.showPlace(state);
    if (!frame) return;
    const variables = await debugVariables(
      backend,
      { session, timeoutSeconds: GLANCE_SECONDS },
      context,
    ).then(summarizeVariables, () => '(its variables could not be printed)');
    if (variables) this.lines.push(`   ${variables}`);
    if (reason === 'step' || reason === 'restart') return;
    const callers = await debugFrames(
      backend,
      { session, start: frame.index + 1, count: CALLERS_SHOWN },
      context,
    );
    this.lines.push(...callers.map(describeFrame));
  }

  private async state(): Promise<DebugState> {
    return this.take<DebugState>(await debugState(this.backend, this.args, this.context));
  }

  private take<Value>(outcome: Located<Value>, source = ''): Value {
    const { failure, range, transcript = '', notices = [], changeSet } = outcome;
    this.transcript += transcript;
    this.notes.push(...notices.map((notice) => `Note: ${notice}`));
    if (changeSet) this.notes.push(`Change set ${changeSet.id}.`);
    if (failure) throw new Error(describeFailure(failure, range && excerpt(source, range)));
    return outcome.value;
  }

  private need<Name extends 'expression' | 'source' | 'breakpoints'>(
    name: Name,
  ): NonNullable<Arguments[Name]> {
    const value = this.args[name];
    if (value === undefined) throw new Error(`${this.args.action} needs ${name}.`);
    return value;
  }
}
