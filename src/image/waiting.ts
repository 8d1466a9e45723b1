import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../common/wording';
import { runningImages } from './descriptors';
import { StaleDescriptorError } from './handshake';
import type { Descriptor } from './protocol';
import { Session } from './session';

const POLL_MS = 500;

export interface Wait {
  /** Without it, any image will do. */
  imagePath?: string;
  /** Runs that do not count. */
  known?: Descriptor[];
  signal: AbortSignal;
  /** False lets the process end meanwhile. */
  ref?: boolean;
}

/** Answers the images that have begun to listen, once there is one. Rejects if the signal comes first. */
export async function waitForImages(
  home: string,
  { imagePath, known = [], signal, ref }: Wait,
): Promise<Descriptor[]> {
  for (;;) {
    await sleep(POLL_MS, undefined, { signal, ref });
    const running = await runningImages(home, imagePath);
    const found = running.filter(({ id }) => !known.some((each) => each.id === id));
    signal.throwIfAborted();
    if (found.length > 0) return found;
  }
}

/** Keeps trying until it has attached to an image that went away. */
export async function attachOnReturn(
  home: string,
  wait: Wait,
  log?: (line: string) => void,
): Promise<Session> {
  for (;;) {
    const [returned] = await waitForImages(home, { ...wait, ref: false });
    try {
      return await Session.attach(returned!, home);
    } catch (error) {
      if (error instanceof StaleDescriptorError) continue;
      log?.(`Could not reconnect: ${messageOf(error)}`);
      await sleep(10 * POLL_MS, undefined, { signal: wait.signal, ref: false });
    }
  }
}

/** Lets a call stop waiting for a start, which goes on without it. */
export function unlessAborted<Value>(start: Promise<Value>, signal?: AbortSignal): Promise<Value> {
  if (!signal) return start;
  return new Promise((resolve, reject) => {
    const onAbort = () => reject(new Error('The call was cancelled before the image was ready.'));
    signal.addEventListener('abort', onAbort);
    void start.then(resolve, reject).finally(() => signal.removeEventListener('abort', onAbort));
    // Queued second, so that a start that is already over answers first.
    if (signal.aborted) queueMicrotask(onAbort);
  });
}
