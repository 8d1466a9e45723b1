import type { ProcessSummary } from '../image/protocol';
import type { Supervisor } from '../image/supervisor';
import { type CallContext, valueOf } from './call';

/** Ends the processes with these ids, and answers those that still run. */
export async function processes(
  image: Supervisor,
  terminate: number[],
  context: CallContext,
): Promise<ProcessSummary[]> {
  return valueOf(await image.request('processes', { terminate }, context));
}
