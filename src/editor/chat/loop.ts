import { messageOf } from '../../common/wording';
import type { OfferedTool } from '../../tools/registry';
import type { Content } from '../../tools/tool';
import { type Call, fitConversation, type Message, type Part } from './conversation';

/** How many times the model is asked in one turn. */
export const MAX_ROUNDS = 25;
/** Copilot refuses a request with more. */
export const MAX_TOOLS = 128;

export interface Turn {
  preamble: Message;
  earlier: Message[][];
  /** The question. The loop adds to it, and leaves no call without a result however it ends. */
  messages: Message[];
  /** How many characters the model takes, tools included. */
  room: number;
  signal: AbortSignal;
  /** Asked before each round, since a call may add a tool and the person may switch one off. */
  tools(): OfferedTool[];
  ask(messages: Message[], tools: OfferedTool[]): AsyncIterable<string | Call>;
  call(name: string, input: object): Promise<Content[]>;
  say(text: string): void;
}

export type Ending = 'answered' | 'cancelled' | 'limit';

/** Asks the model, runs the tools that it calls, one at a time, and asks again until it calls none. */
export async function runTurn(turn: Turn): Promise<Ending> {
  const { messages, signal } = turn;
  for (let round = 0; round < MAX_ROUNDS && !signal.aborted; round++) {
    const calls = await listen(turn);
    if (calls.length === 0) return signal.aborted ? 'cancelled' : 'answered';
    const results: Part[] = [];
    for (const call of calls) results.push({ type: 'result', id: call.id, content: await run(turn, call) });
    messages.push({ role: 'user', parts: results });
  }
  return signal.aborted ? 'cancelled' : 'limit';
}

async function listen(turn: Turn): Promise<Call[]> {
  const { preamble, earlier, messages, signal } = turn;
  const tools = turn.tools().slice(0, MAX_TOOLS);
  const room = turn.room - JSON.stringify([preamble, tools]).length;
  let text = '';
  const calls: Call[] = [];
  try {
    for await (const part of turn.ask([preamble, ...fitConversation(earlier, messages, room)], tools)) {
      if (signal.aborted) break;
      if (typeof part !== 'string') calls.push(part);
      else {
        text += part;
        turn.say(part);
      }
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
  const parts: Part[] = text.trim() ? [{ type: 'text', text }, ...calls] : calls;
  if (parts.length > 0) messages.push({ role: 'assistant', parts });
  if (text && calls.length > 0) turn.say('\n\n');
  return calls;
}

async function run(turn: Turn, { name, input }: Call): Promise<Content[]> {
  const said = (text: string): Content[] => [{ type: 'text', text }];
  if (turn.signal.aborted) return said('The user stopped the answer, so this did not run.');
  if (!turn.tools().some((tool) => tool.name === name)) return said(`There is no tool "${name}" on offer.`);
  try {
    const content = await turn.call(name, input);
    return content.length > 0 ? content : said('The tool answered nothing.');
  } catch (error) {
    return said(`The call did not finish: ${messageOf(error)}`);
  }
}
