import type { Outcome } from '../image/protocol';
import { parseMethod } from '../language';
import type { CallContext } from './context';
import { type DebugFrame, debugFrames, type DebugState, type FrameAddress, restartFrame } from './debugging';
import { compileMethods, type MethodProblem } from './editing';
import { bareName, type Workbench } from './workbench';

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
  workbench: Workbench,
  request: FrameAddress & { source: string; className?: string },
  context: CallContext,
): Promise<Fix> {
  const { session, source } = request;
  const { selector } = parseMethod(source).method;
  const named = request.className === undefined ? undefined : bareName(request.className);
  const frames = await debugFrames(
    workbench,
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
  const { problems, changeSet } = await compileMethods(workbench, [{ className, source }], context);
  const fix = { method: `${className}>>${selector}`, problems, changeSet };
  if (problems.length > 0 || !frame) return fix;
  return { ...fix, restarted: await restartFrame(workbench, { session, frame: frame.index }, context) };
}
