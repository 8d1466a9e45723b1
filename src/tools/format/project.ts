import { counted, someOf } from '../../common/wording';
import {
  describeDiff,
  describeProblem,
  type Divergence,
  type PackageReport,
  type ProjectStatus,
  shortPath,
  type SyncReport,
} from '../../operations';
import { describeReview } from './editing';

const HOW_TO_SETTLE =
  "Pass its name as definition to import-package to keep the files' text, or to export-package to keep the image's.";

const WORDS = {
  import: { from: 'files', to: 'image', back: 'export-package' },
  export: { from: 'image', to: 'files', back: 'import-package' },
};

type Direction = keyof typeof WORDS;

export function describeConflicts(reports: PackageReport[], direction: Direction): string[] {
  const { from, to, back } = WORDS[direction];
  const conflicting = reports.filter((each) => each.conflicts.length > 0);
  if (conflicting.length === 0) return [];
  return [
    `Nothing was ${direction}ed. Settle each conflict: pass its name as definition to keep the ${from}, or to ${back} to keep the ${to}. force overwrites all that differs.`,
    ...conflicting.flatMap(({ name, hasAgreed, conflicts }) => [
      `${name}: ${hasAgreed ? 'both sides changed this' : 'the sides differ, and it is not known which is newer'} (- ${to}, + ${from}):`,
      ...describeDiff(conflicts),
    ]),
  ];
}

export function describeKept(reports: PackageReport[], direction: Direction): string[] {
  const { to, back } = WORDS[direction];
  return reports
    .filter(({ kept }) => kept.length > 0)
    .flatMap(({ name, kept }) => [
      `${name}: kept these changes of the ${to}. ${back} carries them over; force drops them.`,
      ...describeDiff(kept.map(({ kind, before, after }) => ({ kind, before: after, after: before }))),
    ]);
}

export function describeChecks(checks?: Pick<SyncReport, 'review' | 'warnings'>): string[] {
  return [...(checks?.warnings.slice(0, 10) ?? []), ...(checks?.review ? describeReview(checks.review) : [])];
}

export function describeWrites(
  folders: string[],
  { written, deleted, replaced }: Pick<SyncReport, 'written' | 'deleted' | 'replaced'>,
): string[] {
  const list = (verb: string, files: string[]) =>
    files.length > 0 ? [`${verb} ${someFiles(folders, files, 20)}.`] : [];
  return [
    ...list('Wrote', written),
    ...list('Deleted', deleted),
    ...(replaced ? [`The text that only the files had is kept in ${replaced}.`] : []),
  ];
}

export function describeSync(folders: string[], report: SyncReport): string[] {
  const { loaded, changeSet } = report;
  if (report.isUnlinked) {
    const folder = shortPath(folders, report.folder);
    return [
      `The project's load was undone, so the link with ${folder} has ended. Its files are as they were.`,
    ];
  }
  const set = changeSet === undefined ? '' : ` (change set ${changeSet})`;
  const taken = loaded.length > 0 ? [`Took in from the files${set}: ${someOf(loaded, 5)}.`] : [];
  return [...taken, ...describeChecks(report), ...describeWrites(folders, report)];
}

/** What goes before the answer of a call that ran code. `newer` are files of projects that are not linked. */
export function describeOlderCode(folders: string[], linked: ProjectStatus[], newer: string[]): string[] {
  const problems = linked.flatMap((each) => each.problems).map((each) => describeProblem(folders, each));
  const conflicts = linked.flatMap((each) => each.conflicts).map(({ key }) => key);
  const unsaved = linked.flatMap((each) => each.unsaved);
  return [
    ...linked.flatMap(({ folder, pause }) =>
      pause ? `Warning: the image does not follow ${shortPath(folders, folder)}, as ${pause}` : [],
    ),
    ...(problems.length > 0
      ? [
          'Warning: the image and these files differ, so do not trust this answer until that is fixed:',
          ...problems.slice(0, 5),
        ]
      : []),
    ...(problems.length > 5 ? [`project-status has ${problems.length - 5} more.`] : []),
    ...(conflicts.length > 0
      ? [
          `Warning: the files and the image both changed ${someOf(conflicts, 5)}, and the image runs its own text. project-status shows each conflict.`,
        ]
      : []),
    ...(unsaved.length > 0
      ? [`Not written yet, as an editor has unsaved text: ${someFiles(folders, unsaved, 5)}.`]
      : []),
    ...(newer.length > 0
      ? [
          `Warning: this rests on older code. These files are newer than the image, so call import-package first: ${someOf(newer, 10)}`,
        ]
      : []),
  ];
}

/** What goes before the answer of a call that read the image's code. */
export function describeFilesAhead(folders: string[], linked: ProjectStatus[], newer: string[]): string[] {
  const ahead = linked
    .flatMap((each) => [...each.filesAhead, ...each.conflicts, ...each.problems])
    .map(({ file }) => file);
  return [
    ...(ahead.length > 0
      ? [
          `Note: the image has older code than ${someFiles(folders, ahead, 5)}. The next call that runs code loads what it can.`,
        ]
      : []),
    ...(newer.length > 0
      ? [`Note: the image has older code than ${someOf(newer, 5)}. import-package loads it.`]
      : []),
  ];
}

export function describeStatus(folders: string[], status: ProjectStatus, iceberg: string): string[] {
  const { isLinked, packages, leftOut, conflicts, pause } = status;
  const line = (label: string, names: string[]) =>
    names.length > 0 ? [`${label}: ${someOf(names, 20)}`] : [];
  const keys = (list: Divergence[]) => list.map(({ key }) => key);
  const differences = [
    ...(pause ? [`The link waits, as ${pause}`] : []),
    ...status.problems.slice(0, 20).map((each) => describeProblem(folders, each)),
    ...line(
      `Newer in the files (${isLinked ? 'loaded at the next call that runs code' : 'import-package loads it'})`,
      keys(status.filesAhead),
    ),
    ...line(`Newer in the image${isLinked ? '' : ' (export-package writes it)'}`, keys(status.imageAhead)),
    ...line(
      'Not written, as an editor has unsaved text',
      status.unsaved.map((file) => shortPath(folders, file)),
    ),
    ...(conflicts.length > 0
      ? [`${counted(conflicts.length, 'conflict')} (- image, + files). ${HOW_TO_SETTLE}`]
      : []),
    ...conflicts.flatMap(({ key, file, line, differences }) => [
      `${key} at ${shortPath(folders, file)}:${line}`,
      ...describeDiff(differences),
    ]),
  ];
  return [
    `${shortPath(folders, status.folder)}: ${isLinked ? 'linked' : 'not linked'}${differences.length === 0 && packages.length > 0 ? ', and the same as the image' : ''}.`,
    ...line('Packages', packages),
    ...line('Not in the image', leftOut),
    iceberg,
    ...differences,
  ];
}

function someFiles(folders: string[], files: string[], most: number): string {
  return someOf(
    [...new Set(files)].map((file) => shortPath(folders, file)),
    most,
  );
}
