import { setImmediate as nextTurn } from 'node:timers/promises';

const SIGNALS_AT_ONCE = 100;

/**
 * Smalltalk that leaves jitted code for a primitive in C over and over, with an object at hand that a signal could
 * overwrite. The full collection trips over whatever was. It answers 7.
 */
export const EXPOSED_TO_SIGNALS = `| end point | point := 1 @ 2. end := Time millisecondClockValue + 3000.
  [ Time millisecondClockValue < end ] whileTrue: [ 20 timesRepeat: [ point instVarAt: 1. point pointsTo: point ] ].
  Smalltalk garbageCollect. 7`;

/** Each message on a socket raises SIGIO in the VM. This raises in seconds what hours of calls would. */
export async function underSignals<Value>(pid: number, work: Promise<Value>): Promise<Value> {
  let isOver = false;
  const end = () => (isOver = true);
  work.then(end, end);
  while (!isOver) {
    try {
      for (let count = 0; count < SIGNALS_AT_ONCE; count++) process.kill(pid, 'SIGIO');
    } catch {
      // The VM has ended, as the work will say.
      break;
    }
    await nextTurn();
  }
  return work;
}
