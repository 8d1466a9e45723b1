import type { CodeBase } from '../code';
import type { CallContext, Backend } from '../operations';

/** Marks the changes that the person makes through the editor. */
export const PERSON: CallContext = { who: 'Editor' };

export async function imageCode({ code }: Backend): Promise<CodeBase> {
  const base = await code.image();
  if (!base) throw new Error('No Pharo image is connected. Launch or attach to one in the Pharo sidebar.');
  return base;
}
