import { setTimeout as sleep } from 'node:timers/promises';
import { Knowledge } from '../../lsp/knowledge';
import { inspect, type Located, screenshot, variableNames, type Backend } from '../../operations';
import { PAGE_SIZE, type Answers, type Question } from '../../webview/evaluation/messages';
import type { Evaluator } from './evaluator';
import { PICTURE_SIDE } from './pictures';

const CONTEXT = { who: 'Evaluation panel' };
const EXPIRED = 'This object has expired: the image no longer holds it. Evaluate the expression again.';
/** How long a completion waits for the workspace's files and the image's variables. It never waits for the image's code. */
const PATIENCE_MS = 300;

/** Answers what the panel's page asks. */
export async function answer(
  { image, code }: Backend,
  question: Question,
  evaluator: Evaluator,
): Promise<Answers[Question['kind']]> {
  if (question.kind === 'completions') {
    const { completeInPanel } = await import('./completion');
    const [files, assigned] = await Promise.all([
      Promise.race([code.files().catch(() => undefined), sleep(PATIENCE_MS, undefined)]),
      variableNames(image, PATIENCE_MS),
    ]);
    return completeInPanel(
      question.text,
      question.offset,
      new Knowledge(files, code.imageIfReady()),
      assigned,
    );
  }
  if (question.kind === 'keptPicture') return evaluator.pictures.read(question.file);
  if (question.imageRun !== evaluator.imageRun) throw new Error(EXPIRED);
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
