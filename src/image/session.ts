import { existsSync } from 'node:fs';
import path from 'node:path';
import { Emitter } from 'vscode-jsonrpc';
import { advice } from '../common/advice';
import { BridgeConnection, ConnectionLostError, NoAnswerError, type RequestOptions } from './connection';
import { canonicalPath, removeDescriptor, runningImages } from './descriptors';
import { resolveVm } from './discovery/vm';
import { endVm } from './ending';
import { StaleDescriptorError } from './handshake';
import { prepareHome } from './home';
import { findImageInUse } from './in-use';
import { checkImageFile, type LaunchTarget, type StandIn, startVm } from './launch';
import { DEFAULT_LIMITS } from './limits';
import { withReadableDescriptions } from './line-ends';
import { withLock } from './lock';
import type {
  Change,
  Descriptor,
  ImageInfo,
  ImageTools,
  Outcome,
  Requests,
  TranscriptBatch,
} from './protocol';
import { rememberSavedTools } from './saved-tools';
import type { VmProcess } from './vm-process';

const HEARTBEAT_MS = 2000;
const PATIENCE_MS = 4000;
const OLDER_BRIDGE =
  'The image runs the bridge of an earlier Pharo MCP, which cannot do this. ' +
  'Run "Pharo: Copy the Attach Line" and evaluate that line in the image, to upgrade it with its tools and history.';

/** The bridge that runs in the image does not know the request. */
export class OlderBridgeError extends Error {}

export interface SessionOptions {
  home: string;
  smalltalkDir: string;
  /** How long an image may take to start. */
  startSeconds: number;
}

/** One run of one image, from our handshake until the socket closes. */
export class Session {
  private readonly changed = new Emitter<void>();
  private readonly heartbeat = setInterval(() => void this.checkPulse(PATIENCE_MS), HEARTBEAT_MS).unref();

  /** Fires when `tools`, `info` or `isResponsive` changes. */
  readonly onDidChange = this.changed.event;
  /** Resolves with the reason, once the socket has closed and any VM of ours is gone. */
  readonly ended: Promise<string>;
  readonly since = new Date();
  tools: ImageTools = { tools: [], removed: [], problems: [] };
  info: ImageInfo;
  isResponsive = true;
  /** Whether this run began at a checkpoint, and not at the image's file. */
  isRestored = false;
  /** The writing of the note about the last save's tools. */
  private noting?: Promise<void>;

  /** Attaches if the image is already running, and launches it if not. */
  static async launch(target: LaunchTarget, options: SessionOptions, signal: AbortSignal): Promise<Session> {
    const { home } = options;
    const windowed = target.windowed ?? false;
    const executable = await resolveVm(target.vm);
    await checkImageFile(target.image);
    const image = path.resolve(target.image);
    const realImage = await canonicalPath(image);
    const bootFile = await prepareHome(home, options.smalltalkDir);

    return withLock(home, realImage, signal, async () => {
      for (const running of await runningImages(home, image)) {
        try {
          return await Session.attach(running, home);
        } catch (error) {
          if (!(error instanceof StaleDescriptorError)) throw error;
        }
      }
      const sign = await findImageInUse([image, realImage]);
      if (sign) {
        throw new Error(
          `${image} is already running without the bridge (${sign}). Attach to it, or quit it and launch again.`,
        );
      }
      const seconds = options.startSeconds;
      const from = target.from && existsSync(target.from.image) ? target.from : undefined;
      const { vm, descriptor } = await startVm({
        executable,
        image: from?.image ?? image,
        alias: from && image,
        directory: from ? path.dirname(image) : target.directory,
        windowed,
        home,
        bootFile,
        seconds,
        signal,
      });
      const session = await Session.attach(descriptor, home, windowed ? undefined : vm);
      await (from ? session.standIn(from) : rememberSavedTools(home, image, session.tools));
      return session;
    });
  }

  static async attach(descriptor: Descriptor, home: string, ownedVm?: VmProcess): Promise<Session> {
    let session: Session | undefined;
    try {
      session = new Session(await BridgeConnection.open(descriptor), descriptor, home, ownedVm);
      await session.greet();
      return session;
    } catch (error) {
      await (session ? session.close() : ownedVm?.kill());
      if (error instanceof StaleDescriptorError) await removeDescriptor(home, descriptor);
      throw error;
    }
  }

