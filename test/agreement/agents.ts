import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { runCopilot } from '../support/copilot-cli';
import { runOffline, type ClientOptions, type Finished } from '../support/loopback-only';
import { startScriptedModel } from '../support/scripted-model';

/** One turn of a real agent, whose model calls one of our tools if its first request offers it. */
export type FirstTurn = (
  tool: string,
  input: object,
  options: ClientOptions,
) => Promise<Finished & { firstRequest: string; result: string | undefined }>;

const PROMPT = 'Look at the shop.';
const programOf = (path: string) => join(import.meta.dirname, 'node_modules', path);
const named = (tool: string) => new RegExp(`${tool.replaceAll('-', '[-_]')}$`);

export const copilot: FirstTurn = async (tool, input, options) => {
  const model = await startScriptedModel();
  onTestFinished(() => model.close());
  const turn = model.script([[`pharo-${tool}`, input]]);
  const finished = await runCopilot(PROMPT, { ...options, model });
  const result = turn.requests.length > 1 ? turn.results[0] : undefined;
  return { ...finished, firstRequest: JSON.stringify(turn.requests[0]), result };
};

interface ResponsesRequest {
  input: { type: string; output?: unknown }[];
  tools: { name?: string; tools?: { name: string }[] }[];
}

/** Codex speaks OpenAI's Responses API, in which a server's tools are a namespace. */
export const codex: FirstTurn = async (tool, input, options) => {
  let result: string | undefined;
  const { origin, requests } = await serveEvents<ResponsesRequest>((request) => {
    const output = request.input.find(({ type }) => type === 'function_call_output')?.output;
    result = JSON.stringify(output);
    const group = request.tools.find(({ name }) => name?.includes('pharo'));
    const name = group?.tools?.find((each) => named(tool).test(each.name))?.name;
    const call = { call_id: 'call', namespace: group?.name, name, arguments: JSON.stringify(input) };
    const item =
      name && !output
        ? { type: 'function_call', ...call }
        : { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'Done.' }] };
    return [
      { type: 'response.output_item.done', item },
      { type: 'response.completed', response: { id: 'scripted' } },
    ];
  });
  const settings = [
    'model="scripted"',
    'model_provider="scripted"',
    `model_providers.scripted={ name = "Scripted", base_url = "${origin}/v1", wire_api = "responses" }`,
  ];
  const flags = ['--skip-git-repo-check', ...settings.flatMap((setting) => ['--config', setting])];
  const args = [programOf('@openai/codex/bin/codex.js'), 'exec', ...flags, PROMPT];
  const finished = await runOffline(process.execPath, args, options);
  return { ...finished, firstRequest: JSON.stringify(requests[0]), result };
};

interface GeminiRequest {
  contents: { parts: { functionResponse?: unknown }[] }[];
  tools?: { functionDeclarations?: { name: string }[] }[];
}

/** Gemini CLI wants a key even for a model of one's own. Ours ignores it. */
export const gemini: FirstTurn = async (tool, input, options) => {
  let result: string | undefined;
  const { origin, requests } = await serveEvents<GeminiRequest>(({ contents, tools = [] }) => {
    const answer = contents.flatMap(({ parts }) => parts).find((part) => part.functionResponse);
    result ??= JSON.stringify(answer);
    const offered = tools.flatMap(({ functionDeclarations = [] }) => functionDeclarations);
    const name = offered.find((each) => named(tool).test(each.name))?.name;
    const part = name && !answer ? { functionCall: { name, args: input } } : { text: 'Done.' };
    return [{ candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }] }];
  });
  const env = {
    GOOGLE_GEMINI_BASE_URL: origin,
    GEMINI_API_KEY: 'unused',
    GEMINI_CLI_TRUST_WORKSPACE: 'true',
    ...options.env,
  };
  const flags = ['--model', 'scripted', '--yolo', '--prompt', PROMPT];
  const args = [programOf('@google/gemini-cli/bundle/gemini.js'), ...flags];
  const finished = await runOffline(process.execPath, args, { ...options, env });
  return { ...finished, firstRequest: JSON.stringify(requests[0]), result };
};

/** A model on loopback that answers each POST with server-sent events, until the test ends. */
async function serveEvents<Request>(answer: (request: Request) => object[]) {
  const requests: Request[] = [];
  const server = createServer((incoming, outgoing) => {
    (json(incoming) as Promise<Request>)
      .then((request) => {
        const events = answer(request).map((event) => `data: ${JSON.stringify(event)}\n\n`);
        requests.push(request);
        outgoing.writeHead(200, { 'content-type': 'text/event-stream' }).end(events.join(''));
      })
      .catch((error: unknown) => outgoing.writeHead(400).end(String(error)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests };
}
