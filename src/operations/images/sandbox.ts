import { messageOf } from '../../common/wording';
import type { Backend } from '../backend';
import type { CallContext } from '../call';
import { evaluate, type EvaluateRequest, type Evaluation } from '../evaluation';
import type { Images } from './images';

export const SANDBOX_NOTICE =
  'This ran in a copy that is now gone, so the image is as it was. Files and the network were real.';

/** Runs work in a throw-away copy of the image as it is now. If the copy dies or freezes, the error says just that. */
export function inSandbox<Value>(
  images: Images,
  backend: Backend,
  context: CallContext,
  work: (copy: Backend) => Promise<Value>,
): Promise<Value> {
  return images.copies.using({ from: backend }, context, (copy) =>
    work(copy).catch((error: unknown) => {
      const { state } = copy.image;
      if (state.kind === 'unresponsive') throw new SandboxLostError('The sandbox froze, and was ended.');
      if (state.kind !== 'lost') throw error;
      throw new SandboxLostError(state.reason.replace("The image's VM", "The sandbox's VM"));
    }),
  );
}

class SandboxLostError extends Error {}

export async function evaluateInSandbox(
  images: Images,
  backend: Backend,
  request: EvaluateRequest,
  context: CallContext,
): Promise<Evaluation> {
  const evaluation = await inSandbox(images, backend, context, (copy) =>
    evaluate(copy.image, { ...request, withHandle: undefined }, context),
  ).catch((error: unknown): Evaluation => {
    if (error instanceof SandboxLostError) return { failure: { kind: 'stopped', message: messageOf(error) } };
    throw error;
  });
  return { ...evaluation, changeSet: undefined, notices: [SANDBOX_NOTICE, ...(evaluation.notices ?? [])] };
}
