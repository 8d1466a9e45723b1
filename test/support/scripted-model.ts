import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

interface Message {
  role: string;
  content?: string | { text?: string }[] | null;
  tool_call_id?: string;
}

/** The body of a request to OpenAI's chat-completions API. */
export interface ModelRequest {
  messages: Message[];
  tools?: { function: { name: string; description?: string } }[];
  stream?: boolean;
}

/** A tool's whole name as the client offers it, or a pattern for it, and the arguments. */
export type Call = [tool: string | RegExp, input: object];

export interface Turn {
  /** Each request of this turn that offered tools. */
  requests: ModelRequest[];
  /** What the client answered to each call so far, or `no tool NAME` if it did not offer that one. */
  results: string[];
  /** What the model says after the last call. By default no other turn says the same. */
  reply: string;
}

export interface ScriptedModel {
  /** Ends in `/v1`. */
  baseUrl: string;
  /** Every request so far, those for titles and the like too. */
  requests: ModelRequest[];
  /** Makes the model answer the next message by these calls, one after the other. The answer fills in. */
  script(calls: Call[], reply?: string): Turn;
  close(): Promise<void>;
}

export const toolNames = (request?: ModelRequest) => (request?.tools ?? []).map((tool) => tool.function.name);

export const messageText = ({ content }: Message) =>
  typeof content === 'string' ? content : (content ?? []).map(({ text }) => text ?? '').join('');

/** Everything that a request gives the model to read, but for the tools. */
export const promptText = (request?: ModelRequest) => (request?.messages ?? []).map(messageText).join('\n');

/** A model on loopback that follows a script, and keeps what it is sent. */
export async function startScriptedModel(): Promise<ScriptedModel> {
  const requests: ModelRequest[] = [];
  let turns = 0;
  let current: { calls: Call[]; turn: Turn } | undefined;

  function next(request: ModelRequest): Answer {
    if (!current || !request.tools?.length) return { content: 'Scripted' };
    const { calls, turn } = current;
    turn.requests.push(request);
    for (const [index, [tool, input]] of calls.entries()) {
      if (index < turn.results.length) continue;
      const id = `call_${turns}_${index}`;
      const result = request.messages.find((message) => message.tool_call_id === id);
      const name = toolNames(request).find((each) =>
        typeof tool === 'string' ? each === tool : tool.test(each),
      );
      if (result || !name) turn.results.push(result ? messageText(result) : `no tool ${String(tool)}`);
      else {
        const call = { name, arguments: JSON.stringify(input) };
        return { content: null, tool_calls: [{ index: 0, id, type: 'function', function: call }] };
      }
    }
    return { content: turn.reply };
  }

  const server = createServer((incoming, outgoing) => {
    if (!incoming.url?.endsWith('/chat/completions')) return void outgoing.writeHead(404).end();
    (json(incoming) as Promise<ModelRequest>)
      .then((request) => {
        requests.push(request);
        send(outgoing, next(request), request.stream);
      })
      .catch((error: unknown) => outgoing.writeHead(400).end(String(error)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    script(calls, reply) {
      turns++;
      current = { calls, turn: { requests: [], results: [], reply: reply ?? `Turn ${turns} is done.` } };
      return current.turn;
    },
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

interface Answer {
  content: string | null;
  tool_calls?: object[];
}

function send(outgoing: ServerResponse, answer: Answer, stream?: boolean): void {
  const message = { role: 'assistant', ...answer };
  const finish_reason = answer.tool_calls ? 'tool_calls' : 'stop';
  const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };
  const body = (object: string, choice: object) =>
    JSON.stringify({
      id: 'scripted',
      object,
      created: 0,
      model: 'scripted',
      choices: [{ index: 0, ...choice }],
      usage,
    });
  if (!stream) {
    outgoing.writeHead(200, { 'content-type': 'application/json' });
    return void outgoing.end(body('chat.completion', { message, finish_reason }));
  }
  const chunks = [
    { delta: message, finish_reason: null },
    { delta: {}, finish_reason },
  ].map((choice) => body('chat.completion.chunk', choice));
  outgoing.writeHead(200, { 'content-type': 'text/event-stream' });
  outgoing.end([...chunks, '[DONE]'].map((data) => `data: ${data}\n\n`).join(''));
}
