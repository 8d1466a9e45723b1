import { setTimeout as sleep } from 'node:timers/promises';
import { Knowledge } from '../../lsp/knowledge';
import { inspect, type Located, screenshot, type Workbench } from '../../operations';
import { PAGE_SIZE, type Answers, type Question } from '../../webview/evaluation/messages';

const CONTEXT = { who: 'Evaluation panel' };
const EXPIRED = 'This object has expired: the image no longer holds it. Evaluate the expression again.';
const PICTURE_SIDE = 1200;
/** How long a completion waits for the workspace's files. It never waits for the image's code. */
const PATIENCE_MS = 300;

/** Answers what the panel's page asks. `imageRun` names the run of the image whose handles are good. */
export async function answer(
  { image, code }: Workbench,
  question: Question,
  imageRun: string,
): Promise<Answers[Question['kind']]> {
  if (question.kind === 'completions') {
    const { completeInPanel } = await import('./completion');
    const files = await Promise.race([code.files().catch(() => undefined), sleep(PATIENCE_MS, undefined)]);
    return completeInPanel(question.text, question.offset, new Knowledge(files, code.imageIfReady()));
  }
  if (question.imageRun !== imageRun) throw new Error(EXPIRED);
  const { handle } = question;
  return question.kind === 'picture'
    ? shown(await screenshot(image, { handle, maxSide: PICTURE_SIDE }, CONTEXT))
    : shown(await inspect(image, { handle, offset: question.offset, count: PAGE_SIZE }, CONTEXT));
}

function shown<Value>(outcome: Located<Value>): Value {
  if (!outcome.failure) return outcome.value;
  const { message } = outcome.failure;
  throw new Error(/^The handle \d+ has expired/.test(message) ? EXPIRED : message);
}