  private constructor(
    private readonly connection: BridgeConnection,
    readonly descriptor: Descriptor,
    private readonly home: string,
    private readonly ownedVm?: VmProcess,
  ) {
    const { imagePath, pharoVersion, headless } = descriptor;
    this.info = { imagePath, pharoVersion, headless, warnings: [] };
    connection.on('toolsChanged', (tools) => {
      this.tools = withReadableDescriptions(tools);
      this.changed.fire();
    });
    connection.on('imageChanged', (info) => {
      if (info.save !== this.info.save) this.noting = rememberSavedTools(home, info.imagePath, this.tools);
      this.info = info;
      this.changed.fire();
    });
    void ownedVm?.ended.then(() => connection.close());
    this.ended = connection.closed.then(() => this.cleanUp());
  }

  /** Whether this is a headless image that we launched, which alone we may end. */
  get owned(): boolean {
    return this.ownedVm !== undefined;
  }

  get pid(): number | undefined {
    return this.ownedVm?.pid;
  }

  followCode(listener: (change: Change) => void): void {
    this.connection.on('codeChanged', listener);
  }

  followTranscript(listener: (batch: TranscriptBatch) => void): void {
    this.connection.on('transcript', listener);
  }

  /** Never retries: the work may have changed something. */
  async request<Name extends keyof Requests>(
    name: Name,
    params: Requests[Name]['params'],
    options: RequestOptions,
  ): Promise<Outcome<Requests[Name]['value']>> {
    if (!this.isResponsive && !(await this.checkPulse(HEARTBEAT_MS, options.signal))) {
      throw new Error(`The image is not responding, so nothing was run. ${this.howToThaw()}`);
    }
    try {
      const outcome = await this.connection.request(name, params, options);
      if (outcome.failure?.message === `This bridge does not know the request ${name}.`) {
        throw new OlderBridgeError(OLDER_BRIDGE);
      }
      return outcome;
    } catch (error) {
      throw await this.explain(error);
    }
  }

  async close(): Promise<void> {
    this.connection.close();
    if (this.ownedVm) await endVm(this.ownedVm, this.info.imagePath);
    await Promise.all([this.ended, this.noting]);
  }

  private async greet(): Promise<void> {
    const { value, failure } = await this.request('hello', {}, { who: 'Pharo MCP', limits: DEFAULT_LIMITS });
    if (failure) throw new Error(`The bridge in ${this.info.imagePath} failed to start: ${failure.message}`);
    this.info = value.info;
    this.tools = withReadableDescriptions(value.tools);
  }

  private async standIn(from: StandIn): Promise<void> {
    try {
      this.info = await from.prepare((name, params, options) => this.request(name, params, options));
      this.isRestored = true;
    } catch (error) {
      await this.close();
      throw error;
    }
  }

  private async checkPulse(milliseconds: number, signal?: AbortSignal): Promise<boolean> {
    const responsive = await this.connection.answersWithin(milliseconds, signal);
    this.setResponsive(responsive);
    return responsive;
  }

  private setResponsive(responsive: boolean): void {
    if (responsive === this.isResponsive) return;
    this.isResponsive = responsive;
    this.changed.fire();
  }

  private async explain(error: unknown): Promise<unknown> {
    if (error instanceof NoAnswerError) {
      this.setResponsive(false);
      return new Error(
        `The image is not responding, and this call may still be running. ${this.howToThaw()}`,
      );
    }
    if (!(error instanceof ConnectionLostError)) return error;
    this.connection.close();
    const next = this.owned
      ? `${advice.startsAgain}, with the code changes that were acknowledged.`
      : 'It will be reconnected when it returns.';
    return new Error(`${await this.ended}\nThis call may have had effects, and was not retried. ${next}`);
  }

  private howToThaw(): string {
    return this.owned
      ? `A long primitive may yet finish; otherwise ${advice.restart}, which keeps code changes.`
      : 'It is not ours to end: interrupt it in its window (Alt+. or Cmd+.), or restart it yourself.';
  }

  private async cleanUp(): Promise<string> {
    clearInterval(this.heartbeat);
    this.changed.dispose();
    const vm = this.ownedVm;
    if (!vm) return 'The image closed the connection.';
    // A VM that quits closes its sockets a moment before it exits. One whose bridge was stopped may be about to save.
    const timer = setTimeout(() => void endVm(vm, this.info.imagePath), 5000);
    const how = await vm.ended;
    clearTimeout(timer);
    await removeDescriptor(this.home, this.descriptor);
    return `The image's VM ${how}.${vm.describeOutput()}`;
  }
}
