import type { Inspection, Picture, Profile, Subject } from '../image/protocol';
import type { Supervisor } from '../image/supervisor';
import type { CallContext } from './call';
import { located, type Located, withoutMark } from './evaluation';

export const MAX_ELEMENTS = 500;

/** Chat models scale down anything larger. */
const DEFAULT_SIDE = 1568;

/** The slots of an object, and up to `count` elements after the first `offset`. */
export async function inspect(
  image: Supervisor,
  { offset = 0, count = 100, ...subject }: Subject & { offset?: number; count?: number },
  context: CallContext,
): Promise<Located<Inspection>> {
  if (subject.handle === undefined && subject.source === undefined) {
    throw new Error('There is nothing to inspect: give an expression or a handle.');
  }
  const params = { ...tidy(subject), offset, count: Math.min(count, MAX_ELEMENTS) };
  return located(subject.source, await image.request('inspect', params, context));
}

export async function profile(
  image: Supervisor,
  { source, timeoutSeconds }: { source: string; timeoutSeconds?: number },
  context: CallContext,
): Promise<Located<Profile>> {
  const options = { ...context, seconds: timeoutSeconds };
  return located(source, await image.request('profile', { source: withoutMark(source) }, options));
}

/** A picture of a Morph or a Form, or of the world if there is no subject. */
export async function screenshot(
  image: Supervisor,
  { maxSide = DEFAULT_SIDE, maxParts, ...subject }: Subject & { maxSide?: number; maxParts?: number },
  context: CallContext,
): Promise<Located<Picture>> {
  return located(
    subject.source,
    await image.request('screenshot', { ...tidy(subject), maxSide, maxParts }, context),
  );
}

function tidy({ handle, source }: Subject): Subject {
  return { handle, source: source && withoutMark(source) };
}
