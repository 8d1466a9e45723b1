import { count } from '../../common/wording';
import { saveImage } from '../../operations';
import { defineTool } from '../define';
import { systemText } from '../format/system';

export const systemTools = [
  defineTool({
    name: 'system-info',
    title: 'Describe the image',
    description: 'Get the Pharo version, the VM, the image file and its size.',
    input: {},
    readOnly: true,
    run: (_, { image }, context) => systemText(image, context),
  }),
  defineTool({
    name: 'save-image',
    title: 'Save the image',
    description: 'Save the image to its file. Nothing else saves it, so do this only when the user wants it.',
    input: {},
    readOnly: false,
    isForMainImage: true,
    async run(_, { image }, context) {
      const { imagePath, bytes } = await saveImage(image, context);
      return `Saved ${imagePath} (${count(Math.round(bytes / 2 ** 20))} MB).`;
    },
  }),
];
