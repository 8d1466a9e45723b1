import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../common/wording';
import { type Backend, linksOf, newerFiles, type SyncReport } from '../operations';
import { surround } from './format/limits';
import { describeFilesAhead, describeOlderCode, describeSync } from './format/project';
import { type CallContext, textResult, type ToolResult } from './tool';

const NOTE_BYTES = 1500;
/** How long a call that only reads waits to learn whether a file is ahead. */
const PATIENCE_MS = 2000;

/**
 * What a tool is to be told about the files. `runs` is for one that may run or change code, and `reads` for one that
 * reads the image's. One with `none` says it itself, or has nothing to do with them.
 */
export type FileWarning = 'runs' | 'reads' | 'none';

/** Runs a call. What makes its answer doubtful goes before it, and what the link did for it goes after. */
export async function withProjectNotes(
  backend: Backend,
  warning: FileWarning,
  context: CallContext,
  call: () => Promise<ToolResult>,
): Promise<ToolResult> {
  const links = linksOf(backend);
  const [reports, barriers] = [[] as SyncReport[], links.barriers];
  const subscription = links.onDidSync((report) => reports.push(report));
  const result = await call().catch((error: unknown) => textResult(messageOf(error), true));
  subscription.dispose();
  const isWarned = warning === 'reads' || (warning === 'runs' && links.barriers > barriers);
  const mayAsk = isWarned && backend.image.state.kind === 'connected' && !context.signal?.aborted;
  const head = mayAsk ? await warningsFor(backend, warning, context).catch(() => []) : [];
  const tail = reports.flatMap((report) => describeSync(backend.code.folders, report));
  return surround(result, { head, tail }, NOTE_BYTES);
}

async function warningsFor(backend: Backend, warning: FileWarning, { who }: CallContext): Promise<string[]> {
  const [links, { folders }] = [linksOf(backend), backend.code];
  if (links.known.length === 0) return [];
  if (warning === 'runs') return describeOlderCode(folders, links.current, await newerFiles(backend));
  const asked = links.look({ who }, { writes: false }).then(() => newerFiles(backend));
  const newer = await Promise.race([asked, sleep(PATIENCE_MS, [], { ref: false })]);
  return describeFilesAhead(folders, links.current, newer);
}
