import path from 'node:path';
import { type CodeBase, CodeIndex, instanceSideOf, nearestNames } from '../code';
import { didYouMean } from '../common/wording';
import { CodeFeed } from '../image/code-feed';
import type { Supervisor } from '../image/supervisor';

/** What operations work on. */
export interface Workbench {
  image: Supervisor;
  code: CodeIndex;
}

/** An answer about code, with where it came from and what it may have missed. */
export interface Sourced<Value> {
  value: Value;
  origin: 'image' | 'files';
  gaps: string[];
}

export function createCodeIndex(image: Supervisor, folders: string[]): CodeIndex {
  return new CodeIndex(folders, new CodeFeed(image));
}

/** Asks the image's code if there is an image, and the workspace's files if not. */
export async function askCode<Value>(
  { code }: Workbench,
  query: (base: CodeBase) => Value,
): Promise<Sourced<Value>> {
  const base = (await code.image()) ?? (await code.files());
  const gaps = Array.from(
    base.gaps,
    ([where, why]) => `${base.origin === 'files' ? path.basename(where) : where} (${why})`,
  );
  return { value: query(base), origin: base.origin, gaps };
}

/** Takes a name with or without `#`, a quoted symbol, and `Point  class` for `Point class`. */
export function bareName(text: string): string {
  return text
    .trim()
    .replace(/^#'(.*)'$|^#/, '$1')
    .replace(/\s+/g, ' ')
    .replace(/ classTrait$/, ' class');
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

/** Matches a part of a name, or the whole if the pattern has a `*`, ignoring case. */
export function nameMatcher(text: string): (name: string) => boolean {
  const pattern = bareName(text).toLowerCase();
  const [first = '', ...parts] = pattern.split('*');
  const last = parts.pop();
  return (name) => {
    const lower = name.toLowerCase();
    if (lower.includes(pattern)) return true;
    if (last === undefined || !lower.startsWith(first)) return false;
    let position = first.length;
    for (const part of parts) {
      position = lower.indexOf(part, position);
      if (position < 0) return false;
      position += part.length;
    }
    return lower.length - last.length >= position && lower.endsWith(last);
  };
}
