import {
  BreakpointEvent,
  ContinuedEvent,
  DebugSession,
  Event,
  ExitedEvent,
  Handles,
  InitializedEvent,
  OutputEvent,
  Response,
  TerminatedEvent,
} from '@vscode/debugadapter';
import type { DebugProtocol as Dap } from '@vscode/debugprotocol';
import { withLf } from '../common/text';
import { messageOf } from '../common/wording';
import {
  debugFrames,
  type DebugState,
  describeFailure,
  evaluateInFrame,
  type RunAction,
  setBreakpoints,
  type Backend,
} from '../operations';
import { Breakpoints, type Verdict } from './breakpoints';
import type { OpenText } from './documents';
import { fixAndContinue } from './fix';
import { type Launch, readLaunch, targetOf } from './launch';
import { Run } from './run';
import { type Shown, Sources } from './sources';
import { describeException, describeStop, frameName, THREAD } from './stops';
import { TEST_ENDED, testEndingOf } from './test-ending';
import { Variables } from './variables';

const MAX_FRAMES = 1000;
const NAME = /^[\p{L}_][\p{L}\p{N}_]*$/u;

interface Parts {
  launch: Launch;
  run: Run;
  sources: Sources;
  breakpoints: Breakpoints;
  variables: Variables;
}

/**
 * Speaks the Debug Adapter Protocol for one session. It has three requests of its own: `stepThrough`;
 * `expressionRange`, for a `frameId`; and `documentSaved`, which fixes and continues for a `path`.
 */
export class PharoDebugAdapter extends DebugSession {
  private launched?: Promise<Parts>;
  private readonly frames = new Handles<{ index: number; shown: Shown }>();
  private isAtLineStart = true;

  constructor(
    private readonly backend: Backend,
    private readonly openText: OpenText = () => undefined,
  ) {
    super(false, true);
  }

  /** Each answers the body of its response. */
  private readonly handlers: Record<string, (parts: Parts, args: never) => unknown> = {
    launch: () => this.sendEvent(new InitializedEvent()),
    configurationDone: (parts) => this.go(parts, parts.launch.stopOnEntry ? 'into' : 'continue'),
    threads: () => ({ threads: [{ id: THREAD, name: 'Process' }] }),
    continue: (parts) => this.go(parts, 'continue'),
    next: (parts) => this.go(parts, 'over'),
    stepIn: (parts) => this.go(parts, 'into'),
    stepOut: (parts) => this.go(parts, 'out'),
    stepThrough: (parts) => {
      this.go(parts, 'through');
      this.sendEvent(new ContinuedEvent(THREAD));
    },
    pause: ({ run }) => void run.pause().catch(this.complain),
    restartFrame: ({ run }, { frameId }: Dap.RestartFrameArguments) =>
      void run.restart(this.frame(frameId).index),
    setBreakpoints: (parts, args: Dap.SetBreakpointsArguments) => this.setBreakpoints(parts, args),
    stackTrace: (parts, args: Dap.StackTraceArguments) => this.stackTrace(parts, args),
    source: ({ sources }, args: Dap.SourceArguments) => ({ content: sources.content(args.sourceReference) }),
    scopes: ({ variables }, { frameId }: Dap.ScopesArguments) => {
      const variablesReference = variables.ofFrame(this.frame(frameId).index);
      return {
        scopes: [{ name: 'In scope', presentationHint: 'locals', variablesReference, expensive: false }],
      };
    },
    variables: async ({ variables }, { variablesReference }: Dap.VariablesArguments) => ({
      variables: await variables.childrenOf(variablesReference),
    }),
    evaluate: (parts, args: Dap.EvaluateArguments) => this.evaluate(parts, args),
    exceptionInfo: ({ run }) => describeException(run.state),
    expressionRange: (_, { frameId }: { frameId: number }) => this.frame(frameId).shown,
    documentSaved: async ({ run, sources, breakpoints }, { path }: { path: string }) => {
      await fixAndContinue(run, sources, path, (text) => {
        this.output(text, 'console');
        // The client asked for no move, and would go on showing the reason of the last stop.
        this.sendEvent(new ContinuedEvent(THREAD));
      }).catch(this.complain);
      await breakpoints.renew(path);
    },
  };

  /** A client that goes without a word leaves no process behind. */
  override dispose(): void {
    this.terminate().catch(() => {});
  }

  protected override initializeRequest(response: Dap.InitializeResponse): void {
    response.body = {
      supportsConfigurationDoneRequest: true,
      supportsDelayedStackTraceLoading: true,
      supportsEvaluateForHovers: true,
      supportsExceptionInfoRequest: true,
      supportsRestartFrame: true,
    };
    this.sendResponse(response);
  }

  protected override dispatchRequest(request: Dap.Request): void {
    const { command } = request;
    if (command === 'launch') this.launched ??= this.launch(request.arguments);
    const handler = Object.hasOwn(this.handlers, command) ? this.handlers[command] : undefined;
    if (!handler && command !== 'disconnect') return super.dispatchRequest(request);
    const answer = async () => {
      if (!handler) return this.terminate();
      if (!this.launched) throw new Error('Nothing has been launched.');
      return handler(await this.launched, (request.arguments ?? {}) as never);
    };
    answer().then(
      (body) => this.sendResponse(Object.assign(new Response(request), { body })),
      (error: unknown) => this.sendResponse(new Response(request, messageOf(error))),
    );
  }

