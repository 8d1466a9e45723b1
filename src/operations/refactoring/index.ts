import { withLf } from '../../common/text';
import type { Outcome, Refactoring, RefactoringPlan, Requests } from '../../image/protocol';
import type { Backend } from '../backend';
import { type CallContext, valueOf } from '../call';
import { checkFields, tidy } from './arguments';
import { reachOf } from './reach';
import { type RefactoringTests, runClasses, undoIfRed } from './tested';

export type { RefactoringTests };

const SECONDS = 300;
const MAX_PREVIEWS = 50;

/** `token` applies a plan that was only previewed. */
export type Refactored = Outcome<RefactoringPlan & { token?: string; tests?: RefactoringTests }>;

type Params = Requests['refactor']['params'];

const previews = new WeakMap<Backend['image'], Map<string, Params>>();

/**
 * Previews a refactoring. With `apply` it also applies it, unless there is a warning.
 * So does `runTests`, which undoes it again if a test goes red.
 */
export async function refactor(
  backend: Backend,
  { apply = false, runTests = false, ...request }: Refactoring & { apply?: boolean; runTests?: boolean },
  context: CallContext,
): Promise<Refactored> {
  const refactoring = tidy(request);
  checkFields(refactoring);
  const reach = await reachOf(backend, refactoring, context);
  const params = { ...refactoring, ...reach, apply: apply && !runTests, findTests: runTests };
  const outcome = await send(backend, params, context);
  if (outcome.failure || outcome.value.isApplied) return outcome;

  const { digest, warnings, changes } = outcome.value;
  const preview = { ...params, digest };
  if (runTests && warnings.length === 0 && changes.length > 0) {
    return applyBetweenTests(backend, preview, outcome.value.testClasses, context);
  }
  const token = digest.slice(0, 8);
  const { image } = backend;
  const kept = [...(previews.get(image) ?? [])].filter(([each]) => each !== token).slice(1 - MAX_PREVIEWS);
  previews.set(image, new Map(kept).set(token, preview));
  return { ...outcome, value: { ...outcome.value, token } };
}

/** Applies just what was previewed, or fails. The tests run if this call or the preview asked for that. */
export async function applyRefactoring(
  backend: Backend,
  token: string,
  context: CallContext,
  { runTests = false } = {},
): Promise<Refactored> {
  const preview = previews.get(backend.image)?.get(token);
  if (!preview) {
    throw new Error(
      `No preview has the token ${token}. A token works once, and the last ${MAX_PREVIEWS} are kept. Preview it again.`,
    );
  }
  const findTests = runTests || preview.findTests;
  let outcome: Refactored = await send(backend, { ...preview, findTests, apply: !findTests }, context);
  if (findTests && !outcome.failure) {
    outcome = await applyBetweenTests(backend, { ...preview, findTests }, outcome.value.testClasses, context);
  }
  if (!outcome.failure) previews.get(backend.image)?.delete(token);
  return outcome;
}

/** Lays out a method, or else statements, with Pharo's formatter, and answers it with LF line ends. Changes nothing. */
export async function formatSource(
  { image }: Backend,
  { source, isMethod }: { source: string; isMethod: boolean },
  context: CallContext,
): Promise<string> {
  return withLf(valueOf(await image.request('formatSource', { source, isMethod }, context)));
}

function send({ image }: Backend, params: Params, context: CallContext): Promise<Outcome<RefactoringPlan>> {
  return image.request('refactor', params, { ...context, seconds: SECONDS });
}

/** The tests run first too, so that one that is red already does not count against the refactoring. */
async function applyBetweenTests(
  backend: Backend,
  preview: Params,
  testClasses: string[],
  context: CallContext,
): Promise<Refactored> {
  const before = await runClasses(backend, testClasses, context);
  if (before.interruption)
    throw new Error(`Nothing was changed, as the tests did not finish. ${before.interruption}`);
  const outcome = await send(backend, { ...preview, apply: true }, context);
  if (outcome.failure || !outcome.changeSet) return outcome;
  const applied = { before, classNames: outcome.value.testClasses, changeSet: outcome.changeSet.id };
  return { ...outcome, value: { ...outcome.value, tests: await undoIfRed(backend, applied, context) } };
}
