import { count } from '../../common/wording';
import { type CallContext, type Supervisor, systemInfo } from '../../operations';
import { defineTool } from './define';

export const systemTools = [
  defineTool({
    name: 'system-info',
    title: 'Describe the image',
    description: 'Get the Pharo version, the VM, the image file and its size.',
    input: {},
    readOnly: true,
    run: (_, { image }, context) => systemText(image, context),
  }),
];

export async function systemText(image: Supervisor, context: CallContext): Promise<string> {
  const info = await systemInfo(image, context);
  const warnings = 'info' in image.state ? image.state.info.warnings : [];
  return [
    `Pharo ${info.pharoVersion} (${info.build})`,
    `Image: ${info.imagePath}, ${info.headless ? 'headless' : 'with a window'}`,
    `VM: ${info.vm}, on ${info.platform}`,
    `${count(info.packages)} packages, ${count(info.classes)} classes, ${count(Math.round(info.memoryBytes / 2 ** 20))} MB`,
    ...[...warnings, ...image.tools.problems].map((warning) => `Note: ${warning}`),
  ].join('\n');
}
