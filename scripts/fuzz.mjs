// Runs the properties of the parser and the readers on random input, and prints the smallest input that fails.
// Usage: node scripts/fuzz.mjs [RUNS [SEED]]
import fc from 'fast-check';
import { importTypeScript } from './lib/typescript.mjs';

const [numRuns = 20_000, seed = Date.now() % 2 ** 31] = process.argv.slice(2).map(Number);
if (!Number.isInteger(numRuns) || numRuns < 1 || !Number.isInteger(seed)) {
  console.error('Usage: node scripts/fuzz.mjs [RUNS [SEED]], both whole numbers.');
  process.exit(2);
}
const { properties } = await importTypeScript('test/language/properties.ts');

console.log(`Seed ${seed}`);
for (const [name, property] of Object.entries(properties)) {
  const result = fc.check(property, { numRuns, seed });
  console.log(`${result.failed ? 'FAILED' : 'ok'} after ${result.numRuns} runs: ${name}`);
  if (!result.failed) continue;
  console.log(JSON.stringify(result.counterexample), '\n', result.errorInstance);
  process.exitCode = 1;
}
