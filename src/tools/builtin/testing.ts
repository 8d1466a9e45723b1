import * as z from 'zod';
import { messageOf } from '../../common/wording';
import {
  failedTests,
  isOutOfStep,
  linksOf,
  MAX_SECONDS,
  newerFilesOfTests,
  runTestsIn,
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
      package: name.describe('`*` is a wildcard'),
      className: name,
      selector: name,
      failed: z.boolean().optional().describe('Only those that were red last time'),
      fresh: z.boolean().optional().describe('From the files, in a clean image'),
      parallel: z.boolean().optional(),
      coverage: z.boolean().optional().describe('List methods not run'),
      coveredPackages: z.array(z.string()).optional(),
      timeoutSeconds: z.number().min(0.1).max(MAX_SECONDS).optional().describe('Per test'),
    },
    readOnly: false,
    fileWarning: 'none',
    async run(
      { failed, fresh, parallel, coverage, coveredPackages, timeoutSeconds, ...selection },
      backend,
      context,
    ) {
      const isNamed = Object.values(selection).some((text) => text?.trim());
      if (!isNamed && !failed) {
        throw new Error('Say which tests to run: give a package, a className, a selector or failed.');
      }
      const tests = failed
        ? await failedTests(backend, isNamed ? selection : undefined, context)
        : [selection];
      if (tests.length === 0)
        return `Nothing was run, as no test${isNamed ? ' of these' : ''} is known to be red.`;
      const request = {
        tests,
        coverage: coverage ?? coveredPackages !== undefined,
        coveredPackages,
        timeoutSeconds,
      };
      const running = runTestsIn(context.images, backend, { fresh, parallel }, request, context);
      const run = await running.catch(async (error: unknown) => {
        if (fresh || context.signal?.aborted) throw error;
        throw new Error((await olderCode(backend, tests)) + messageOf(error), { cause: error });
      });
      // A fresh run has the files' code, whatever the image has.
      const warning = fresh ? '' : await olderCode(backend, run.interruption ? undefined : run.results);
      const head = warning + (run.place ? `${fit(run.place, 1500, '[And more.]')}\n` : '');
      const isDoubtful = !fresh && linksOf(backend).current.some(isOutOfStep);
      const text = head + describeTestRun(run, DEFAULT_BYTES - byteLength(head));
      return textResult(text, run.interruption !== undefined || isDoubtful);
    },
  }),
];

/** Agents edit files and then test the image. Not finding out must not cost them the results. */
async function olderCode(backend: Backend, tests?: TestSelection[]): Promise<string> {
  const newer = tests ? await newerFilesOfTests(backend, tests).catch(() => []) : [];
  const lines = describeOlderCode(backend.code.folders, linksOf(backend).current, newer);
  return lines.length === 0 ? '' : `${fit(lines.join('\n'), 1500, '[And more.]')}\n`;
}
