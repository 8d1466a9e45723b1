import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE_MS = 12;

/** Lets long work share the thread: `if (pace.isDue()) await pace.rest()`. */
export class Pace {
  private sliceEnd = performance.now() + SLICE_MS;

  isDue(): boolean {
    return performance.now() > this.sliceEnd;
  }

  async rest(): Promise<void> {
    await nextTurn();
    this.sliceEnd = performance.now() + SLICE_MS;
  }
}
