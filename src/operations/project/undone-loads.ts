import type { Supervisor } from '../../image/supervisor';
import { type CallContext, valueOf } from '../call';
import type { Base, Revision } from './base';
import { classOfKey, packageIn, packageKey } from './definition';

interface Compared {
  base: Base;
  entries: Map<string, { key: string; changer: string }>;
  isLinked: boolean;
}

/**
 * To undo a load is not to edit the code. Answers the revision after which the files are ahead again, so that nothing
 * is deleted from them. In a linked project an undo does change the files, unless it takes back the project's own load.
 */
export async function findUndoneLoads(
  image: Supervisor,
  { base, entries, isLinked }: Compared,
  { who }: CallContext,
): Promise<Revision> {
  const changed = [...entries.values()].flatMap(({ key, changer }) => {
    const agreed = base.entries.get(key);
    return changer !== 'files' && agreed ? { ...agreed, key } : [];
  });
  const suspects = changed.filter(({ set, isOpening }) => set && (isOpening || !isLinked));
  if (suspects.length === 0) return [];
  const sets = valueOf(await image.request('changeSets', { last: 1000, changesEach: 0 }, { who }));
  const undone = new Set(sets.filter((each) => each.undoneBy !== null).map((each) => each.id));
  if (!suspects.some(({ set = 0 }) => undone.has(set))) return [];

  const gone = new Set(changed.filter(({ set = 0, was }) => undone.has(set) && !was).map(({ key }) => key));
  return changed.flatMap(({ key, image, set = 0, was }): Revision => {
    if (undone.has(set)) return [[key, was ? { files: was, image: was } : null]];
    // What was edited since the load, and put back, has gone with its class or its package.
    return gone.has(classOfKey(key)) || gone.has(packageKey(packageIn(image))) ? [[key, null]] : [];
  });
}
