import path from 'node:path';
import type { Backend } from '../backend';
import { type CallContext, valueOf } from '../call';
import { classOfKey, packageKey } from './definition';
import { ImageReading } from './image-side';
import { linksOf } from './links';
import { findLocations, type PackageLocation } from './locate';
import type { FileDefinition } from './tonel-file';

/**
 * Adds the workspace's packages that the image lacks and these need: those whose classes they name, and those beside
 * them that only extend classes, with a method that they send.
 */
export async function withNeeded(
  backend: Backend,
  chosen: PackageLocation[],
  context: CallContext,
): Promise<PackageLocation[]> {
  const reading = new ImageReading(backend.image, context);
  const others = (await findLocations(backend)).filter(
    ({ name }) => !chosen.some((each) => each.name === name),
  );
  await reading.readKeys(others.map(({ name }) => packageKey(name)));
  const lacking = others.filter(({ name }) => !reading.packages.has(name));
  if (lacking.length === 0) return chosen;
  const [base, all] = [await backend.code.files(), [...chosen]];
  const globals = new Set(valueOf(await backend.image.request('globalNames', {}, context)));
  const taken = new Set<string>();
  const isAdded = (name?: string) => all.some((each) => each.name === name);

  /** One that would replace a method, or extend a class that is not there, is for another version of Pharo. */
  async function fitsIn(extensions: FileDefinition[]): Promise<boolean> {
    const [keys, classes] = [extensions.map(({ key }) => key), extensions.map(({ key }) => classOfKey(key))];
    await reading.readKeys([...keys, ...classes]);
    const isThere = (name: string) =>
      reading.definitions.has(name) || isAdded(base.classNamed(name)?.package);
    return classes.every(isThere) && !keys.some((key) => reading.definitions.has(key) || taken.has(key));
  }

  for (const place of all) {
    const { files } = await linksOf(backend).project(path.dirname(place.folder));
    await files.refresh();
    const definitions = files.definitionsIn(place.name);
    const isBeside = (other: PackageLocation) => path.dirname(other.folder) === files.folder;
    for (const { key } of definitions) taken.add(key);
    for (const name of new Set(definitions.flatMap((each) => each.uses))) {
      const owner = globals.has(name) ? undefined : base.classNamed(name)?.package;
      const candidates = isAdded(owner) ? [] : lacking.filter((each) => each.name === owner);
      const needed = candidates.find(isBeside) ?? (candidates.length === 1 ? candidates[0] : undefined);
      if (needed) all.push(needed);
    }
    const sent = new Set(definitions.flatMap((each) => each.sends ?? []));
    for (const other of lacking.filter((each) => isBeside(each) && !isAdded(each.name))) {
      const code = files.definitionsIn(other.name).filter(({ kind }) => kind !== 'package');
      const isSent = code.some((each) => each.kind === 'method' && sent.has(each.state.selector));
      if (!isSent || code.some(({ kind }) => kind === 'class') || !(await fitsIn(code))) continue;
      all.push(other);
      for (const { key } of code) taken.add(key);
    }
  }
  return all;
}
