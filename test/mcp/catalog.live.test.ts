import { readFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { quote } from '../support/live';
import { type OfferingClient, refusal, serveOfferings } from '../support/catalog';
import { livePharo } from '../support/pharo';
import { useImage } from '../support/shared-image';

const manual = readFileSync(path.resolve(import.meta.dirname, '../../docs/writing-tools.md'), 'utf8');
const examples = [...manual.matchAll(/```smalltalk\n(.*?)```/gs)]
  .map(([, code = '']) => code)
  .filter((code) => !code.includes('McpTool'));
const example = (name: string) => examples.find((code) => code.includes(`name: '${name}'`)) ?? '';

const quiz = `McpServer default addPrompt: (McpPrompt
	name: 'quiz'
	description: 'Be questioned about a class'
	arguments: { McpPromptArgument required: 'className' description: 'What to ask about' }
	handler: [ :args |
		| class |
		class := Smalltalk globals at: (args at: 'className') asSymbol.
		{ McpPromptMessage
			role: 'user'
			content: (McpContentItem resource: 'image://comment/' , class name text: class comment mimeType: 'text/markdown').
		  McpPromptMessage assistant: 'I have read it.'.
		  McpPromptMessage user: 'Ask me three questions about it.' } ])`;
const todayResource = `todayResource
	<mcpResource>
	^ McpResource
		uri: 'image://today'
		name: 'Today'
		description: 'The date in the image'
		handler: [ Date today yyyymmdd ]`;

const addResource = (uri: string, handler: string) =>
  `McpServer default addResource: (McpResource uri: '${uri}' name: 'A test' description: 'A test' handler: ${handler})`;
const addPrompt = (name: string, handler: string) =>
  `McpServer default addPrompt: (McpPrompt name: '${name}' description: 'A test' handler: ${handler})`;

describe.skipIf(!livePharo)('resources and prompts of an image', () => {
  const live = useImage({ limits: () => ({ seconds: 8 }) });
  let mcp: OfferingClient;
  beforeAll(async () => {
    mcp = await serveOfferings(live.registry);
    await live.print(`(Object << #Sample package: 'Sample') install`);
  });
  afterAll(() => mcp.close());

  it('reads and completes what Pharo has', async () => {
    expect(await mcp.read('pharo://system/version')).toMatch(/^Pharo 1\d/);
    expect(await mcp.read('pharo://packages')).toMatch(/^Kernel \(\d+, \d+\)$/m);
    expect(await mcp.read('pharo://package/Kernel')).toMatch(/^Object \(ProtoObject\)/m);
    expect(await mcp.read('pharo://class/Point')).toMatch(/Object << #Point.*Point class>>x:y:/s);
    expect(await mcp.read('pharo://method/Point%20class/x%3Ay%3A')).toMatch(/^"Point class>>x:y:.*\nx: /);
    expect(await mcp.read('pharo://method/Fraction//')).toMatch(/^"Fraction>>\/,.*\n\/ /);
    expect(await mcp.read('pharo://method/Number///')).toMatch(/^"Number>>\/\/,.*\n\/\/ /);
    expect((await mcp.complete('pharo://class/{name}', 'name', 'OrderedColl')).values[0]).toBe(
      'OrderedCollection',
    );
  });

  it('embeds code as it is now', async () => {
    await live.print(`(TestCase << #SampleTest package: 'Sample') install`);
    await live.print(`SampleTest compile: 'testAnswer self assert: Sample new answer equals: 42'`);
    await live.print(`Sample compile: 'answer ^ 41'`);
    const text = await mcp.prompt('fix-failing-test', { className: 'SampleTest' });
    expect(text.match(/^".*>>[^,]*/gm)).toEqual(['"SampleTest>>testAnswer', '"Sample>>answer']);
    await live.print(`Sample compile: 'answer ^ 6 * 7'`);
    expect(await mcp.prompt('write-tests', { className: 'Sample' })).toMatch(/6 \* 7.*testAnswer/s);
  });

  describe('the examples in the manual', () => {
    it('are all run below', () => {
      expect(['Subclasses', 'translate'].map(example)).toEqual(examples);
    });

    it('Subclasses is announced, takes a variable and may find nothing', async () => {
      await mcp.client.evaluate(example('Subclasses'));
      await expect.poll(() => mcp.changes('resources')).toBe(1);
      expect(mcp.changes('prompts')).toBe(0);
      expect(await mcp.read('image://subclasses/Boolean')).toBe('False\nTrue');
      expect(await refusal(mcp.read('image://subclasses/Nope'))).toMatch(/^-32002: There is nothing at/);
    });

    it('translate is announced, and checks and completes its arguments', async () => {
      await mcp.client.evaluate(example('translate'));
      await expect.poll(() => mcp.changes('prompts')).toBe(1);
      await live.print(`Sample comment: 'I am a sample é😀'`);
      expect(await mcp.prompt('translate', { className: 'Sample', language: '' })).toBe(
        'Translate this into French:\nI am a sample é😀',
      );
      expect((await mcp.complete('translate', 'language', 'ge')).values).toEqual(['German']);
      expect(await refusal(mcp.prompt('translate', { language: 'Dutch' }))).toMatch(
        /^-32602: .*"className" is required; "language" must be one of/,
      );
    });
  });

  describe('the other forms', () => {
    it('a prompt has roles and an embedded resource', async () => {
      await live.print(`Sample comment: 'Read me'. ${quiz}`);
      expect(
        (await mcp.client.getPrompt({ name: 'quiz', arguments: { className: 'Sample' } })).messages,
      ).toEqual([
        {
          role: 'user',
          content: {
            type: 'resource',
            resource: { uri: 'image://comment/Sample', mimeType: 'text/markdown', text: 'Read me' },
          },
        },
        { role: 'assistant', content: { type: 'text', text: 'I have read it.' } },
        { role: 'user', content: { type: 'text', text: 'Ask me three questions about it.' } },
      ]);
      expect(await refusal(mcp.prompt('quiz'))).toMatch(/^-32602: .*"className" is required/);
    });

    it('a resource comes and goes with its method', async () => {
      await live.print(`Sample class compile: ${quote(todayResource)}`);
      expect(await mcp.read('image://today')).toMatch(/^\d{4}-\d\d-\d\d$/);
      await live.print('Sample class removeSelector: #todayResource');
      expect(await mcp.uris()).not.toContain('image://today');
    });
  });

  it('logs a pragma that fails, and offers its prompt once it is mended', async () => {
    await mcp.client.setLoggingLevel('warning');
    await live.print(`Sample class compile: 'hello <mcpPrompt> ^ 3'`);
    await expect
      .poll(() => JSON.stringify(mcp.heard))
      .toContain('hello declares no prompt. A prompt must be an McpPrompt');
    const method = `hello <mcpPrompt> ^ McpPrompt name: 'hello' description: 'd' handler: [ ^ 'Hi' ]`;
    await live.print(`Sample class compile: ${quote(method)}`);
    expect(await mcp.prompt('hello')).toBe('Hi');
  });

  it('carries bytes and pictures', async () => {
    await live.print(addResource('test://bytes', '[ ByteArray new: 100 withAll: 7 ]'));
    expect((await mcp.client.readResource({ uri: 'test://bytes' })).contents).toEqual([
      {
        uri: 'test://bytes',
        mimeType: 'application/octet-stream',
        blob: Buffer.alloc(100, 7).toString('base64'),
      },
    ]);
    await live.print(addPrompt('look', `[ { 'See'. McpContentItem image: 'AQID' mimeType: 'image/png' } ]`));
    expect(await mcp.prompt('look')).toBe('See\n<image>');
  });

  it('carries content items from a resource and from a tool', async () => {
    const items = `{ McpContentItem text: 'a'. McpContentItem image: 'AQID' mimeType: 'image/png'.
      McpContentItem resource: 'test://inner' text: '{}' mimeType: 'application/json' }`;
    const inner = { uri: 'test://inner', mimeType: 'application/json', text: '{}' };
    await live.print(`${addResource('test://items', `[ ${items} ]`)};
      addTool: (McpTool name: 'items' description: '' handler: [ McpToolResult success: ${items} ])`);
    expect((await mcp.client.readResource({ uri: 'test://items' })).contents).toEqual([
      { uri: 'test://items', mimeType: 'text/plain', text: 'a' },
      { uri: 'test://items', mimeType: 'image/png', blob: 'AQID' },
      inner,
    ]);
    expect((await mcp.client.callTool({ name: 'items' })).content).toContainEqual({
      type: 'resource',
      resource: inner,
    });
    expect((await live.call('items')).text).toBe('a\n<image/png>\n{}');
  });

  it('carries a dictionary of messages, and names what is wrong with one', async () => {
    const answering = (message: string) =>
      live.print(
        addPrompt('turns', `[ { 'description' -> 'This time'. 'messages' -> { ${message} } } asDictionary ]`),
      );
    await answering(`(McpPromptMessage assistant: 'Hi') asDictionary`);
    expect(await mcp.client.getPrompt({ name: 'turns' })).toEqual({
      description: 'This time',
      messages: [{ role: 'assistant', content: { type: 'text', text: 'Hi' } }],
    });
    await answering(`McpPromptMessage role: 'system' content: (McpContentItem text: 'Hi')`);
    expect(await refusal(mcp.prompt('turns'))).toContain("must be 'user' or 'assistant', not 'system'");
    await answering(`{ 'role' -> 'user' } asDictionary`);
    expect(await refusal(mcp.prompt('turns'))).toContain("lacks its 'content'");
  });

  it('lets a template replace a built-in whose variable has another name', async () => {
    await live.print(`named := McpServer name: 'named' version: '1'.
      named addResourceTemplate: (McpResourceTemplate uriTemplate: 'pharo://package/{which}' name: 'P' description: nil
        handler: [ :args | { McpContentItem text: (args at: 'which') } ]); start`);
    expect((await mcp.uris()).filter((uri) => uri.startsWith('pharo://package/'))).toEqual([
      'pharo://package/{which}',
    ]);
    expect(await mcp.read('pharo://package/Kernel')).toBe('Kernel');
    await live.print('named stop');
    expect(await mcp.uris()).toContain('pharo://package/{name}');
  });

  it.for([
    ['[ 1 / 0 ]', /^-32603: ZeroDivide/],
    ['[ self halt ]', /^-32603: Halt/],
    ['[ 3 ]', /^-32603: .*must answer.*SmallInteger/],
    ['[ [ true ] whileTrue ]', /^-32603: .*time limit of 8 s/],
  ] as const)('guards %s', async ([handler, expected]) => {
    await live.print(`${addResource('test://failing', handler)}. ${addPrompt('failing', handler)}`);
    const refusals = await Promise.all([mcp.read('test://failing'), mcp.prompt('failing')].map(refusal));
    for (const each of refusals) expect(each).toMatch(expected);
  });

  it('refuses a bad definition, and keeps the lists', async () => {
    const lists = () => Promise.all([mcp.uris(), mcp.promptNames()]);
    const before = await lists();
    const counted = `McpPrompt name: 'n' description: 'd' arguments: (McpSchema object: { 'n' -> McpSchema integer }) handler: [ '' ]`;
    expect((await live.evaluate(addResource('no scheme', `[ '' ]`))).text).toContain("'no scheme' is not");
    expect((await live.evaluate(addPrompt('a b', `[ '' ]`))).text).toContain('A prompt name is');
    expect((await live.evaluate(`McpServer default addPrompt: (${counted})`)).text).toContain(
      'n must be a string',
    );
    expect(await lists()).toEqual(before);
  });

  it('replaces, removes and restores built-ins', async () => {
    await live.print(
      `${addResource('pharo://class/Point', `[ 'mine' ]`)}. ${addPrompt('write-tests', `[ 'mine' ]`)}`,
    );
    expect([await mcp.read('pharo://class/Point'), await mcp.prompt('write-tests')]).toEqual([
      'mine',
      'mine',
    ]);
    await live.print(`McpServer default removeResource: 'pharo://packages'; removePrompt: 'write-tests'`);
    expect(await mcp.uris()).not.toContain('pharo://packages');
    expect(await mcp.promptNames()).not.toContain('write-tests');
    await live.print(`McpServer default restoreResource: 'pharo://packages'; restorePrompt: 'write-tests'`);
    expect(await mcp.uris()).toContain('pharo://packages');
    expect(await mcp.prompt('write-tests', { className: 'Sample' })).toContain('SUnit');
  });

  it('runs no handler in read-only mode', async () => {
    const handler = `[ Smalltalk globals at: #HandlerRan put: 'ran' ]`;
    await live.print(`${addResource('test://marks', handler)}. ${addPrompt('marks', handler)}`);
    onTestFinished(() => live.registry.setReadOnlyMode(false));
    live.registry.setReadOnlyMode(true);
    expect([(await mcp.uris()).length, (await mcp.promptNames()).length]).toEqual([5, 5]);
    expect(await refusal(mcp.read('test://marks'))).toContain('read-only');
    expect(await refusal(mcp.prompt('marks'))).toContain('read-only');
    expect(await live.print('Smalltalk globals includesKey: #HandlerRan')).toBe('false');
    live.registry.setReadOnlyMode(false);
    expect(await mcp.read('test://marks')).toBe('ran');
  });

  it('saves them with the image', async () => {
    await live.print(`${addResource('test://kept', `[ 'kept' ]`)}. ${addPrompt('kept', `[ 'kept' ]`)}`);
    expect((await live.call('save-image')).isError).toBe(false);
    await live.image.disconnect();
    expect(await mcp.promptNames()).not.toContain('kept');
    await live.image.launch(live.copy);
    expect([await mcp.read('test://kept'), await mcp.prompt('kept'), await mcp.prompt('hello')]).toEqual([
      'kept',
      'kept',
      'Hi',
    ]);
  });
});
