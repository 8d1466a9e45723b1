import { setTimeout as sleep } from 'node:timers/promises';
import { Emitter } from 'vscode-jsonrpc';
import type { RequestOptions } from './connection';
import { runningImages } from './descriptors';
import { StaleDescriptorError } from './handshake';
import { attachLineFor, defaultHome, prepareHome } from './home';
import type { LaunchTarget } from './launch';
import { resolveLimits } from './limits';
import type { Descriptor, ImageInfo, ImageTools, Limits, Outcome, Requests } from './protocol';
import { type Place, Session } from './session';

export type { LaunchTarget };

const POLL_MS = 500;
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

/** Keeps one image connected: launches or attaches, and brings it back when it goes away. */
export class Supervisor {
  private readonly place: Place;
  private readonly stateChanged = new Emitter<ImageState>();
  private readonly toolsChanged = new Emitter<ImageTools>();
  private session?: Session;
  /** How to start the image again, if it was launched headless. */
  private target?: LaunchTarget;
  /** The start or disconnection under way. Each waits for the one before. It never rejects. */
  private transition: Promise<void> = Promise.resolve();
  /** Aborted when the person chooses another image, or none. */
  private choice = new AbortController();
  private isWaitingForPaste = false;

  state: ImageState = { kind: 'disconnected' };
  tools = NO_TOOLS;
  readonly onDidChangeState = this.stateChanged.event;
  readonly onDidChangeTools = this.toolsChanged.event;

  constructor(private readonly options: SupervisorOptions) {
    const { home = defaultHome(), smalltalkDir, startSeconds = 120 } = options;
    this.place = { home, smalltalkDir, startSeconds };
  }

  /** The process id of a VM that we own. */
  get pid(): number | undefined {
    return this.session?.pid;
  }

  /** Attaches instead if that image is already running. */
  launch(target: LaunchTarget, signal?: AbortSignal): Promise<void> {
    const open = (stop: AbortSignal) => Session.launch(target, this.place, stop);
    return this.connect(target.image, open, target.windowed ? undefined : target, signal);
  }

  attach(image: Descriptor): Promise<void> {
    return this.connect(image.imagePath, () => Session.attach(image, this.place.home));
  }

  /** Waits until that image listens, or with no path, until any does. It does not choose among several. */
  async attachWhenRunning(imagePath: string | undefined, signal?: AbortSignal): Promise<void> {
    const stop = this.untilNextChoice(signal);
    const look = () => runningImages(this.place.home, imagePath);
    const first = look();
    // A call that comes now should find the image, if it is there.
    this.transition = Promise.all([this.transition, first]).then(() => sleep(0));
    this.isWaitingForPaste = true;
    try {
      let found = await first;
      for (; found.length === 0; found = await look()) await sleep(POLL_MS, undefined, { signal: stop });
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
    return runningImages(this.place.home);
  }

  /** The line to paste into a Playground. */
  async attachLine(): Promise<string> {
    return attachLineFor(await prepareHome(this.place.home, this.place.smalltalkDir));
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
  }

  /** Waits for an image that is starting. Rejects, with a message fit to show, if there is none. */
  async request<Name extends keyof Requests>(
    name: Name,
    params: Requests[Name]['params'],
    { seconds, ...options }: CallOptions,
  ): Promise<Outcome<Requests[Name]['value']>> {
    const session = await this.ready(options);
    return session.request(name, params, {
      ...options,
      limits: resolveLimits(this.options.limits?.(), { seconds }),
    });
  }

  private async ready({ signal, progress }: Omit<CallOptions, 'seconds'>): Promise<Session> {
    // Its failure shows in the state.
    if (this.state.kind === 'lost' && this.target) this.launch(this.target).catch(() => {});
    if (this.state.kind === 'starting') progress?.({ done: 0, message: 'Waiting for the image to start' });
    for (let awaited; !this.session && awaited !== this.transition;) {
      await unlessAborted((awaited = this.transition), signal);
    }
    if (this.session) return this.session;
    throw new Error(await this.whyNoImage());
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
    open: (stop: AbortSignal) => Promise<Session>,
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
        const session = await open(stop);
        if (stop.aborted) await session.close();
        stop.throwIfAborted();
        await this.adopt(session);
      } catch (error) {
        const reason = error instanceof Error ? error.message : String(error);
        if (!choice.aborted) {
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
    this.session = undefined;
    this.setTools(NO_TOOLS);
    await Promise.all([transition, session?.close()]);
  }

  private untilNextChoice(signal?: AbortSignal): AbortSignal {
    return signal ? AbortSignal.any([signal, this.choice.signal]) : this.choice.signal;
  }

  private async adopt(session: Session): Promise<void> {
    const publish = () => {
      if (this.session !== session) return;
      this.setTools(session.tools);
      const kind = session.isResponsive ? 'connected' : 'unresponsive';
      this.setState({ kind, info: session.info, owned: session.owned });
    };
    this.session = session;
    session.onDidChange(publish);
    publish();
    for (const warning of session.info.warnings) this.options.log?.(warning);

    const twins = this.target ? [] : await runningImages(this.place.home, session.info.imagePath);
    void session.ended.then((reason) => {
      if (this.session !== session) return;
      this.session = undefined;
      this.setTools(NO_TOOLS);
      this.setState({ kind: 'lost', imagePath: session.info.imagePath, owned: session.owned, reason });
      if (this.target) return;
      const others = twins.filter((each) => each.id !== session.descriptor.id);
      // It rejects only when the person chooses otherwise.
      this.awaitReturn(session.info.imagePath, others, this.choice.signal).catch(() => {});
    });
  }

  /** A second run of the same image file is not the image that went away. */
  private async awaitReturn(imagePath: string, others: Descriptor[], signal: AbortSignal): Promise<void> {
    for (;;) {
      await sleep(POLL_MS, undefined, { signal, ref: false });
      const running = await runningImages(this.place.home, imagePath);
      const returned = running.find((each) => !others.some((other) => other.id === each.id));
      if (!returned || signal.aborted) continue;
      try {
        const session = await Session.attach(returned, this.place.home);
        return await (signal.aborted ? session.close() : this.adopt(session));
      } catch (error) {
        if (error instanceof StaleDescriptorError) continue;
        this.options.log?.(`Could not reconnect: ${(error as Error).message}`);
        await sleep(10 * POLL_MS, undefined, { signal, ref: false });
      }
    }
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

function unlessAborted(promise: Promise<void>, signal?: AbortSignal): Promise<void> {
  if (!signal) return promise;
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const onAbort = () => reject(new Error('The call was cancelled before the image was ready.'));
    signal.addEventListener('abort', onAbort);
    void promise.then(resolve).finally(() => signal.removeEventListener('abort', onAbort));
  });
}
