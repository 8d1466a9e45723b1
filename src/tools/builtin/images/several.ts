import * as z from 'zod';
import { counted, formatSize } from '../../../common/wording';
import {
  copyImage,
  discardImage,
  findCheckpoint,
  freshImage,
  listImages,
  mergeCopy,
  restoreCheckpoint,
} from '../../../operations';
import { defineTool } from '../../define';
import { describeImages, describeMerge, describeRestore, howToUse } from '../../format/images';
import { textResult } from '../../tool';

const TAKES: Record<string, string[]> = {
  list: [],
  copy: ['name', 'from'],
  fresh: ['name', 'version', 'download', 'folder'],
  merge: ['name', 'changeSets', 'force'],
};

export const imagesTool = defineTool({
  name: 'images',
  title: 'Checkpoints and copies',
  description:
    'checkpoint keeps the image, objects too, for restore. copy and fresh (stock) start an image beside the main one: pass its name as image to any tool, then merge its code changes or discard it.',
  input: {
    action: z.enum(['list', 'checkpoint', 'restore', 'copy', 'fresh', 'merge', 'discard']),
    name: z.string().optional(),
    from: z.string().optional().describe('Image or checkpoint to copy'),
    version: z.string().optional().describe('Of Pharo, for fresh'),
    download: z.boolean().optional(),
    folder: z.string().optional().describe('Worktree for fresh to link'),
    changeSets: z.array(z.number()).optional(),
    force: z.boolean().optional().describe('Merge over conflicts'),
  },
  readOnly: false,
  isForMainImage: true,
  async run({ action, ...given }, main, context) {
    const { images } = context;
    const takes = TAKES[action] ?? ['name'];
    const extra = Object.entries(given).filter(([key, value]) => value && !takes.includes(key));
    if (extra.length > 0) throw new Error(`${action} does not take ${extra.map(([key]) => key).join(', ')}.`);
    if (action === 'list') return describeImages(await listImages(images));

    const makes = action === 'checkpoint' || action === 'copy' || action === 'fresh';
    const name = given.name?.trim() ?? (makes ? await images.freeName(action) : undefined);
    if (name === undefined)
      throw new Error(`${action} needs a name.\n${describeImages(await listImages(images))}`);
    switch (action) {
      case 'checkpoint': {
        await images.checkFree(name);
        const { bytes } = await images.checkpoints.take(name, context);
        return `Took the checkpoint ${name} (${formatSize(bytes)}). It stays until it is discarded.`;
      }
      case 'restore':
        return describeRestore(
          name,
          await restoreCheckpoint(images, await findCheckpoint(images, name), context),
        );
      case 'copy': {
        const { origin } = await copyImage(images, name, given.from, context);
        return `Started ${name} (${origin}). ${howToUse(name)} It writes no file of the project, and ends after ${images.limits.idleMinutes} idle minutes.`;
      }
      case 'fresh': {
        const { copy, notices } = await freshImage(images, name, given, context);
        return [`Started ${name} (${copy.origin}). ${howToUse(name)}`, ...notices].join('\n');
      }
      case 'merge': {
        images.find(name);
        const copy = images.copies.get(name);
        if (!copy) throw new Error('Name the copy whose changes are to come into the main image.');
        const merged = await mergeCopy(main, copy, given, context);
        return textResult(describeMerge(name, merged), merged.left.length > 0);
      }
      case 'discard': {
        const { kind, lost } = await discardImage(images, name);
        return `Discarded the ${kind} ${name}${lost > 0 ? `, with ${counted(lost, 'unmerged change set')}` : ''}.`;
      }
    }
  },
});
