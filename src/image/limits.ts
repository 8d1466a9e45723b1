import type { Limits } from './protocol';

export const DEFAULT_LIMITS: Limits = { seconds: 30, stackDepth: 100_000, memoryMegabytes: 512 };

/** The longest time limit that a call or a setting may ask for. */
export const MAX_SECONDS = 24 * 60 * 60;

/** The last usable value wins for each limit. */
export function resolveLimits(...layers: (Partial<Limits> | undefined)[]): Limits {
  const pick = (key: keyof Limits) =>
    layers.map((layer) => layer?.[key]).findLast((value) => Number.isFinite(value) && Number(value) > 0) ??
    DEFAULT_LIMITS[key];
  return {
    seconds: Math.min(pick('seconds'), MAX_SECONDS),
    stackDepth: Math.ceil(pick('stackDepth')),
    memoryMegabytes: pick('memoryMegabytes'),
  };
}
