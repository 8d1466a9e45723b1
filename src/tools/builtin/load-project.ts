import * as z from 'zod';
import { MAX_SECONDS, openProject } from '../../operations';
import { defineTool } from '../define';
import { describeOpened } from '../format/opening';
import { changeReport } from '../format/outcome';

const pathArgument = z.string().max(2000);

export const loadProjectTool = defineTool({
  name: 'load-project',
  title: 'Load project',
  description:
    "Load a Metacello baseline with its dependencies. With no `baseline`, load the workspace's project and link it: its files and the image then follow each other.",
  input: {
    baseline: z.string().max(500).optional(),
    repository: pathArgument.describe('`github://owner/repo:branch/src`, or a workspace folder').optional(),
    groups: z.array(z.string()).optional(),
    link: z.boolean().describe('false ends a link').optional(),
    clones: z.record(z.string(), pathArgument).describe("A dependency's name to its folder").optional(),
    force: z.boolean().describe('Overwrite loaded code').optional(),
    timeoutSeconds: z.number().min(1).max(MAX_SECONDS).optional(),
  },
  readOnly: false,
  async run(args, backend, context) {
    const outcome = await openProject(backend, args, context);
    if (outcome.failure) {
      return changeReport(outcome, [
        outcome.changeSet ? 'The load failed, and what it had loaded remains.' : 'Nothing was loaded.',
      ]);
    }
    const wantsLink = args.link ?? args.baseline === undefined;
    return changeReport(outcome, describeOpened(outcome.value, backend.code.folders, wantsLink));
  },
});
