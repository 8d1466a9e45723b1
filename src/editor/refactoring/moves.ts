import { instanceSideOf } from '../../code';
import { nameOf } from '../../common/notation';
import { counted } from '../../common/wording';
import type { ImageAddress } from '../../lsp/image-uri';
import type { MethodState, RefactoringPlan } from '../../operations';

export type PlannedChange = RefactoringPlan['changes'][number];

/** A method that gets another selector or another class. */
export interface Move {
  from: MethodState;
  to: MethodState;
}

/** A plan lists such a method as one that goes and one that comes. */
export function methodMoves(changes: PlannedChange[]): Move[] {
  const only = (state: PlannedChange['before'], other: PlannedChange['before']) =>
    state && !other && 'selector' in state ? state : [];
  const added = changes.flatMap(({ before, after }) => only(after, before));
  return changes
    .flatMap(({ before, after }) => only(before, after))
    .flatMap((from) => {
      const [renamed, another] = added.filter(({ className }) => className === from.className);
      const to = added.find(({ selector }) => selector === from.selector) ?? (another ? undefined : renamed);
      return to ? { from, to } : [];
    });
}

/** As the preview shows them, where a method that moves is one. */
export function countChanges(changes: PlannedChange[]): string {
  return counted(changes.length - methodMoves(changes).length, 'definition');
}

export function reversed(changes: PlannedChange[]): PlannedChange[] {
  return changes.map(({ kind, before, after }) => ({ kind, before: after, after: before }));
}

/** A package has no document. */
export function addressOf({ kind, before, after }: PlannedChange): ImageAddress | undefined {
  const state = before ?? after;
  if (!state || kind === 'package') return undefined;
  if ('selector' in state) return { className: state.className, selector: state.selector };
  return { className: instanceSideOf('name' in state ? state.name : state.className) };
}

function newName(changes: PlannedChange[], wanted: 'class' | 'package', name: string): string {
  for (const { kind, before, after } of changes) {
    if (kind === wanted && before && after && 'name' in before && 'name' in after && before.name === name)
      return after.name;
  }
  return name;
}

/** Where a method or a class of the image is after the changes. */
export function movedAddress(address: ImageAddress, changes: PlannedChange[]): ImageAddress {
  const to = methodMoves(changes).find(({ from }) => nameOf(from) === nameOf(address))?.to;
  if (to) return { ...address, className: to.className, selector: to.selector };
  const name = instanceSideOf(address.className);
  return { ...address, className: newName(changes, 'class', name) + address.className.slice(name.length) };
}

/** Where a Tonel file is after the changes. The path is a URI's. */
export function movedPath(path: string, changes: PlannedChange[]): string {
  return path.replace(
    /([^/]+)\/([^/.]+)([^/]*\.st)$/,
    (_, folder: string, name: string, ending: string) =>
      `${newName(changes, 'package', folder)}/${newName(changes, 'class', name)}${ending}`,
  );
}
