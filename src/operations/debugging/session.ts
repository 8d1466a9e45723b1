import { withLf } from '../../common/text';
import type {
  DebugTarget,
  DebugValue,
  DebugVariable,
  Failure,
  FrameAddress,
  FrameFacts,
  Outcome,
  Printed,
  RunAction,
  SessionAddress,
  StateFacts,
  WireBreakpoint,
  WireFrame,
  WireSite,
  WireState,
} from '../../image/protocol';
import type { Backend } from '../backend';
import { type CallContext, valueOf } from '../call';
import { type Located, located, type Range, toRange, withoutMark } from '../evaluation';
import { bareName } from '../names';

/** How long a session that nobody uses is kept, unless its starter asks for another time. */
export const IDLE_SECONDS = 15 * 60;
export const MAX_IDLE_SECONDS = 8 * 60 * 60;
export const MAX_BREAKPOINTS = 200;

/** A place in code. `source` has LF line ends, `line` counts from 1, and `range` is in UTF-16 offsets. */
export interface DebugSite {
  source: string;
  line: number;
  range: Range;
}

/** `range` is the expression that runs next or, below the top frame, the one that is running. */
export type DebugFrame = FrameFacts & DebugSite;

/** `frame` is where the session is: the innermost that is not Pharo's own, if the code failed or was paused. */
export type DebugState = StateFacts & { frame?: DebugFrame };

/** With neither `line` nor `offset`, the start of the method. Both are in its source with LF line ends. */
export interface Breakpoint {
  className: string;
  selector: string;
  line?: number;
  offset?: number;
  /** The breakpoint is refused unless the class itself has the method, with this source. */
  ifSource?: string;
}

/** A line of the debugged expression. */
export interface ExpressionBreakpoint {
  line: number;
}

/** Where a breakpoint will stop, or why it will not. */
export type PlacedBreakpoint =
  (DebugSite & { className: string; selector: string; problem?: undefined }) | { problem: Failure };

interface Timed {
  timeoutSeconds?: number;
}

/** Makes a session that has run nothing yet. Set breakpoints, then `continue`, or step to its first expression. */
export async function startDebugging(
  { image }: Backend,
  target: DebugTarget & { idleSeconds?: number },
  context: CallContext,
): Promise<Located<DebugState>> {
  const idleSeconds = Math.min(target.idleSeconds ?? IDLE_SECONDS, MAX_IDLE_SECONDS);
  const outcome = await image.request('debugStart', { ...tidy(target), idleSeconds }, context);
  return located('source' in target ? target.source : undefined, toState(outcome));
}

export async function debugState(
  { image }: Backend,
  { session }: SessionAddress,
  context: CallContext,
): Promise<Outcome<DebugState>> {
  return toState(await image.request('debugState', { session }, context));
}

/**
 * Answers at the next stop. At the time limit the session is paused; cancelling the call ends it.
 * `onOutput` gets Transcript output as it is written, and the outcome has only what it did not get.
 */
export async function runDebugged(
  { image }: Backend,
  request: FrameAddress & Timed & { action: RunAction; onOutput?: (text: string) => void },
  context: CallContext,
): Promise<Outcome<DebugState>> {
  const { session, frame, action, timeoutSeconds, onOutput } = request;
  const outcome = await image.request(
    'debugRun',
    { session, frame, action, streamsOutput: onOutput !== undefined },
    {
      ...context,
      seconds: timeoutSeconds,
      progress: onOutput ? ({ message = '' }) => onOutput(message) : context.progress,
    },
  );
  return toState(outcome);
}

/** Unwinds to the frame and begins it again, in the newest version of its method. */
export async function restartFrame(
  { image }: Backend,
  { session, frame, timeoutSeconds }: FrameAddress & Timed,
  context: CallContext,
): Promise<Outcome<DebugState>> {
  return toState(
    await image.request('debugRestart', { session, frame }, { ...context, seconds: timeoutSeconds }),
  );
}

/** Unwinds the frame, which answers the value that `source` has in it. */
export async function returnFromFrame(
  { image }: Backend,
  { session, frame, source, timeoutSeconds }: FrameAddress & Timed & { source: string },
  context: CallContext,
): Promise<Located<DebugState>> {
  const params = { session, frame, source: withoutMark(source) };
  const outcome = await image.request('debugReturn', params, { ...context, seconds: timeoutSeconds });
  return located(source, toState(outcome));
}

/** The call that was running the session answers too. */
export async function pauseDebugged(
  { image }: Backend,
  { session }: SessionAddress,
  context: CallContext,
): Promise<Outcome<DebugState>> {
  return toState(await image.request('debugPause', { session }, context));
}

