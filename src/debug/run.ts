import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../common/wording';
import {
  type CallContext,
  type DebugState,
  debugState,
  type DebugTarget,
  describeFailure,
  MAX_IDLE_SECONDS,
  MAX_SECONDS,
  type Outcome,
  pauseDebugged,
  restartFrame,
  type RunAction,
  runDebugged,
  startDebugging,
  terminateDebugged,
  valueOf,
  type Backend,
} from '../operations';

export interface RunListener {
  output(text: string, category: 'stdout' | 'stderr' | 'console'): void;
  stopped(state: DebugState): void;
  ended(hasFailed: boolean): void;
}

const context: CallContext = { who: 'Debugger' };

/** One debug session of the image, from its start to its end. Every move ends in `stopped` or `ended`. */
export class Run {
  private moving?: Promise<void>;
  private isEnding = false;
  private isOver = false;
  private readonly watch;

  private constructor(
    private readonly backend: Backend,
    public state: DebugState,
    private readonly listener: RunListener,
  ) {
    this.watch = backend.image.onDidChangeState(({ kind }) => {
      if (kind !== 'connected' && kind !== 'unresponsive') this.fail('The image has gone away.');
    });
  }

  static async start(backend: Backend, target: DebugTarget, listener: RunListener): Promise<Run> {
    const outcome = await startDebugging(backend, { ...target, idleSeconds: MAX_IDLE_SECONDS }, context);
    const run = new Run(backend, valueOf<DebugState>(outcome), listener);
    run.tell(outcome);
    return run;
  }

  get isPaused(): boolean {
    return !this.moving && !this.isOver;
  }

  /** What an operation needs. In another run of the image, the session's number may be someone else's. */
  whileAlive(): { backend: Backend; session: number; context: CallContext } {
    if (this.isOver) throw new Error('The debug session has ended.');
    return { backend: this.backend, session: this.state.session, context };
  }

  /** A person can pause, so the time limit is the longest that there is. */
  go(action: RunAction, prepare: () => Promise<void>): Promise<void> {
    const onOutput = (text: string) => this.listener.output(text, 'stdout');
    return this.move(async (session) => {
      await prepare();
      return runDebugged(this.backend, { session, action, timeoutSeconds: MAX_SECONDS, onOutput }, context);
    });
  }

  restart(frame: number): Promise<void> {
    return this.move((session) => restartFrame(this.backend, { session, frame }, context));
  }

  /** A pause may reach the image before the move that it is meant for. */
  async pause(): Promise<void> {
    for (const { moving } = this; moving && this.moving === moving && !this.isOver;) {
      await pauseDebugged(this.backend, this.state, context);
      await Promise.race([moving, sleep(100)]);
    }
  }

  /** Ends the process, which runs its `ensure:` blocks. */
  async terminate(): Promise<void> {
    if (this.isOver || this.isEnding) return;
    this.isEnding = true;
    try {
      this.tell(await terminateDebugged(this.backend, this.state, context));
      await this.moving;
    } finally {
      this.end(false);
    }
  }

  /** Passes on what a request wrote to the Transcript, and its notices. */
  tell({ transcript, notices = [] }: Outcome<unknown>): void {
    if (transcript) this.listener.output(transcript, 'stdout');
    for (const notice of notices) this.listener.output(notice, 'console');
  }

  private move(request: (session: number) => Promise<Outcome<DebugState>>): Promise<void> {
    const { session } = this.whileAlive();
    if (this.moving) throw new Error('The code is running. Pause it first.');
    return (this.moving = this.stateAfter(request(session)).then(
      (state) => {
        this.moving = undefined;
        if (!this.isEnding && !this.isOver) this.arriveAt(state);
      },
      (error: unknown) => {
        if (!this.isEnding) this.fail(messageOf(error));
      },
    ));
  }

  /** A move that is refused leaves the session where it was. */
  private async stateAfter(request: Promise<Outcome<DebugState>>): Promise<DebugState> {
    const outcome = await request;
    this.tell(outcome);
    if (!outcome.failure) return outcome.value;
    if (this.isEnding) return this.state;
    const { backend, session } = this.whileAlive();
    const state = valueOf(await debugState(backend, { session }, context));
    this.listener.output(describeFailure(outcome.failure), 'stderr');
    return state;
  }

  private arriveAt(state: DebugState): void {
    this.state = state;
    if (state.status !== 'ended') return this.listener.stopped(state);
    if (!state.result) return this.fail(`The session has ended: ${state.message ?? 'it was terminated'}`);
    this.listener.output(`Result: ${state.result.text}`, 'console');
    this.end(false);
  }

  private fail(message: string): void {
    if (!this.isOver) this.listener.output(message, 'stderr');
    this.end(true);
  }

  private end(hasFailed: boolean): void {
    if (this.isOver) return;
    this.isOver = true;
    this.watch.dispose();
    this.listener.ended(hasFailed);
  }
}
