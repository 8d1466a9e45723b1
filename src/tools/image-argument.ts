import { isRecord } from '../common/records';
import { isBlank } from './arguments';
import type { Tool } from './tool';
import { quote } from './validation';

/** Built-in tools and the image's own take `image`, unless they have an argument of that name themselves. */
function takesImage({ origin, isForMainImage, inputSchema: { properties } }: Tool): boolean {
  return origin.kind !== 'extension' && !isForMainImage && !(isRecord(properties) && 'image' in properties);
}

/** The `images` tool explains it, so that every other need not. */
export function schemaWithImage(tool: Tool): Record<string, unknown> {
  const { inputSchema } = tool;
  if (!takesImage(tool)) return inputSchema;
  return { ...inputSchema, properties: { ...(inputSchema.properties as object), image: { type: 'string' } } };
}

/** Takes the image's name out of a call's arguments. */
export function splitImage(tool: Tool, given: unknown): { args: unknown; image?: string } {
  if (!takesImage(tool) || !isRecord(given) || !('image' in given)) return { args: given };
  const { image, ...args } = given;
  if (image === undefined || isBlank(image)) return { args };
  if (typeof image !== 'string') throw new Error(`"image" must be of type string, but is ${quote(image)}`);
  return { args, image: image.trim() };
}
