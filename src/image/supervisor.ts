import { setTimeout as sleep } from 'node:timers/promises';
import { Emitter } from 'vscode-jsonrpc';
import { messageOf } from '../common/wording';
import type { RequestOptions } from './connection';
import { runningImages } from './descriptors';
import { attachLineFor, defaultHome, prepareHome } from './home';
import type { LaunchTarget } from './launch';
import { resolveLimits } from './limits';
import { Notices, type RecoveryNotice } from './notices';
import type {
  Change,
  Descriptor,
  ImageInfo,
  ImageTools,
  Limits,
  Outcome,
  Requests,
  TranscriptBatch,
} from './protocol';
import {
  BY_ANOTHER,
  countUnsavedChanges,
  type LostRun,
  recoverAfterCrash,
  type Recovery,
  withRecoveryLock,
} from './recovery';
import { readSavedTools } from './saved-tools';
import { Session, type SessionOptions } from './session';
import { attachOnReturn, unlessAborted, waitForImages } from './waiting';

export type { LaunchTarget };

const NO_TOOLS: ImageTools = { tools: [], removed: [], problems: [] };

/** `owned` is true of a headless image that we launched. */
export type ImageState =
  | { kind: 'disconnected' }
  | { kind: 'starting'; imagePath: string }
  | { kind: 'failed'; imagePath: string; reason: string }
  | { kind: 'connected' | 'unresponsive'; info: ImageInfo; owned: boolean }
  | { kind: 'lost'; imagePath: string; owned: boolean; reason: string };

export interface SupervisorOptions {
  smalltalkDir: string;
  home?: string;
  /** What a call is told when there is no image. */
  howToConnect: string;
  limits?: () => Partial<Limits>;
  /** How long an image may take to start. */
  startSeconds?: number;
  log?: (line: string) => void;
}

export type CallOptions = Omit<RequestOptions, 'limits'> & { seconds?: number };

/** Stands around each request once there is an image for it. Linked projects are kept in step this way. */
export type RequestWrapper = <Name extends keyof Requests>(
  name: Name,
  options: CallOptions,
  send: () => Promise<Outcome<Requests[Name]['value']>>,
  params: Requests[Name]['params'],
) => Promise<Outcome<Requests[Name]['value']>>;

/** Keeps one image connected: launches or attaches, and brings it back when it goes away. */
export class Supervisor {
  private readonly sessionOptions: SessionOptions;
  private readonly stateChanged = new Emitter<ImageState>();
  private readonly toolsChanged = new Emitter<ImageTools>();
  private readonly codeChanged = new Emitter<Change>();
  private readonly transcriptWritten = new Emitter<TranscriptBatch>();
  private readonly journalsChanged = new Emitter<void>();
  private session?: Session;
  /** How to start the image again, if it was launched headless. */
  private target?: LaunchTarget;
  /** The start or disconnection under way. Each waits for the one before. It never rejects. */
  private transition: Promise<void> = Promise.resolve();
  /** Aborted when the person chooses another image, or none. */
  private choice = new AbortController();
  private isWaitingForPaste = false;
  /** The last run of a headless image that a client launched, while its code changes are still to be brought back. */
  private crashed?: LostRun;

  state: ImageState = { kind: 'disconnected' };
  tools = NO_TOOLS;
  /** The VM that we launched the present image with. */
  vm?: string;
  readonly onDidChangeState = this.stateChanged.event;
  readonly onDidChangeTools = this.toolsChanged.event;
  /** Fires once the code index has read this run of the image. */
  readonly onDidChangeCode = this.codeChanged.event;
  /** Fires once this run of the image was asked to `followTranscript`. */
  readonly onDidWriteTranscript = this.transcriptWritten.event;
  /** Fires when unsaved changes of earlier runs were applied or discarded. */
  readonly onDidChangeJournals = this.journalsChanged.event;
  readonly notices = new Notices();
  aroundRequest?: RequestWrapper;

