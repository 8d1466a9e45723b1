import type { ChangeSet, Requests } from '../../image/protocol';
import type { Backend } from '../backend';
import { type CallContext, type Edited, edited, valueOf } from '../call';

/** Undoing a large set recompiles every method in it. */
const UNDO_SECONDS = 600;

/** Newest first. */
export async function changeSets(
  { image }: Backend,
  query: Requests['changeSets']['params'],
  context: CallContext,
): Promise<ChangeSet[]> {
  return valueOf(await image.request('changeSets', query, context));
}

/** Reverts that change set, or the last that is in force and is not itself an undo. */
export async function undoChanges(
  { image }: Backend,
  id: number | undefined,
  context: CallContext,
): Promise<Edited<ChangeSet>> {
  return edited(await image.request('undo', { id }, { ...context, seconds: UNDO_SECONDS }));
}
