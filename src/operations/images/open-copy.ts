import { advice } from '../../common/advice';
import { type CallContext, describeFailure } from '../call';
import { openProject } from '../project';
import { filesOfCheckpoint } from './checkpoints';
import type { Copy } from './copy';
import { checkOtherFolder, findStock, type FreshWish } from './fresh';
import { type Images, MAIN_IMAGE } from './images';

/** `from` is an image or a checkpoint. */
export async function copyImage(
  images: Images,
  name: string,
  from = MAIN_IMAGE,
  context: CallContext,
): Promise<Copy> {
  await images.checkFree(name);
  const checkpoint = images.has(from) ? undefined : await images.checkpoints.find(from);
  return checkpoint
    ? images.copies.open(name, `checkpoint ${from}`, { from: filesOfCheckpoint(checkpoint) }, context)
    : images.copies.open(name, `copy of ${from}`, { from: images.find(from) }, context);
}

/** With `folder`, it loads and links the project there. `notices` tell how that went. */
export async function freshImage(
  images: Images,
  name: string,
  { folder, ...wish }: FreshWish & { folder?: string },
  context: CallContext,
): Promise<{ copy: Copy; notices: string[] }> {
  await images.checkFree(name);
  const workspace = folder === undefined ? undefined : await checkOtherFolder(images, folder);
  const { files, origin } = await findStock(images, wish, context);
  const notices: string[] = [];
  const prepare = async (copy: Copy) => {
    if (!workspace) return;
    const { value, failure, notices: said = [] } = await openProject(copy, {}, context);
    if (failure) throw new Error(`The project in ${workspace} does not load. ${describeFailure(failure)}`);
    const names = value.kind === 'choice' ? value.projects.map((each) => each.name).join(', ') : undefined;
    notices.push(
      names
        ? `${workspace} has several projects, so ${advice.loadThere}: ${names}.`
        : `It has loaded and linked ${workspace}.`,
      ...said,
    );
  };
  return {
    copy: await images.copies.open(name, origin, { from: files, workspace, prepare }, context),
    notices,
  };
}