/** Runs the pending `ensure:` blocks. */
export async function terminateDebugged(
  { image }: Backend,
  { session }: SessionAddress,
  context: CallContext,
): Promise<Outcome<DebugState>> {
  return toState(await image.request('debugTerminate', { session }, context));
}

export async function debugFrames(
  { image }: Backend,
  { session, start = 0, count = 50 }: SessionAddress & { start?: number; count?: number },
  context: CallContext,
): Promise<DebugFrame[]> {
  return valueOf(await image.request('debugFrames', { session, start, count }, context)).map(toFrame);
}

export async function debugVariables(
  { image }: Backend,
  { session, frame, timeoutSeconds }: FrameAddress & Timed,
  context: CallContext,
): Promise<DebugVariable[]> {
  return valueOf(
    await image.request('debugVariables', { session, frame }, { ...context, seconds: timeoutSeconds }),
  );
}

/** The code may assign to the frame's variables. If it fails or is stopped, the session stays as it is. */
export async function evaluateInFrame(
  { image }: Backend,
  request: FrameAddress & Timed & { source: string; maxCharacters?: number },
  context: CallContext,
): Promise<Located<Printed & DebugValue>> {
  const { session, frame, source, timeoutSeconds, maxCharacters = 50_000 } = request;
  const params = { session, frame, source: withoutMark(source), maxCharacters };
  return located(
    source,
    await image.request('debugEvaluate', params, { ...context, seconds: timeoutSeconds }),
  );
}

/** Replaces all of a session's breakpoints, even while it runs. Answers one item for each, in order. */
export async function setBreakpoints(
  { image }: Backend,
  { session, breakpoints }: SessionAddress & { breakpoints: (Breakpoint | ExpressionBreakpoint)[] },
  context: CallContext,
): Promise<PlacedBreakpoint[]> {
  if (breakpoints.length > MAX_BREAKPOINTS) {
    throw new Error(`A session can have at most ${MAX_BREAKPOINTS} breakpoints.`);
  }
  const checked = [];
  for (const each of breakpoints)
    checked.push('selector' in each ? await toWire(image, each, context) : each);
  const wire = checked.filter((each): each is WireBreakpoint => !('problem' in each));
  const placed = valueOf(await image.request('debugBreakpoints', { session, breakpoints: wire }, context));
  return checked
    .flatMap((each) => ('problem' in each ? [each] : placed.splice(0, 1)))
    .map((each) =>
      'problem' in each ? each : { className: each.className, selector: each.selector, ...toSite(each) },
    );
}

/** Blanks at the end are no difference: a Tonel file does not keep them. */
export const isSameSource = (a: string, b: string): boolean => a.trimEnd() === b.trimEnd();

async function toWire(
  image: Backend['image'],
  { line, offset, ifSource, ...names }: Breakpoint,
  context: CallContext,
): Promise<WireBreakpoint | { problem: Failure }> {
  const method = { className: bareName(names.className), selector: bareName(names.selector) };
  if (offset === undefined && ifSource === undefined) return { ...method, line };
  const { value, failure } = await image.request('methodSource', method, context);
  if (ifSource !== undefined) {
    const name = `${method.className}>>${method.selector}`;
    const refuse = (message: string) => ({ problem: { kind: 'refused', message } as const });
    if (value?.className !== method.className) return refuse(`The image has no method ${name}.`);
    if (!isSameSource(value.source, ifSource)) return refuse(`The image has another version of ${name}.`);
  }
  if (failure) return { problem: failure };
  if (offset === undefined) return { ...method, line };
  return { ...method, position: Array.from(value.source.slice(0, offset)).length + 1 };
}

function tidy(target: DebugTarget): DebugTarget {
  if ('source' in target) return { source: withoutMark(target.source) };
  if ('tool' in target) return target;
  return { className: bareName(target.className), selector: bareName(target.selector) };
}

function toSite({ source, line, position }: WireSite): DebugSite {
  const { start, end } = toRange(source, position);
  const shifted = (offset: number) => withLf(source.slice(0, offset)).length;
  return { source: withLf(source), line, range: { start: shifted(start), end: shifted(end) } };
}

function toFrame({ source, line, position, ...facts }: WireFrame): DebugFrame {
  return { ...facts, ...toSite({ source, line, position }) };
}

function toState(outcome: Outcome<WireState>): Outcome<DebugState> {
  if (outcome.failure) return outcome;
  const { frame, ...facts } = outcome.value;
  return { ...outcome, value: { ...facts, ...(frame && { frame: toFrame(frame) }) } };
}
