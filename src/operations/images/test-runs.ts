import { availableParallelism } from 'node:os';
import { messageOf } from '../../common/wording';
import type { TestCase } from '../../image/protocol';
import type { Backend } from '../backend';
import type { CallContext } from '../call';
import { linksOf } from '../project';
import { filePackagesOf, listTests, rememberRed, runTests, type TestRequest, type TestRun } from '../testing';
import { findStock, loadFromFiles, projectsToLoad } from './fresh';
import type { Images } from './images';

const MAX_WORKERS = 4;

export interface Where {
  /** In a clean image, into which the project is loaded from its files. */
  fresh?: boolean;
  /** In several copies, which share the test classes. */
  parallel?: boolean;
}

/** `place` says where the tests ran, if that was not in the image itself. */
export type PlacedTestRun = TestRun & { place?: string };

/** The tests that are red count as the image's, wherever they ran. */
export async function runTestsIn(
  images: Images,
  backend: Backend,
  where: Where,
  request: TestRequest,
  context: CallContext,
): Promise<PlacedTestRun> {
  if (!where.fresh && !where.parallel) return runTests(backend, request, context);
  const run = await runElsewhere(images, backend, where, request, context);
  rememberRed(backend, run.results);
  return run;
}

async function runElsewhere(
  images: Images,
  backend: Backend,
  { fresh, parallel }: Where,
  request: TestRequest,
  context: CallContext,
): Promise<PlacedTestRun> {
  if (parallel && request.coverage) throw new Error('Coverage cannot be measured in a parallel run.');
  const run = (place: Backend): Promise<PlacedTestRun> =>
    parallel ? runInParallel(images, place, request, context) : runTests(place, request, context);
  if (!fresh) return run(backend);

  await linksOf(backend).look(context);
  const projects = await projectsToLoad(backend, await filePackagesOf(backend, request.tests));
  if (projects.length === 0)
    throw new Error(
      'A fresh run loads the project from its files, and the workspace has none. Export it first.',
    );
  const { files, origin } = await findStock(images, {}, context);
  const place = `In a clean image (${origin}), with ${projects.map(({ name }) => name).join(', ')} loaded from the files.`;
  context.progress?.({ done: 0, message: 'Loading the project into a clean image' });
  return images.copies
    .using({ from: files, reads: backend.code.folders }, context, async (copy) => {
      const notices = await loadFromFiles(backend, copy, projects, context);
      const result = await run(copy);
      return { ...result, place: [place, result.place, ...notices].filter(Boolean).join('\n') };
    })
    .catch((error: unknown) => {
      throw new Error(`${place}\n${messageOf(error)}`, { cause: error });
    });
}

/** Each copy takes the next class as soon as it is done with one, those with the most tests first. */
async function runInParallel(
  images: Images,
  backend: Backend,
  request: TestRequest,
  context: CallContext,
): Promise<PlacedTestRun> {
  const started = Date.now();
  await linksOf(backend).sync(context);
  const tests = await listTests(backend, request.tests, context);
  const byClass = new Map<string, TestCase[]>();
  for (const test of tests) byClass.set(test.className, [...(byClass.get(test.className) ?? []), test]);
  const queue = [...byClass.values()].sort((a, b) => b.length - a.length);
  const workers = Math.max(1, Math.min(availableParallelism(), MAX_WORKERS, queue.length));
  const runs = new Map<string, TestRun>();
  let done = 0;
  const onResult: TestRequest['onResult'] = (result) => {
    context.progress?.({ done: ++done, total: tests.length });
    request.onResult?.(result);
  };
  const work = async (copy: Backend) => {
    for (let next; !context.signal?.aborted && (next = queue.shift());) {
      const selectors = [...new Set(next.map(({ selector }) => selector))];
      const className = next[0]!.className;
      const share = { ...request, tests: selectors.map((selector) => ({ className, selector })), onResult };
      const run = await runTests(copy, share, { ...context, progress: undefined });
      runs.set(className, run);
      // A frozen copy would only refuse the classes that the others can still run.
      if (copy.image.state.kind === 'unresponsive') return;
    }
  };
  await images.copies.withSnapshot(backend, context, async (from) => {
    const all = Array.from({ length: workers }, () => images.copies.using({ from }, context, work));
    const failed = (await Promise.allSettled(all)).find((each) => each.status === 'rejected');
    if (failed && runs.size < byClass.size && !context.signal?.aborted) throw failed.reason;
  });

  const inOrder = [...byClass.keys()].flatMap((name) => runs.get(name) ?? []);
  const results = inOrder.flatMap((each) => each.results);
  const interruptions = new Set(inOrder.flatMap((each) => each.interruption ?? []));
  if (context.signal?.aborted) interruptions.add('The run was cancelled.');
  return {
    results,
    total: tests.length,
    milliseconds: Date.now() - started,
    interruption: [...interruptions].join('\n') || undefined,
    notices: inOrder.flatMap((each) => each.notices),
    place: workers === 1 ? 'In a copy of the image.' : `In ${workers} copies of the image, by class.`,
  };
}
