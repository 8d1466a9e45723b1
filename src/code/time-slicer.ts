import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE_MS = 12;

/** Lets long work share the thread: `if (slicer.isDue()) await slicer.pause()`. */
export class TimeSlicer {
  private sliceEnd = performance.now() + SLICE_MS;

  isDue(): boolean {
    return performance.now() > this.sliceEnd;
  }

  async pause(): Promise<void> {
    await nextTurn();
    this.sliceEnd = performance.now() + SLICE_MS;
  }
}
