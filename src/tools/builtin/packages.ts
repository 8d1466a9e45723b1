import * as z from 'zod';
import { counted, someOf } from '../../common/wording';
import {
  describeDiff,
  exportPackages,
  importPackages,
  loadProject,
  MAX_SECONDS,
  type PackageReport,
  shortPath,
} from '../../operations';
import { changeReport } from './change-report';
import { nameArgument } from './code-text';
import { type BuiltIn, defineTool } from './define';

const pathArgument = z.string().max(2000);

const selection = {
  package: nameArgument("`*` is a wildcard. Default: all of the workspace's").optional(),
  path: pathArgument.describe('Source folder, if not the usual one').optional(),
  force: z.boolean().describe("Overwrite the other side's changes").optional(),
};

const WORDS = {
  import: { from: 'files', to: 'image', back: 'export-package' },
  export: { from: 'image', to: 'files', back: 'import-package' },
};
type Direction = keyof typeof WORDS;

function describeConflicts(reports: PackageReport[], direction: Direction): string[] {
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

function describeKept(reports: PackageReport[], direction: Direction): string[] {
  const { to, back } = WORDS[direction];
  return reports
    .filter(({ kept }) => kept.length > 0)
    .flatMap(({ name, kept }) => [
      `${name}: kept these changes of the ${to}. ${back} carries them over; force drops them.`,
      ...describeDiff(kept.map(({ kind, before, after }) => ({ kind, before: after, after: before }))),
    ]);
}

export const packageTools: BuiltIn[] = [
  defineTool({
    name: 'import-package',
    title: 'Import package',
    description:
      "Load the changes in the workspace's Tonel files into the image, with packages they need. All or nothing.",
    input: selection,
    readOnly: false,
    async run(args, workbench, context) {
      const outcome = await importPackages(workbench, args, context);
      if (outcome.failure)
        return changeReport(outcome, [
          outcome.changeSet ? 'Part of the import remains.' : 'Nothing was imported.',
        ]);
      const conflicts = describeConflicts(outcome.value, 'import');
      if (conflicts.length > 0) return changeReport(outcome, conflicts, true);
      const loaded = outcome.value
        .filter(({ carried }) => carried.length > 0)
        .map(({ name, carried }) => `${name} (${counted(carried.length, 'change')})`);
      const head =
        loaded.length > 0 ? `Imported ${loaded.join(', ')}.` : 'The files have no changes to import.';
      return changeReport(outcome, [head, ...describeKept(outcome.value, 'import')]);
    },
  }),
  defineTool({
    name: 'export-package',
    title: 'Export package',
    description:
      "Write the image's changes to a package as Tonel files in the workspace. Shows conflicts instead of overwriting.",
    input: selection,
    readOnly: false,
    async run(args, workbench, context) {
      const { packages, written, deleted } = await exportPackages(workbench, args, context);
      const conflicts = describeConflicts(packages, 'export');
      if (conflicts.length > 0) return changeReport({ value: null }, conflicts, true);
      const list = (verb: string, files: string[]) => {
        const paths = files.map((file) => shortPath(workbench.code.folders, file));
        return paths.length > 0 ? [`${verb} ${someOf(paths, 20)}.`] : [];
      };
      const lines = [...list('Wrote', written), ...list('Deleted', deleted)];
      if (lines.length === 0) lines.push('The image has no changes to export.');
      return changeReport({ value: null }, [...lines, ...describeKept(packages, 'export')]);
    },
  }),
  defineTool({
    name: 'load-project',
    title: 'Load project',
    description: 'Load a Metacello baseline with its dependencies.',
    input: {
      baseline: z.string().max(500),
      repository: pathArgument.describe('`github://owner/repo:branch/src`, or a workspace folder').optional(),
      groups: z.array(z.string()).optional(),
      force: z.boolean().describe('Overwrite loaded code').optional(),
      timeoutSeconds: z.number().min(1).max(MAX_SECONDS).optional(),
    },
    readOnly: false,
    async run(args, workbench, context) {
      const outcome = await loadProject(workbench, args, context);
      if (outcome.failure) {
        return changeReport(outcome, [
          outcome.changeSet ? 'The load failed, and what it had loaded remains.' : 'Nothing was loaded.',
        ]);
      }
      const { value: names } = outcome;
      const head =
        names.length > 0 ? `Loaded ${counted(names.length, 'package')}.` : 'The project was loaded already.';
      return changeReport({ ...outcome, transcript: undefined }, [head, names.join(', ')].filter(Boolean));
    },
  }),
];
