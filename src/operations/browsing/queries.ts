import path from 'node:path';
import { type CodeBase, instanceSideOf, nearestNames } from '../../code';
import { didYouMean } from '../../common/wording';
import type { Backend } from '../backend';
import { bareName, nameMatcher } from '../names';

/** An answer about code, with where it came from and what it may have missed. */
export interface Sourced<Value> {
  value: Value;
  origin: 'image' | 'files';
  gaps: string[];
}

/** Asks the image's code if there is an image, and the workspace's files if not. */
export async function askCode<Value>(
  { code }: Backend,
  query: (base: CodeBase) => Value,
): Promise<Sourced<Value>> {
  const base = (await code.image()) ?? (await code.files());
  const gaps = Array.from(
    base.gaps,
    ([where, why]) => `${base.origin === 'files' ? path.basename(where) : where} (${why})`,
  );
  return { value: query(base), origin: base.origin, gaps };
}

export function noSuch(base: CodeBase, what: string, name: string, among: Iterable<string>): Error {
  const nearest = nearestNames(name, among);
  const where = base.origin === 'files' ? " in the workspace's files, and no image is connected" : '';
  return new Error(`There is no ${what} named ${name}${where}.${didYouMean(nearest)}`);
}

/** A class counts if it is only extended here. */
export function checkClass(base: CodeBase, text: string): string {
  const name = bareName(text);
  if (base.classNamed(name)) return name;
  const names = base.classNames();
  if (names.has(instanceSideOf(name))) return name;
  throw noSuch(base, 'class', instanceSideOf(name), names);
}

export function checkPackage(base: CodeBase, text: string): string {
  const name = bareName(text);
  const names = [...base.packageNames()];
  if (names.includes(name)) return name;
  throw noSuch(base, 'package', name, names);
}

/** The package of that name, or all that match it if it has a `*`. There is at least one. */
export function packagesNamed(base: CodeBase, text: string): string[] {
  const wanted = bareName(text);
  if (!wanted.includes('*')) return [checkPackage(base, wanted)];
  const chosen = [...base.packageNames()].filter(Boolean).filter(nameMatcher(wanted)).sort();
  if (chosen.length === 0) throw noSuch(base, 'package', wanted, base.packageNames());
  return chosen;
}

const MAX_PACKAGES = 50;

/** The same, for work that is too long to do for every package. */
export function somePackagesNamed(base: CodeBase, text: string): string[] {
  const names = packagesNamed(base, text);
  if (names.length <= MAX_PACKAGES) return names;
  throw new Error(`${bareName(text)} matches ${names.length} packages, and the limit is ${MAX_PACKAGES}.`);
}
