import * as z from 'zod';
import { someOf } from '../../../common/wording';
import { restartImage } from '../../../operations';
import { defineTool } from '../../define';
import { imagesTool } from './several';

export const imagesTools = [
  defineTool({
    name: 'start-image',
    title: 'Start an image',
    description:
      "Connect a Pharo image if none is: the one that is running, else this workspace's last, else the configured or downloaded one.",
    input: {
      download: z.boolean().optional().describe('Fetch Pharo if there is none'),
      path: z.string().optional().describe('A particular .image file'),
    },
    readOnly: false,
    isForMainImage: true,
    async run(wish, { image }, context) {
      const { how, which, notes } = await context.images.starter.start(wish, context);
      if (!('info' in image.state)) throw new Error('The image went away as soon as it was connected.');
      const { imagePath, pharoVersion } = image.state.info;
      const name = `${imagePath} (${[`Pharo ${pharoVersion}`, which].filter(Boolean).join(', ')})`;
      const own = image.tools.tools.map((tool) => tool.name);
      return [
        {
          connected: `Already connected to ${name}.`,
          attached: `Attached to ${name}, which was running. The user may be working in it.`,
          launched: `Started ${name}, headless. It ends with this server, and is not saved unless asked.`,
        }[how],
        ...notes,
        ...(own.length > 0 ? [`Its own tools: ${someOf(own, 30)}`] : []),
      ].join('\n');
    },
  }),
  defineTool({
    name: 'restart-image',
    title: 'Restart the image',
    description:
      'End a frozen or damaged headless image and start it from its last save. Code changes come back; other objects do not.',
    input: {
      replay: z.boolean().optional().describe('False leaves the unsaved code changes out'),
      only: z.array(z.number()).optional().describe('Change sets to replay'),
      without: z.array(z.number()).optional().describe('Change sets to leave out'),
    },
    readOnly: false,
    async run(choice, { image }) {
      await restartImage(image, choice);
      return 'Restarted.';
    },
  }),
  imagesTool,
];
