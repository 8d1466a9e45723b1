import { afterAll, beforeAll } from 'vitest';
import type { SupervisorOptions } from '../../src/image/supervisor';
import { type Client, createClient } from './live';
import { copyImage, type ImageCopy } from './pharo';

/** Launches one image for all the tests of the enclosing suite. */
export function useImage(options?: Partial<SupervisorOptions>): Client & { copy: ImageCopy } {
  const live = {} as Client & { copy: ImageCopy };
  beforeAll(async () => {
    const copy = await copyImage();
    Object.assign(live, createClient(copy, options), { copy });
    await live.image.launch(copy);
  });
  afterAll(async () => {
    await live.registry.images.dispose();
    await live.image.dispose();
    await live.copy.remove();
  });
  return live;
}
