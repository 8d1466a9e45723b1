import { setTimeout as sleep } from 'node:timers/promises';

/** Answers whether the condition came true in time. */
export async function until(condition: () => boolean | Promise<boolean>, seconds = 30): Promise<boolean> {
  const deadline = Date.now() + seconds * 1000;
  while (!(await condition())) {
    if (Date.now() > deadline) return false;
    await sleep(10);
  }
  return true;
}
