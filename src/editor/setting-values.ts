import { resolve } from 'node:path';
import { expandHome } from '../common/paths';

/** Takes a path as people write it in settings: perhaps in quotes, relative, or starting with `~`. */
export function expandPath(value: string, base: string, home: string): string {
  const path = value.trim().replace(/^"(.*)"$/, '$1');
  return resolve(base, expandHome(path, home).replace(/^\$\{workspaceFolder\}/, '.'));
}

/** VS Code only underlines a setting that breaks its schema, and hands it over all the same. */
export function wholeNumber(name: string, value: unknown, minimum: number, maximum = Infinity): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= minimum && value <= maximum)
    return value;
  const range = maximum === Infinity ? `of at least ${minimum}` : `from ${minimum} to ${maximum}`;
  throw new Error(`The setting ${name} must be a whole number ${range}, not ${JSON.stringify(value)}.`);
}
