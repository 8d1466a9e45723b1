import type { FrameAddress, Outcome } from '../../image/protocol';
import { parseMethod } from '../../language';
import type { Backend } from '../backend';
import type { CallContext } from '../call';
import { compileMethods, type MethodProblem } from '../editing';
import { bareName } from '../names';
import { type DebugFrame, debugFrames, type DebugState, restartFrame } from './session';

const FRAMES_SEARCHED = 200;

export interface Fix {
  /** Such as `Point>>x`. */
  method: string;
  /** If there are any, nothing was compiled. */
  problems: MethodProblem[];
  changeSet?: number;
  /** Absent if the method is not on the stack. */
  restarted?: Outcome<DebugState>;
}

/** Compiles a method, and restarts the innermost frame that runs it, from `frame` on. */
export async function fixMethod(
  backend: Backend,
  request: FrameAddress & { source: string; className?: string },
  context: CallContext,
): Promise<Fix> {
  const { session, source } = request;
  const { selector } = parseMethod(source).method;
  const named = request.className === undefined ? undefined : bareName(request.className);
  const frames = await debugFrames(
    backend,
    { session, start: request.frame, count: FRAMES_SEARCHED },
    context,
  );
  const runsIt = (frame: DebugFrame) =>
    frame.selector === selector && (named === undefined || frame.className === named);
  const frame = frames.find(runsIt);
  const className = named ?? frame?.className;
  if (className === undefined) {
    throw new Error(
      `No frame runs a method ${selector || 'like this'}, so say which class it is for with className.`,
    );
  }
  const { problems, changeSet } = await compileMethods(backend, [{ className, source }], context);
  const fix = { method: `${className}>>${selector}`, problems, changeSet };
  if (problems.length > 0 || !frame) return fix;
  return { ...fix, restarted: await restartFrame(backend, { session, frame: frame.index }, context) };
}
