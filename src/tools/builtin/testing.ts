import * as z from 'zod';
import { messageOf } from '../../common/wording';
import {
  isOutOfStep,
  linksOf,
  MAX_SECONDS,
  newerFilesOfTests,
  runTests,
  type TestSelection,
  type Backend,
} from '../../operations';
import { defineTool } from '../define';
import { byteLength, DEFAULT_BYTES, fit } from '../format/limits';
import { describeOlderCode } from '../format/project';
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
    fileWarning: 'none',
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
        throw new Error((await olderCode(backend, [selection])) + messageOf(error), { cause: error });
      });
      const warning = await olderCode(backend, run.interruption ? undefined : run.results);
      const text = warning + describeTestRun(run, DEFAULT_BYTES - byteLength(warning));
      return textResult(text, run.interruption !== undefined || linksOf(backend).current.some(isOutOfStep));
    },
  }),
];

/** Agents edit files and then test the image. Not finding out must not cost them the results. */
async function olderCode(backend: Backend, tests?: TestSelection[]): Promise<string> {
  const newer = tests ? await newerFilesOfTests(backend, tests).catch(() => []) : [];
  const lines = describeOlderCode(backend.code.folders, linksOf(backend).current, newer);
  return lines.length === 0 ? '' : `${fit(lines.join('\n'), 1500, '[And more.]')}\n`;
}
