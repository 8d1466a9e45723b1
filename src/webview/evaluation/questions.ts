import { host } from '../host';
import type { Answers, FromPanel, Question, Reply } from './messages';

const waiting = new Map<string, (reply: Reply) => void>();

/** Asks the extension. Rejects with a message fit to show. */
export function ask<Asked extends Question>(question: Asked): Promise<Answers[Asked['kind']]> {
  const id = crypto.randomUUID();
  host.postMessage({ type: 'ask', id, question } satisfies FromPanel);
  return new Promise((resolve, reject) => {
    waiting.set(id, ({ value, error }) =>
      error === undefined ? resolve(value as Answers[Asked['kind']]) : reject(new Error(error)),
    );
  });
}

export function takeReply(reply: Reply): void {
  waiting.get(reply.id)?.(reply);
  waiting.delete(reply.id);
}