  private async launch(configuration: unknown): Promise<Parts> {
    const launch = readLaunch(configuration);
    let isFirstStop = true;
    const run: Run = await Run.start(this.backend, targetOf(launch), {
      output: (text, category) => this.output(text, category),
      stopped: (state) => {
        // VS Code sometimes leaves out its own box for an exception, in an editor that it opens for the stop.
        if (state.reason === 'exception' && state.message) this.output(state.message, 'stderr');
        this.sendEvent(new Event('stopped', describeStop(state, isFirstStop)));
        isFirstStop = false;
      },
      ended: (hasFailed) => {
        const ending = launch.selector && testEndingOf(run.state);
        if (ending) this.sendEvent(new Event(TEST_ENDED, ending));
        this.sendEvent(new ExitedEvent(hasFailed ? 1 : 0));
        this.sendEvent(new TerminatedEvent());
      },
    });
    const sources = new Sources(this.backend.code, this.openText, launch);
    const breakpoints = new Breakpoints(
      sources,
      (targets) => {
        const { backend, session, context } = run.whileAlive();
        return setBreakpoints(backend, { session, breakpoints: targets }, context);
      },
      (verdict) => this.sendEvent(new BreakpointEvent('changed', this.toBreakpoint(verdict))),
    );
    return { launch, run, sources, breakpoints, variables: new Variables(run) };
  }

  private async terminate(): Promise<void> {
    const parts = await this.launched?.catch(() => undefined);
    await parts?.run.terminate();
  }

  /** The image's code may have changed while the session was paused, so breakpoints are checked first. */
  private go({ run, breakpoints }: Parts, action: RunAction): void {
    void run.go(action, () => breakpoints.renew());
  }

  private async setBreakpoints({ breakpoints, launch }: Parts, args: Dap.SetBreakpointsArguments) {
    const wishes = (launch.noDebug ? [] : (args.breakpoints ?? [])).map(({ line, column }) => ({
      line: this.convertClientLineToDebugger(line),
      character: column === undefined ? undefined : this.convertClientColumnToDebugger(column),
    }));
    const verdicts = await breakpoints.set(args.source.path ?? '', wishes);
    return { breakpoints: verdicts.map((verdict) => this.toBreakpoint(verdict)) };
  }

  private toBreakpoint(verdict: Verdict): Dap.Breakpoint {
    if ('problem' in verdict) return { id: verdict.id, verified: false, message: verdict.problem };
    const { id, position, isInline } = verdict;
    const column = isInline ? this.convertDebuggerColumnToClient(position.character) : undefined;
    return { id, verified: true, line: this.convertDebuggerLineToClient(position.line), column };
  }

  private async stackTrace({ run, sources }: Parts, { startFrame: start, levels }: Dap.StackTraceArguments) {
    const { backend, session, context } = run.whileAlive();
    const count = Math.min(levels || MAX_FRAMES, MAX_FRAMES);
    const { depth, frame: focus }: DebugState = run.state;
    const stackFrames: Dap.StackFrame[] = [];
    for (const frame of await debugFrames(backend, { session, start, count }, context)) {
      const shown = await sources.show(frame);
      const { source, position, range } = shown;
      // The client opens the first frame that is not played down.
      const isPlayedDown = frame.index < (focus?.index ?? 0);
      stackFrames.push({
        id: this.frames.create({ index: frame.index, shown }),
        name: frameName(frame),
        source: isPlayedDown ? { ...source, presentationHint: 'deemphasize', origin: 'in Pharo' } : source,
        presentationHint: frame.isSystem && frame.className && frame.index > 0 ? 'subtle' : 'normal',
        line: this.convertDebuggerLineToClient(position.line),
        column: this.convertDebuggerColumnToClient(position.character),
        endLine: this.convertDebuggerLineToClient(range.end.line),
        endColumn: this.convertDebuggerColumnToClient(range.end.character),
      });
    }
    return { stackFrames, totalFrames: depth };
  }

  private async evaluate({ run, variables }: Parts, args: Dap.EvaluateArguments) {
    if (args.context === 'hover' && !NAME.test(args.expression)) {
      throw new Error('A hover shows only variables, so that it changes nothing.');
    }
    const { backend, session, context } = run.whileAlive();
    const frame = args.frameId === undefined ? undefined : this.frame(args.frameId).index;
    const outcome = await evaluateInFrame(backend, { session, frame, source: args.expression }, context);
    const { failure, value } = outcome;
    run.tell(outcome);
    if (failure) throw new Error(args.context === 'repl' ? describeFailure(failure) : failure.message);
    const { type, variablesReference } = variables.describe(value);
    return { result: value.text + (value.cut ? '…' : ''), type, variablesReference };
  }

  private frame(id: number): { index: number; shown: Shown } {
    const frame = this.frames.get(id);
    if (!frame) throw new Error(`There is no frame with the id ${id}.`);
    return frame;
  }

  /** The Transcript comes in pieces. Anything else gets lines of its own. */
  private output(text: string, category: string): void {
    const lines = withLf(text);
    const output = category === 'stdout' ? lines : `${this.isAtLineStart ? '' : '\n'}${lines}\n`;
    this.isAtLineStart = output.endsWith('\n');
    this.sendEvent(new OutputEvent(output, category));
  }

  private readonly complain = (error: unknown): void => this.output(messageOf(error), 'stderr');
}
