import { describe, expect, it, onTestFinished } from 'vitest';
import { attached, freshCopy } from '../support/fresh-images';
import { quote } from '../support/live';
import { serveOfferings } from '../support/catalog';
import { livePharo } from '../support/pharo';

const define = (name: string, slots: string[], ...methods: string[]) =>
  `(Object << #${name} slots: #(${slots.join(' ')}); package: 'Theirs') install ` +
  [...slots.flatMap((slot) => [`${slot} ^ ${slot}`, `${slot}: x ${slot} := x`]), ...methods]
    .map((source) => `compile: ${quote(source)}`)
    .join('; ') +
  '. ';
const listed = (fields: string) => `asDictionary ^ { 'name' -> name. ${fields} } asDictionary`;
const text = (expression: string) => `({ 'type' -> 'text'. 'text' -> (${expression}) } asDictionary)`;

/** Only the messages by which the bridge knows the classes of pharo-llm/pharo-mcp. */
const standIn = [
  define(
    'McpServer',
    ['tools', 'resources', 'resourceTemplates', 'prompts', 'transport'],
    'initialize tools := Dictionary new. resources := tools copy. resourceTemplates := tools copy. prompts := tools copy',
  ),
  define(
    'McpTool',
    ['name', 'handler'],
    listed(`'inputSchema' -> { 'type' -> 'object' } asDictionary`),
    `executeWith: args ^ { 'content' -> { ${text('handler value')} } } asDictionary`,
  ),
  define(
    'McpResourceTemplate',
    ['name', 'handler', 'mimeType'],
    `uriTemplate ^ 'theirs://{id}/text'`,
    listed(`'uriTemplate' -> self uriTemplate`),
    `readWithUri: uri ^ { ${text('uri')} }`,
  ),
  define(
    'McpPrompt',
    ['name', 'handler'],
    listed(''),
    `getWithArguments: args ^ { 'messages' -> { { 'role' -> 'assistant'. 'content' -> ${text('name')} } asDictionary } } asDictionary`,
  ),
  define('McpStdioTransport', ['isRunning']),
].join('');
const addTool = (server: string, name: string) =>
  `${server} tools at: '${name}' put: (McpTool new name: '${name}'; handler: [ '${name} ran' ]). `;

describe.skipIf(!livePharo)('an image with pharo-llm/pharo-mcp', () => {
  it('keeps its classes, and offers what its servers hold', async () => {
    const client = await attached(await freshCopy(), standIn);
    const mcp = await serveOfferings(client.registry);
    onTestFinished(() => mcp.close());
    expect(await client.print('McpTool package name asString')).toBe("'Theirs'");
    expect((await client.call('system-info')).text).toContain('This image has pharo-llm/pharo-mcp');

    await client.print(`server := McpServer new. ${addTool('server', 'kept')} ${addTool('McpServer new', 'lost')}
      server resourceTemplates at: 1 put: (McpResourceTemplate new name: 'T').
      server prompts at: 1 put: (McpPrompt new name: 'theirs'); at: 2 put: (McpPrompt new name: 3). nil`);
    expect((await client.call('kept')).text).toBe('kept ran');
    expect(client.toolNames()).not.toContain('lost');
    expect([await mcp.read('theirs://7/text'), await mcp.prompt('theirs')]).toEqual([
      'theirs://7/text',
      'theirs',
    ]);
    expect(client.image.tools.problems).toEqual([expect.stringMatching(/McpPrompt.*name must be a string/)]);

    await client.print(`(server tools at: 'kept') handler: [ 'changed' ]`);
    expect((await client.call('kept')).text).toBe('changed');
    await client.print(`[ (Delay forMilliseconds: 300) wait. ${addTool('server', 'late')} ] fork. nil`);
    await expect.poll(client.toolNames, { timeout: 20_000 }).toContain('late');
    await client.print('server transport: (McpStdioTransport new isRunning: false)');
    expect(client.toolNames()).not.toContain('kept');
  });
});
