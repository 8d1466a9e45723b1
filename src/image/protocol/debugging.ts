import type { Printed } from './evaluation';
import type { Failure } from './wire';

/** Without a number, the newest session. */
export interface SessionAddress {
  session?: number;
}

/** Frames count from 0, the innermost. Without a number, the frame that the session's state shows. */
export interface FrameAddress extends SessionAddress {
  frame?: number;
}

/** `through` is `over`, but also stops in the blocks of the frame's method. */
export type RunAction = 'continue' | 'into' | 'over' | 'through' | 'out';

export interface DebugValue {
  name: string;
  className: string;
  text: string;
  /** For `inspect`. */
  handle?: number;
  hasChildren?: boolean;
}

export interface DebugVariable extends DebugValue {
  scope: 'self' | 'local' | 'workspace' | 'instance';
}

export interface WireSite {
  /** The whole method or expression, with the line ends that it has in the image. */
  source: string;
  /** From 1. For a message, the line of its selector. */
  line: number;
  position: { start: number; stop: number };
}

export interface FrameFacts {
  index: number;
  /** Absent, like `selector` and `receiverClass`, in the debugged expression itself. */
  className?: string;
  selector?: string;
  receiverClass?: string;
  isBlock: boolean;
  /** Whether the method is one of Pharo's kernel or collections. */
  isSystem: boolean;
  /** Whether the method was recompiled after this frame began. Restarting it takes the new one. */
  isStale?: boolean;
}

export interface StateFacts {
  session: number;
  status: 'running' | 'paused' | 'ended';
  /** `ready` is before the first instruction. A session that ended with `exception` has unwound. */
  reason?:
    | 'ready'
    | 'step'
    | 'breakpoint'
    | 'halt'
    | 'exception'
    | 'pause'
    | 'limit'
    | 'restart'
    | 'finished'
    | 'terminated';
  /** The exception, or a clause that says which limit was passed or why the session ended. */
  message?: string;
  suggestions?: string[];
  /** The number of frames. */
  depth?: number;
  /** The expression's value. For a test, `#passed`, `#unexpectedPass` or `#skipped`. */
  result?: DebugValue;
}

export type WireFrame = FrameFacts & WireSite;
export type WireState = StateFacts & { frame?: WireFrame };

/** Without a method, it is in the debugged expression. */
export interface WireBreakpoint {
  className?: string;
  selector?: string;
  line?: number;
  position?: number;
}

/** An expression, a test, or a call of a tool that the image defines. */
export type DebugTarget =
  { source: string } | { className: string; selector: string } | { tool: string; arguments: object };

export interface DebuggingRequests {
  debugStart: { params: DebugTarget & { idleSeconds: number }; value: WireState };
  debugState: { params: SessionAddress; value: WireState };
  /** With `streamsOutput`, Transcript output comes as the messages of `progress`, as it is written. */
  debugRun: { params: FrameAddress & { action: RunAction; streamsOutput: boolean }; value: WireState };
  debugRestart: { params: FrameAddress; value: WireState };
  debugReturn: { params: FrameAddress & { source: string }; value: WireState };
  debugPause: { params: SessionAddress; value: WireState };
  debugTerminate: { params: SessionAddress; value: WireState };
  debugFrames: { params: SessionAddress & { start: number; count: number }; value: WireFrame[] };
  debugVariables: { params: FrameAddress; value: DebugVariable[] };
  debugEvaluate: {
    params: FrameAddress & { source: string; maxCharacters: number };
    value: Printed & DebugValue;
  };
  debugBreakpoints: {
    params: SessionAddress & { breakpoints: WireBreakpoint[] };
    value: ((WireSite & { className: string; selector: string }) | { problem: Failure })[];
  };
}
