import * as z from 'zod';
import { counted, messageOf } from '../../common/wording';
import { exportPackages, icebergStanding, importPackages, linksOf } from '../../operations';
import { defineTool } from '../define';
import { describeIceberg } from '../format/iceberg';
import { DEFAULT_BYTES, fit } from '../format/limits';
import { changeReport } from '../format/outcome';
import {
  describeChecks,
  describeConflicts,
  describeKept,
  describeStatus,
  describeWrites,
} from '../format/project';
import { nameArgument } from './arguments';
import { loadProjectTool } from './load-project';

const pathArgument = z.string().max(2000);

const selection = {
  package: nameArgument("`*` is a wildcard. Default: all of the workspace's").optional(),
  path: pathArgument.describe('Source folder, if not the usual one').optional(),
  force: z.boolean().describe("Overwrite the other side's changes").optional(),
  definition: z
    .string()
    .max(2000)
    .describe('Overwrite just this one, as `Point>>x`: settles a conflict')
    .optional(),
};

export const projectTools = [
  defineTool({
    name: 'project-status',
    title: 'Project status',
    description:
      "Show which of the workspace's projects are linked to the image, what differs, and each conflict.",
    input: {},
    readOnly: true,
    fileWarning: 'none',
    async run(_args, backend, context) {
      const projects = await linksOf(backend).status(context);
      if (projects.length === 0) return 'The workspace has no Tonel package.';
      const lines: string[] = [];
      for (const each of projects) {
        const standing = await icebergStanding(backend, each.folder, context).catch(messageOf);
        const iceberg =
          typeof standing === 'string'
            ? `Iceberg could not be asked: ${standing}`
            : describeIceberg(standing);
        lines.push(...describeStatus(backend.code.folders, each, iceberg));
      }
      return fit(lines.join('\n'), DEFAULT_BYTES, '[Cut. Settle some of these to see the rest.]');
    },
  }),
  defineTool({
    name: 'import-package',
    title: 'Import package',
    description:
      "Load the changes in the workspace's Tonel files into the image, with packages they need. All or nothing.",
    input: selection,
    readOnly: false,
    async run(args, backend, context) {
      const outcome = await importPackages(backend, args, context);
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
      return changeReport(outcome, [
        head,
        ...describeChecks(outcome.value.checks),
        ...describeKept(outcome.value, 'import'),
      ]);
    },
  }),
  defineTool({
    name: 'export-package',
    title: 'Export package',
    description:
      "Write the image's changes to a package as Tonel files in the workspace. Shows conflicts instead of overwriting.",
    input: selection,
    readOnly: false,
    async run(args, backend, context) {
      const { packages, ...writes } = await exportPackages(backend, args, context);
      const conflicts = describeConflicts(packages, 'export');
      if (conflicts.length > 0) return changeReport({ value: null }, conflicts, true);
      const lines = describeWrites(backend.code.folders, writes);
      if (lines.length === 0) lines.push('The image has no changes to export.');
      return changeReport({ value: null }, [...lines, ...describeKept(packages, 'export')]);
    },
  }),
  loadProjectTool,
];
