import path from 'node:path';
import type { CodeBase } from '../../code';
import { nameOf } from '../../common/notation';
import { someOf } from '../../common/wording';
import type { ProjectStatus, Refactoring } from '../../operations';
import type { PlannedChange } from './moves';

/** The name that code elsewhere may know the refactored thing by. */
function sharedName({ kind, className, selector, variable, source }: Refactoring): string | undefined {
  if (kind === 'rename-class') return className;
  if (kind === 'rename-variable' || (kind.startsWith('push') && variable)) return variable;
  const isLocal =
    kind.startsWith('extract') || kind === 'inline-temporary' || (kind === 'inline-method' && source);
  return isLocal ? undefined : selector;
}

/** Whether unsaved text may use what the refactoring changes, so that the image should see it first. */
export function mayConcern(request: Refactoring, text: string): boolean {
  // An extension's protocol may spell its package in lower case.
  if (request.package) return text.toLowerCase().includes(request.package.toLowerCase());
  const name = sharedName(request);
  return name !== undefined && text.includes(name.replace(/:.*/, ':'));
}

/** The image is refactored, so what only the files have stays as it is. */
export function warningsAboutFiles(
  request: Refactoring,
  { files, image }: Record<'files' | 'image', CodeBase>,
  projects: ProjectStatus[],
): string[] {
  const warnings = projects.flatMap(({ problems, conflicts, pause }) => [
    ...problems.map(
      ({ file, line }) =>
        `${path.basename(file)}:${line} cannot be loaded, so the refactoring does not see its code.`,
    ),
    ...conflicts.map(({ key }) => `${key} is in conflict, and only the image's version is refactored.`),
    ...(pause ? [pause] : []),
  ]);
  const name = sharedName(request);
  if (name === undefined || request.variable === name) return warnings;
  // The refactoring itself warns of the packages that are not loaded at all.
  const linked = new Set(projects.flatMap(({ packages }) => packages));
  const unlinked = new Set([...image.packageNames()].filter((each) => !linked.has(each)));
  const users = [...files.senders(name), ...files.implementors(name), ...files.references(name)];
  const subclasses = files.subclassesOf(name).flatMap((each) => files.classNamed(each) ?? []);
  const missed = [
    ...users.filter((each) => unlinked.has(each.package)).map(nameOf),
    ...subclasses.filter((each) => unlinked.has(each.package)).map((each) => each.name),
  ];
  if (missed.length === 0) return warnings;
  return [
    ...warnings,
    `Files that are not linked to the image keep ${name}: ${someOf([...new Set(missed)], 3)}.`,
  ];
}

export function warningsAboutPharo(changes: PlannedChange[], image: CodeBase): string[] {
  const packages = changes.flatMap(({ before }) => {
    if (!before || !('selector' in before || 'package' in before)) return [];
    const entry = 'selector' in before ? image.ownMethod(before.className, before.selector) : before;
    return entry && !image.isUsersPackage(entry.package) ? entry.package : [];
  });
  return packages.length > 0
    ? [`This changes Pharo's own code, in ${someOf([...new Set(packages)], 3)}.`]
    : [];
}
