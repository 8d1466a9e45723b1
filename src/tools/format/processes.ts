import type { ProcessSummary } from '../../operations';

export function describeProcess({
  id,
  name,
  isFork,
  who,
  isBusy,
  priority,
  seconds,
  stack,
}: ProcessSummary): string {
  // Pharo names a process after its hash unless it was given a name.
  const label = !isFork ? 'call' : /^\s*\d+$/.test(name) ? 'fork' : `fork '${name.slice(0, 80)}'`;
  const state = `${isBusy ? 'busy' : 'waiting'}, priority ${priority}, ${seconds} s old, from ${who}`;
  return `${id}: ${label}, ${state}${stack.length ? `, in ${stack.slice(0, 3).join(' < ')}` : ''}`;
}
