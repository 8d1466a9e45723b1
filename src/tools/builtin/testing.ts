import * as z from 'zod';
import { messageOf } from '../../common/wording';
import { MAX_SECONDS, newerFilesOfTests, runTests, type TestSelection, type Backend } from '../../operations';
import { defineTool } from '../define';
import { byteLength, DEFAULT_BYTES, fit } from '../format/limits';
import { describeTestRun } from '../format/testing';
import { textResult } from '../tool';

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
    async run({ coverage, coveredPackages, timeoutSeconds, ...selection }, backend, context) {
      if (!Object.values(selection).some((text) => text?.trim())) {
        throw new Error('Say which tests to run: give a package, a className or a selector.');
      }
      const request = {
        tests: [selection],
        coverage: coverage ?? coveredPackages !== undefined,
        coveredPackages,
        timeoutSeconds,
      };
      const run = await runTests(backend, request, context).catch(async (error: unknown) => {
        if (context.signal?.aborted) throw error;
        throw new Error(messageOf(error) + (await staleNote(backend, [selection])), { cause: error });
      });
      if (run.interruption) return textResult(describeTestRun(run), true);
      const note = await staleNote(backend, run.results);
      return describeTestRun(run, DEFAULT_BYTES - byteLength(note)) + note;
    },
  }),
];

/** Agents edit files and then test the image. Not finding out must not cost them the results. */
async function staleNote(backend: Backend, tests: TestSelection[]): Promise<string> {
  const files = await newerFilesOfTests(backend, tests).catch(() => []);
  if (files.length === 0) return '';
  const note = `Note: these files are newer than the image, so call import-package first: ${files.join(', ')}`;
  return `\n${fit(note, 600, '[And more.]')}`;
}
