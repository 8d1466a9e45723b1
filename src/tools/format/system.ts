import { count } from '../../common/wording';
import { type CallContext, type Supervisor, systemInfo } from '../../operations';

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
