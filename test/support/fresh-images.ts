import { onTestFinished } from 'vitest';
import type { SupervisorOptions } from '../../src/image/supervisor';
import { createClient } from './live';
import { copyImage, type ImageCopy, type RunningImage, startAndPaste } from './pharo';

/** Helpers for a test with an image of its own. What they make goes when the test ends, last first. */

export async function freshCopy(folderName?: string): Promise<ImageCopy> {
  const copy = await copyImage(folderName);
  onTestFinished(() => copy.remove());
  return copy;
}

export function freshClient(copy: Pick<ImageCopy, 'home'>, options?: Partial<SupervisorOptions>) {
  const client = createClient(copy, options);
  onTestFinished(() => client.image.dispose());
  onTestFinished(() => client.registry.images.dispose());
  return client;
}

export async function launched(copy: ImageCopy, options?: Partial<SupervisorOptions>) {
  const client = freshClient(copy, options);
  await client.image.launch(copy);
  return client;
}

export async function stoppedLater(starting: Promise<RunningImage>): Promise<RunningImage> {
  const running = await starting;
  onTestFinished(() => running.stop());
  return running;
}

/** Starts the image by itself, runs `before` and then the attach line in it, and attaches. */
export async function attached(copy: ImageCopy, before = '', options?: Partial<SupervisorOptions>) {
  const client = freshClient(copy, options);
  const running = await stoppedLater(startAndPaste(copy, before + (await client.image.attachLine())));
  await client.image.attachWhenRunning(copy.image, AbortSignal.timeout(100_000));
  return { ...client, running };
}
