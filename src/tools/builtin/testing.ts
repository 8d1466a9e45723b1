import { z } from 'zod';
import { MAX_SECONDS, runTests } from '../../operations';
import { defineTool, textResult } from './define';
import { describeTestRun } from './test-text';

const name = z.string().optional();

export const testingTools = [
  defineTool({
    name: 'run-tests',
    title: 'Run tests',
    description:
      'Run the SUnit tests of a package, class or selector. Each failure comes with its line, frames and variables.',
    input: {
      package: name,
      className: name,
      selector: name,
      coverage: z.boolean().optional().describe('List methods not run'),
      coveredPackages: z.array(z.string()).optional(),
      timeoutSeconds: z.number().min(0.1).max(MAX_SECONDS).optional().describe('Per test'),
    },
    readOnly: false,
    async run({ coverage, coveredPackages, timeoutSeconds, ...selection }, workbench, context) {
      if (!Object.values(selection).some((text) => text?.trim())) {
        throw new Error('Say which tests to run: give a package, a className or a selector.');
      }
      const run = await runTests(
        workbench,
        {
          tests: [selection],
          coverage: coverage ?? coveredPackages !== undefined,
          coveredPackages,
          timeoutSeconds,
        },
        context,
      );
      return textResult(describeTestRun(run), run.interruption !== undefined);
    },
  }),
];