  constructor(private readonly options: SupervisorOptions) {
    const { home = defaultHome(), smalltalkDir, startSeconds = 120 } = options;
    this.sessionOptions = { home, smalltalkDir, startSeconds };
  }

  /** The process id of a VM that we own. */
  get pid(): number | undefined {
    return this.session?.pid;
  }

  get home(): string {
    return this.sessionOptions.home;
  }

  /** The journal of the present run, or of the lost one that the next call brings back. */
  get journalName(): string | undefined {
    return (this.session ?? this.crashed)?.info.journal;
  }

  /** Whether the next call starts a lost image again, with its code. */
  get canStartAgain(): boolean {
    return this.target !== undefined && this.crashed !== undefined;
  }

  /** A supervisor for another image, with the same limits. */
  sibling(home: string, howToConnect: string): Supervisor {
    return new Supervisor({ ...this.options, home, howToConnect, log: undefined });
  }

  /** Puts a wrapper around those that are there. */
  wrapRequests(outer: RequestWrapper): void {
    const inner = this.aroundRequest;
    this.aroundRequest = (name, options, send, params) =>
      outer(name, options, () => inner?.(name, options, send, params) ?? send(), params);
  }

  noteJournalsChanged(): void {
    this.notices.withdraw('unsavedChanges');
    this.journalsChanged.fire();
  }

  /** Ends a headless image of ours and starts it from its file. Changes that are not replayed stay on offer. */
  async restart({ takes }: Pick<LostRun, 'takes'> = {}): Promise<void> {
    await this.transition;
    const { target, session } = this;
    if (!target || session?.owned === false) {
      throw new Error(
        this.state.kind === 'disconnected'
          ? await this.whyNoImage()
          : 'Only a headless image that this client launched can be restarted. This one is not ours to end.',
      );
    }
    const lost = session ?? this.crashed;
    return this.relaunch(
      { ...target, from: undefined },
      lost && { info: lost.info, since: lost.since, takes },
    );
  }

  /** Attaches instead if that image is already running. */
  launch(target: LaunchTarget, signal?: AbortSignal): Promise<void> {
    return this.relaunch(target, undefined, signal);
  }

  attach(image: Descriptor): Promise<void> {
    return this.connect(image.imagePath, async () => ({ session: await Session.attach(image, this.home) }));
  }

  /** Waits until that image listens, or with no path, until any does. It does not choose among several. */
  async attachWhenRunning(imagePath: string | undefined, signal?: AbortSignal): Promise<void> {
    const stop = this.untilNextChoice(signal);
    const first = runningImages(this.home, imagePath);
    // A call that comes now should find the image, if it is there.
    this.transition = Promise.all([this.transition, first]).then(() => sleep(0));
    this.isWaitingForPaste = true;
    try {
      let found = await first;
      if (found.length === 0) found = await waitForImages(this.home, { imagePath, signal: stop });
      stop.throwIfAborted();
      const [only] = found;
      if (only && found.length === 1) return await this.attach(only);
      const list = found.map((each) => `\n  ${each.imagePath}`).join('');
      const reason = `Several images are running, so choose one:${list}`;
      if (!this.session) this.setState({ kind: 'failed', imagePath: imagePath ?? '', reason });
      throw new Error(reason);
    } finally {
      this.isWaitingForPaste = false;
    }
  }

  runningImages(): Promise<Descriptor[]> {
    return runningImages(this.home);
  }

  /** The line to paste into a Playground. */
  async attachLine(): Promise<string> {
    return attachLineFor(await prepareHome(this.home, this.sessionOptions.smalltalkDir));
  }

  /** Ends the VM only if we own it. */
  disconnect(): Promise<void> {
    const closing = this.letGo();
    this.target = undefined;
    this.setState({ kind: 'disconnected' });
    return (this.transition = closing);
  }

  async dispose(): Promise<void> {
    await this.disconnect();
    this.stateChanged.dispose();
    this.toolsChanged.dispose();
    this.notices.dispose();
    this.journalsChanged.dispose();
    this.codeChanged.dispose();
    this.transcriptWritten.dispose();
  }

