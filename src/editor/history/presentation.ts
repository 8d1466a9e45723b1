import { type CodeBase, extendingPackage } from '../../code';
import type { ImageAddress } from '../../lsp/image-uri';
import { type Change, type ChangeSet, netChanges, type PackageReport, subjectOf } from '../../operations';

/** What was changed, or for an undo, what was undone. */
export function titleOf({ label, count, changes }: ChangeSet): string {
  const undone = /^undo of (\d+)$/.exec(label);
  if (undone) return `Undo of #${undone[1]}`;
  const all = netChanges(changes);
  const first = all.find((each) => each.kind === 'class' && !each.after) ?? all[0];
  if (!first) return label;
  const others = (count > changes.length ? count : all.length) - 1;
  return others > 0 ? `${subjectOf(first)} and ${others} more` : subjectOf(first);
}

export function verbOf({ kind, before, after }: Change): string {
  if (!before || !after) return after ? 'added' : 'removed';
  if (kind === 'method' && before.protocol !== after.protocol)
    return `moved from ${before.protocol} to ${after.protocol}`;
  if ((kind === 'class' || kind === 'package') && before.name !== after.name)
    return `renamed from ${before.name}`;
  return 'changed';
}

/** Where the changed code is now, unless it was removed. */
export function addressOf({ kind, after }: Change): ImageAddress | undefined {
  if (!after || kind === 'package') return undefined;
  if (kind === 'method') return { className: after.className, selector: after.selector };
  return { className: kind === 'class' ? after.name : after.className };
}

/** The packages that these changes touched and the image still has. A move touches two. */
export function packagesOf(base: CodeBase, changes: Change[]): string[] {
  const existing = [...base.packageNames()];
  const names = changes.flatMap(({ before, after }) =>
    [before, after].map((state) => {
      if (!state) return undefined;
      if ('name' in state) return 'package' in state ? state.package : state.name;
      const extending = 'protocol' in state ? extendingPackage(state.protocol, existing) : undefined;
      return extending ?? base.classNamed(state.className)?.package;
    }),
  );
  const touched = new Set(names);
  return existing.filter((name) => touched.has(name)).sort();
}

export function conflictsIn(reports: PackageReport[]): string[] {
  return reports.flatMap(({ conflicts }) => conflicts.map((each) => subjectOf(each as Change)));
}
