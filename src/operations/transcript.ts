import type { Supervisor } from '../image/supervisor';
import { type CallContext, valueOf } from './call';

/** Has this run of the image send what is written to its Transcript to `image.onDidWriteTranscript`, or stop. */
export async function followTranscript(
  image: Supervisor,
  follow: boolean,
  context: CallContext,
): Promise<void> {
  valueOf(await image.request('followTranscript', { follow }, context));
}
