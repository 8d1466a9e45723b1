import { basename } from 'node:path';
import { instanceSideOf } from '../code';
import { imageUri } from '../lsp/image-uri';
import { type DebugFrame, debugFrames, loadFile, valueOf } from '../operations';
import type { Run } from './run';
import type { Sources } from './sources';

const FRAMES_SEARCHED = 1000;

/**
 * Follows the saving of a document while the session is paused. A Tonel file of the image's classes is loaded;
 * an image's document was compiled by its saving. The frame of a method that this changed begins again.
 */
export async function fixAndContinue(
  run: Run,
  sources: Sources,
  path: string,
  announceRestart: (text: string) => void,
): Promise<void> {
  if (!run.isPaused) return;
  const { backend, session, context } = run.whileAlive();
  const stack = () => debugFrames(backend, { session, count: FRAMES_SEARCHED }, context);
  const methods = await sources.methodsIn(path);
  const isSaved = ({ className, selector }: DebugFrame) =>
    methods?.some((each) => each.className === className && each.selector === selector) ??
    (className !== undefined && imageUri({ className, selector }) === path);

  const missing = /^MessageNotUnderstood\b.*#(\S+)/.exec(run.state.message ?? '')?.[1];
  if (methods && ((await stack()).some(isSaved) || methods.some((each) => each.selector === missing))) {
    await load(run, path, true);
  } else if (methods) {
    // A method that has returned runs again when a frame is restarted.
    const image = await backend.code.image();
    if (methods.some(({ className }) => image?.classNamed(instanceSideOf(className))))
      await load(run, path, false);
  }
  const frame = frameToRestart((await stack()).filter((each) => each.isStale && isSaved(each)));
  if (!frame || !run.isPaused) return;
  announceRestart(`${frame.className}>>${frame.selector} was recompiled, and begins again.`);
  await run.restart(frame.index);
}

/** The innermost frame of each method, and of those the outermost, so that every fix takes effect. */
function frameToRestart(stale: DebugFrame[]): DebugFrame | undefined {
  const innermostOf = ({ className, selector }: DebugFrame) =>
    stale.find((each) => each.className === className && each.selector === selector);
  return stale.findLast((frame) => innermostOf(frame) === frame);
}

async function load(run: Run, path: string, isOnStack: boolean): Promise<void> {
  const { backend, context } = run.whileAlive();
  const loaded = await loadFile(backend, path, context);
  const refusal = `${basename(path)} was not loaded, as`;
  if (!loaded && !isOnStack) return;
  if (!loaded) throw new Error(`${refusal} it is in no Tonel package of the workspace.`);
  run.tell(loaded);
  if (valueOf(loaded).some(({ conflicts }) => conflicts.length > 0)) {
    throw new Error(`${refusal} the image has changed the same code.`);
  }
}
