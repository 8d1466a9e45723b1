import { setTimeout as sleep } from 'node:timers/promises';
import type { Outcome, Printed } from '../image/protocol';
import type { Supervisor } from '../image/supervisor';
import type { CallContext } from './call';

export interface EvaluateRequest {
  source: string;
  mode: 'do' | 'print' | 'inspect';
  timeoutSeconds?: number;
  maxCharacters?: number;
  /** Has the image keep a printed result for `inspect`, as it does an inspected one. */
  withHandle?: true;
  /** Whether to run in the UI process of an image with a window. Absent, the bridge guesses. */
  inUI?: boolean;
  /** The file that the source is in. Source that says `thisFile` finds its FileReference there. */
  path?: string;
}

export interface Range {
  start: number;
  end: number;
}

/** `range` is where the failure is in the source, in UTF-16 offsets. */
export type Located<Value> = Outcome<Value> & { range?: Range };

export type Evaluation = Located<Printed>;

/** Rejects only if there is no image, or it was lost. */
export async function evaluate(
  image: Supervisor,
  { source, mode, timeoutSeconds, maxCharacters = 50_000, withHandle, inUI, path }: EvaluateRequest,
  context: CallContext,
): Promise<Evaluation> {
  const thisFile = /\bthisFile\b/.test(source) ? path : undefined;
  const outcome = await image.request(
    'evaluate',
    { source: withoutMark(source), mode, maxCharacters, withHandle, inUI, thisFile },
    { ...context, seconds: timeoutSeconds },
  );
  return located(source, outcome);
}

/** The variables that evaluations have assigned, if the image says so in time. It starts no image. */
export async function variableNames(image: Supervisor, patienceMs: number): Promise<string[] | undefined> {
  if (image.state.kind !== 'connected') return undefined;
  const asked = image.request('variableNames', {}, { who: 'Completion' }).catch(() => undefined);
  return (await Promise.race([asked, sleep(patienceMs, undefined)]))?.value;
}

/** Pharo's scanner rejects a byte order mark. A space in its place keeps the positions. */
export function withoutMark(source: string): string {
  return source.replace(/^\uFEFF/, ' ');
}

export function located<Value>(source: string | undefined, outcome: Outcome<Value>): Located<Value> {
  const position = outcome.failure?.position;
  return position && source !== undefined ? { ...outcome, range: toRange(source, position) } : outcome;
}

/** Pharo counts code points from 1, and may point just past the end. */
export function toRange(source: string, { start, stop }: { start: number; stop: number }): Range {
  const codePoints = Array.from(source);
  const offsetAfter = (count: number) => codePoints.slice(0, Math.max(count, 0)).join('').length;
  return { start: offsetAfter(start - 1), end: offsetAfter(Math.max(stop, start - 1)) };
}
