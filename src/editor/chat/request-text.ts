import { nameOf } from '../../common/notation';
import type { ImageAddress } from '../../lsp/image-uri';
import { type Attachment, attachmentText, type Task } from './question';

/** What an editor's command puts in the chat box. A partial one is left for the person to finish. */
export interface ChatRequest {
  query: string;
  isPartialQuery: boolean;
}

const VERBS: Record<Task, string> = {
  explain: 'explain',
  test: 'write tests for',
  fix: 'fix',
  review: 'review',
};

export function requestForParticipant(task?: Task, subject?: ImageAddress): ChatRequest {
  const words = ['@pharo', task && `/${task}`, subject && nameOf(subject)].filter(Boolean).join(' ');
  return { query: task ? words : `${words} `, isPartialQuery: !task };
}

/** Plain words, which every kind of session takes. `code` is a file that is attached, or else a text to quote. */
export function requestForAgent(
  task?: Task,
  subject?: ImageAddress,
  code?: 'attached' | Attachment,
): ChatRequest {
  const kind = subject?.selector === undefined ? 'class' : 'method';
  const what = subject
    ? `the Pharo ${kind} \`${nameOf(subject)}\``
    : code && (code === 'attached' ? 'the attached Pharo code' : 'the Pharo code below');
  const quoted = typeof code === 'object' ? `\n\n${attachmentText(code)}` : '';
  if (!task)
    return { query: `About ${what ?? 'Pharo'}:${quoted ? `${quoted}\n\n` : ' '}`, isPartialQuery: true };
  const lead = `Use the pharo-${task} skill to ${VERBS[task]} `;
  return what
    ? { query: `${lead}${what}.${quoted}`, isPartialQuery: false }
    : { query: lead, isPartialQuery: true };
}
