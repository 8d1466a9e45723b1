import fc from 'fast-check';
import { test } from 'vitest';
import { properties } from './properties';

test.each(Object.entries(properties))('%s', { timeout: 60_000 }, (_, property) => {
  fc.assert(property, { seed: 4, numRuns: 400 });
});
