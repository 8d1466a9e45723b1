import { fit } from '../../tools/format/limits';
import type { Content } from '../../tools/tool';

export interface Call {
  type: 'call';
  id: string;
  name: string;
  input: object;
}

export type Part = { type: 'text'; text: string } | Call | { type: 'result'; id: string; content: Content[] };

/** Plain data, so that VS Code can keep it with the chat. */
export interface Message {
  role: 'user' | 'assistant';
  parts: Part[];
}

const KEPT_RESULT_BYTES = 1500;
const PICTURE_CHARACTERS = 4000;

export const userSays = (text: string): Message => ({ role: 'user', parts: [{ type: 'text', text }] });

/** The message with its tool results cut short and without their pictures. */
export function abridge({ role, parts }: Message): Message {
  return {
    role,
    parts: parts.map((part) => {
      if (part.type !== 'result') return part;
      const whole = part.content.map((item) => (item.type === 'text' ? item.text : '[A picture]')).join('\n');
      const text = fit(whole, KEPT_RESULT_BYTES, '[Cut. Call the tool again for the rest.]');
      return { ...part, content: [{ type: 'text', text }] };
    }),
  };
}

/**
 * What the model gets, within `room` characters if that can be done. Earlier turns go first, each as a whole so
 * that no call loses its result. Then the older results of this turn are cut.
 */
export function fitConversation(earlier: Message[][], turn: Message[], room: number): Message[] {
  const current = [...turn];
  let left = room - sizeOf(current);
  for (const [index, message] of turn.slice(0, -1).entries()) {
    if (left >= 0) break;
    const shorter = (current[index] = abridge(message));
    left += sizeOf([message]) - sizeOf([shorter]);
  }
  for (const messages of earlier.toReversed()) {
    left -= sizeOf(messages);
    if (left < 0) break;
    current.unshift(...messages);
  }
  return current;
}

function sizeOf(messages: Message[]): number {
  const sizeOfItem = (item: Content) => (item.type === 'text' ? item.text.length : PICTURE_CHARACTERS);
  return messages
    .flatMap(({ parts }) => parts)
    .flatMap((part) => (part.type === 'result' ? part.content.map(sizeOfItem) : JSON.stringify(part).length))
    .reduce((sum, size) => sum + size, 0);
}
