import { expect, it } from 'vitest';
import { unlessAborted } from '../../src/image/waiting';

const CANCELLED = 'The call was cancelled before the image was ready.';
const endless = new Promise<never>(() => {});

it('stops waiting for a start when the call is cancelled, or was already', async () => {
  const controller = new AbortController();
  const waiting = unlessAborted(endless, controller.signal);
  controller.abort();
  await expect(waiting).rejects.toThrow(CANCELLED);
  await expect(unlessAborted(endless, controller.signal)).rejects.toThrow(CANCELLED);
});

it('does not blame a start that was over before the call was cancelled', async () => {
  await expect(unlessAborted(Promise.resolve('ready'), AbortSignal.abort())).resolves.toBe('ready');
});
