import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { JSONRPCMessageSchema } from '@modelcontextprotocol/sdk/types.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_MESSAGE_BYTES } from '../../src/mcp/server';
import { serveStdio, type StdioOptions } from '../../src/mcp/stdio';
import { ToolRegistry } from '../../src/tools/registry';
import { toolCall } from '../support/mcp-client';
import { sampleTool, textResult, waitingTool } from '../support/tools';

async function start(ready?: StdioOptions['ready']) {
  const registry = new ToolRegistry();
  registry.add(sampleTool('echo', { run: ({ text }) => Promise.resolve(textResult(String(text))) }));
  const [input, output] = [new PassThrough(), new PassThrough()];
  const answers: unknown[] = [];
  createInterface(output).on('line', (line) => answers.push(JSON.parse(line)));
  return { registry, input, answers, server: await serveStdio(registry, { input, output, ready }) };
}

const echo = (id: number, text: string) => JSON.stringify(toolCall(id, 'echo', { text }));

test('a BOM, CRLF, blank lines and a missing last line end are read, however the bytes are split', async () => {
  const bytes = Buffer.from(`\ufeff${echo(1, 'é😀')}\r\n\r\n${echo(2, 'b')}`);
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: bytes.length }), async (step) => {
      const { input, answers, server } = await start();
      for (let at = 0; at < bytes.length; at += step) input.write(bytes.subarray(at, at + step));
      input.end();
      await server.finished;
      expect(answers).toMatchObject([{ result: textResult('é😀') }, { result: textResult('b') }]);
    }),
    { seed: 1, numRuns: 15, examples: [[1]] },
  );
});

test.each([
  ['no JSON', 'junk', { error: { code: -32700 } }],
  ['no JSON-RPC', '{"id":5}', { id: 5, error: { code: -32600 } }],
  [
    'too long',
    'x'.repeat(MAX_MESSAGE_BYTES + 1),
    { error: { message: 'The message is over the limit of 4194304 bytes.' } },
  ],
])('a line that is %s is answered, and the next is served', async (_name, line, refusal) => {
  const { input, answers, server } = await start();
  input.write(line);
  input.end(`\n${echo(1, 'next')}\n`);
  await server.finished;
  expect(answers).toMatchObject([refusal, { id: 1, result: textResult('next') }]);
  expect(JSONRPCMessageSchema.safeParse(answers[0]).error).toBeUndefined();
});

test('a call waits until the registry is ready', async () => {
  const { registry, input, answers, server } = await start(async () => {
    await new Promise(setImmediate);
    registry.add(sampleTool('late'));
  });
  input.end(`${JSON.stringify(toolCall(1, 'late'))}\n`);
  await server.finished;
  expect(answers).toContainEqual(
    expect.objectContaining({ result: { ...textResult('late'), isError: false } }),
  );
});

test('an endless call does not outlast the input', async () => {
  const { registry, input, server } = await start();
  const { tool, signals } = waitingTool();
  registry.add(tool);
  input.end(`${JSON.stringify(toolCall(1, 'wait'))}\n`);
  await server.finished;
  await server.close();
  expect(signals[0]?.aborted).toBe(true);
});
