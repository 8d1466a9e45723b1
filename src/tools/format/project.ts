import { describeDiff, type PackageReport } from '../../operations';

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
    `Nothing was ${direction}ed. Make the sides agree, or pass force to keep the ${from}, or force ${back} to keep the ${to}.`,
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
