import type net from 'node:net';
import { setImmediate } from 'node:timers/promises';
import {
  AbstractMessageWriter,
  CancellationTokenSource,
  createMessageConnection,
  type Message,
  type MessageConnection,
  SocketMessageReader,
} from 'vscode-jsonrpc/node';
import { shakeHands } from './handshake';
import { withReadableLineEnds } from './line-ends';
import {
  type Descriptor,
  type Envelope,
  type Limits,
  MAX_REQUEST_BYTES,
  type Notifications,
  type Outcome,
  type Progress,
  type Requests,
} from './protocol';

/** How long past its own limit the image has to say that it stopped the work. */
const GRACE_MS = 2000;
const CANCEL_GRACE_MS = 900;

export interface RequestOptions {
  who: string;
  limits: Limits;
  signal?: AbortSignal;
  progress?: (progress: Progress) => void;
}

/** The image neither answered nor closed the socket in time. */
export class NoAnswerError extends Error {}

/** The socket closed before the answer came. */
export class ConnectionLostError extends Error {}

/** One authenticated socket to an image, on which every request has a deadline. */
export class BridgeConnection {
  private readonly rpc: MessageConnection;
  private readonly progressListeners = new Map<number, (progress: Progress) => void>();
  private nextToken = 1;
  private progressHeard = 0;
  private rollbacks = 0;
  private rollbackEndedAt = -Infinity;

  readonly closed: Promise<void>;

  static async open(descriptor: Descriptor): Promise<BridgeConnection> {
    return new BridgeConnection(await shakeHands(descriptor));
  }

  private constructor(private readonly socket: net.Socket) {
    this.rpc = createMessageConnection(new SocketMessageReader(socket), new FrameWriter(socket));
    this.on('progress', ({ token, ...progress }) => {
      this.progressHeard++;
      this.progressListeners.get(token)?.(progress);
    });
    this.on('rollback', ({ isRunning }) => {
      this.rollbacks += isRunning ? 1 : -1;
      if (!isRunning) this.rollbackEndedAt = performance.now();
    });
    this.closed = new Promise((resolve) => {
      socket.once('close', () => {
        void this.hearOutProgress().then(() => {
          this.rpc.dispose();
          resolve();
        });
      });
    });
    this.rpc.listen();
    socket.resume();
  }

  /** Each notification has one listener. The socket may have closed already, and then none comes. */
  on<Name extends keyof Notifications>(name: Name, listener: (params: Notifications[Name]) => void): void {
    if (!this.socket.destroyed) this.rpc.onNotification(name, listener);
  }

  async request<Name extends keyof Requests>(
    name: Name,
    params: Requests[Name]['params'],
    { who, limits, signal, progress }: RequestOptions,
  ): Promise<Outcome<Requests[Name]['value']>> {
    signal?.throwIfAborted();
    const progressToken = progress && this.nextToken++;
    const message = { ...params, ...({ who, limits, progressToken } satisfies Envelope) };
    refuseIfTooLarge(message);

    if (progress && progressToken) this.progressListeners.set(progressToken, progress);
    try {
      const deadline = limits.seconds * 1000 + GRACE_MS;
      return withReadableLineEnds(name, await this.send(name, message, deadline, signal));
    } finally {
      if (progressToken) this.progressListeners.delete(progressToken);
    }
  }

  /** Whether the image's reader answers in time. It does so even while requests are busy. */
  answersWithin(milliseconds: number, signal?: AbortSignal): Promise<boolean> {
    return this.send('ping', {}, milliseconds, signal).then(
      () => true,
      () => false,
    );
  }

  close(): void {
    this.socket.destroy();
  }

  /** The library hands on one message in each turn of the event loop. The last may say what ended the image. */
  private async hearOutProgress(): Promise<void> {
    for (let heard; this.progressListeners.size > 0 && heard !== this.progressHeard;) {
      heard = this.progressHeard;
      for (let turn = 0; turn < 20; turn++) await setImmediate();
    }
  }

  /** A rollback outlasts its request's time limit, and is waited for as long as the image shows life. */
  private async isRollingBack(): Promise<boolean> {
    if (this.rollbacks > 0) return this.answersWithin(GRACE_MS);
    return performance.now() - this.rollbackEndedAt < CANCEL_GRACE_MS;
  }

  private async send<Result>(name: string, message: object, deadlineMs: number, signal?: AbortSignal) {
    const cancellation = new CancellationTokenSource();
    const timers: NodeJS.Timeout[] = [];
    let onAbort = () => {};
    let isOver = false;
    const silence = new Promise<never>((_, reject) => {
      const giveUpAfter = (milliseconds: number) =>
        timers.push(setTimeout(() => void giveUp(), milliseconds));
      const giveUp = async () => {
        const mayWait = name !== 'ping' && (await this.isRollingBack());
        if (isOver) return;
        if (mayWait) return giveUpAfter(CANCEL_GRACE_MS);
        // An image that thaws reads this before it starts the work.
        cancellation.cancel();
        reject(new NoAnswerError());
      };
      giveUpAfter(deadlineMs);
      onAbort = () => {
        cancellation.cancel();
        giveUpAfter(CANCEL_GRACE_MS);
      };
    });
    signal?.addEventListener('abort', onAbort);
    try {
      return await Promise.race([this.rpc.sendRequest<Result>(name, message, cancellation.token), silence]);
    } catch (error) {
      // The bridge reports failures inside its answer, so any other rejection is the socket's.
      throw error instanceof NoAnswerError ? error : new ConnectionLostError(undefined, { cause: error });
    } finally {
      isOver = true;
      timers.forEach(clearTimeout);
      signal?.removeEventListener('abort', onAbort);
    }
  }
}

/** The library's writer sends a header and its body apart, which wakes the VM twice. */
class FrameWriter extends AbstractMessageWriter {
  constructor(private readonly socket: net.Socket) {
    super();
  }

  write(message: Message): Promise<void> {
    const body = JSON.stringify(message);
    const frame = `Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`;
    // A write that fails closes the socket, which rejects every request that waits.
    return new Promise((resolve) => this.socket.write(frame, () => resolve()));
  }

  end(): void {
    this.socket.end();
  }
}

function refuseIfTooLarge(message: object): void {
  const roomForFraming = 200;
  const bytes = Buffer.byteLength(JSON.stringify(message));
  if (bytes > MAX_REQUEST_BYTES - roomForFraming) {
    throw new Error(`The request has ${bytes} bytes, and the limit is ${MAX_REQUEST_BYTES / 2 ** 20} MB.`);
  }
}