  /** Until an image is connected, takes the tools that were saved in this file for the image's own. */
  async expectToolsOf(imagePath: string): Promise<void> {
    const { signal } = this.choice;
    const saved = await readSavedTools(this.home, imagePath);
    const isStillWanted = !signal.aborted && ['disconnected', 'starting'].includes(this.state.kind);
    if (saved && isStillWanted) this.setTools(saved);
  }

  /** Resolves when the start that is under way, if any, has succeeded or failed. */
  settled(): Promise<void> {
    return this.transition;
  }

  /** Whether a request would reach an image. Like one, it waits for an image that is starting. */
  async isAvailable(options: Partial<CallOptions> = {}): Promise<boolean> {
    return (await this.ready(options)) !== undefined;
  }

  /** Waits for an image that is starting. Rejects, with a message fit to show, if there is none. */
  async request<Name extends keyof Requests>(
    name: Name,
    params: Requests[Name]['params'],
    { seconds, ...options }: CallOptions,
  ): Promise<Outcome<Requests[Name]['value']>> {
    const session = await this.ready(options);
    if (!session) throw new Error(await this.whyNoImage());
    const limits = resolveLimits(this.options.limits?.(), { seconds });
    const send = () => session.request(name, params, { ...options, limits });
    const outcome = await (this.aroundRequest?.(name, options, send, params) ?? send());
    if (outcome.unjournaled) this.notices.post({ kind: 'unjournaled', reason: outcome.unjournaled });
    else this.notices.withdraw('unjournaled');
    return outcome;
  }

  private relaunch(target: LaunchTarget, crashed: LostRun | undefined, signal?: AbortSignal): Promise<void> {
    const open = async (stop: AbortSignal): Promise<Recovery> => {
      const start = () => Session.launch(target, this.sessionOptions, stop);
      return withRecoveryLock(this.home, target.image, stop, async () =>
        crashed ? recoverAfterCrash(this.home, crashed, start) : { session: await start() },
      );
    };
    const started = this.connect(target.image, open, target.windowed ? undefined : target, signal);
    this.crashed = crashed;
    this.vm = target.vm;
    void this.expectToolsOf(target.image);
    return started;
  }

  private async ready({ signal, progress }: Partial<CallOptions>): Promise<Session | undefined> {
    // Its failure shows in the state.
    const died = this.state.kind === 'lost' || (this.state.kind === 'failed' && this.crashed);
    if (died && this.target) this.relaunch(this.target, this.crashed).catch(() => {});
    if (this.state.kind === 'starting') progress?.({ done: 0, message: 'Waiting for the image to start' });
    for (let awaited; !this.session && awaited !== this.transition;) {
      await unlessAborted((awaited = this.transition), signal);
    }
    return this.session;
  }

  private async whyNoImage(): Promise<string> {
    const { state } = this;
    if (state.kind === 'lost') {
      return `${state.imagePath} has gone away, and will be reconnected when it returns. If it was not saved with the bridge, paste this into its Playground:\n${await this.attachLine()}`;
    }
    if (this.isWaitingForPaste) {
      return `No Pharo image is connected. To attach one, paste this into its Playground and run it:\n${await this.attachLine()}`;
    }
    const cause = state.kind === 'failed' ? `${state.reason}\n` : '';
    return `${cause}No Pharo image is connected. ${this.options.howToConnect}`;
  }

  private connect(
    imagePath: string,
    open: (stop: AbortSignal) => Promise<Recovery>,
    target?: LaunchTarget,
    signal?: AbortSignal,
  ): Promise<void> {
    const closing = this.letGo();
    const choice = this.choice.signal;
    const stop = this.untilNextChoice(signal);
    this.target = target;
    this.setState({ kind: 'starting', imagePath });

    const start = async () => {
      try {
        await closing;
        stop.throwIfAborted();
        const { session, notice } = await open(stop);
        if (stop.aborted) await session.close();
        stop.throwIfAborted();
        await this.adopt(session, notice);
      } catch (error) {
        const reason = messageOf(error);
        if (!choice.aborted) {
          this.setTools(NO_TOOLS);
          this.setState(stop.aborted ? { kind: 'disconnected' } : { kind: 'failed', imagePath, reason });
        }
        throw error;
      }
    };
    const started = start();
    this.transition = started.catch(() => {});
    return started;
  }

  /** Gives up the present image, and any start or wait under way. */
  private async letGo(): Promise<void> {
    const { session, transition } = this;
    this.choice.abort();
    this.choice = new AbortController();
    this.session = this.crashed = this.vm = undefined;
    this.notices.withdraw();
    this.setTools(NO_TOOLS);
    await Promise.all([transition, session?.close()]);
  }

  private untilNextChoice(signal?: AbortSignal): AbortSignal {
    return signal ? AbortSignal.any([signal, this.choice.signal]) : this.choice.signal;
  }

  private async adopt(session: Session, notice?: RecoveryNotice): Promise<void> {
    const choice = this.choice.signal;
    const twins = await runningImages(this.home, session.info.imagePath);
    const unsaved = await countUnsavedChanges(this.home, session.info.imagePath);
    if (choice.aborted) return session.close();

    const publish = () => {
      if (this.session !== session) return;
      // Saving under another name moves the image.
      this.target &&= { ...this.target, image: session.info.imagePath };
      if (this.target?.from?.save !== session.info.save) delete this.target?.from;
      this.setTools(session.tools);
      const kind = session.isResponsive ? 'connected' : 'unresponsive';
      this.setState({ kind, info: session.info, owned: session.owned });
    };
    this.session = session;
    this.crashed = undefined;
    session.onDidChange(publish);
    session.followCode((change) => void this.codeChanged.fire(change));
    session.followTranscript((batch) => void this.transcriptWritten.fire(batch));
    publish();
    for (const warning of session.info.warnings) this.options.log?.(warning);
    if (notice) this.notices.post(notice);
    if (unsaved > 0) this.notices.post({ kind: 'unsavedChanges', count: unsaved });

    void session.ended.then((reason) => {
      if (this.session !== session) return;
      this.session = undefined;
      const { info, since } = session;
      const wasLaunched = session.descriptor.launchId !== undefined && info.headless;
      this.crashed = wasLaunched ? { info, since } : undefined;
      // A call to a tool of an image that will start again should start it, not be told that there is no such tool.
      if (!this.target) this.setTools(NO_TOOLS);
      this.setState({ kind: 'lost', imagePath: session.info.imagePath, owned: session.owned, reason });
      if (this.target) return;
      // A second run of the same image file is not the image that went away.
      const known = twins.filter((each) => each.id !== session.descriptor.id);
      const { signal } = this.choice;
      attachOnReturn(this.home, { imagePath: session.info.imagePath, known, signal }, this.options.log)
        .then(async (back) => {
          // The client that started it may still be bringing its code back.
          await withRecoveryLock(this.home, info.imagePath, signal, async () => {}).catch(() => {});
          const isRestart = wasLaunched && back.descriptor.launchId !== session.descriptor.launchId;
          return signal.aborted ? back.close() : this.adopt(back, isRestart ? BY_ANOTHER : undefined);
        })
        // It rejects only when the person chooses otherwise.
        .catch(() => {});
    });
  }

  private setState(state: ImageState): void {
    if (JSON.stringify(state) === JSON.stringify(this.state)) return;
    this.state = state;
    this.options.log?.(`Image ${state.kind}${'reason' in state ? `: ${state.reason}` : ''}`);
    this.stateChanged.fire(state);
  }

  private setTools(tools: ImageTools): void {
    if (tools === this.tools) return;
    this.tools = tools;
    this.toolsChanged.fire(tools);
  }
}
