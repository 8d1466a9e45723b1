import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import type { Progress } from '../../src/operations';
import { createClient, quote } from '../support/live';
import { livePharo } from '../support/pharo';
import { useImage } from '../support/shared-image';

const manual = readFileSync(path.resolve(import.meta.dirname, '../../docs/writing-tools.md'), 'utf8');
const examples = [...manual.matchAll(/```smalltalk\n(.*?)```/gs)]
  .map(([, code = '']) => code)
  .filter((code) => code.includes('McpTool'));
const example = (name: string) => examples.find((code) => code.includes(`name: '${name}'`)) ?? '';

const add = (name: string, handler: string, more = '') =>
  `McpServer default addTool: ((McpTool name: '${name}' description: 'A test' handler: ${handler}) ${more} yourself)`;

describe.skipIf(!livePharo)('tools defined in Smalltalk', () => {
  const live = useImage({ limits: () => ({ seconds: 5 }) });
  const entry = (name: string) => live.registry.entries().find((each) => each.tool.name === name);

  describe('the examples in the manual', () => {
    it('are all run below', () => {
      expect(['count-classes', 'ancestors', 'swatch', 'clock', 'double', 'forecast'].map(example)).toEqual(
        examples,
      );
    });

    it('count-classes is listed by the time the call answers', async () => {
      await live.print(example('count-classes'));
      expect(live.toolNames()).toContain('count-classes');
      expect((await live.call('count-classes')).text).toBe(
        await live.print('Smalltalk globals allClasses size'),
      );
    });

    it('ancestors takes arguments, and returns early with ^', async () => {
      await live.print(example('ancestors'));
      expect(await live.call('ancestors', { className: 'SmallInteger', limit: 2 })).toEqual({
        text: 'Integer Number',
        isError: false,
      });
      expect(await live.call('ancestors', { className: 'Nope' })).toEqual({
        text: 'No such class',
        isError: true,
      });
      expect((await live.call('ancestors', { className: 'Point', limit: 1.5 })).text).toMatch(
        /limit.*integer/,
      );
      expect((await live.call('ancestors')).text).toContain('className');
    });

    it('swatch reports progress and answers a picture', async () => {
      await live.print(example('swatch'));
      const reports: Progress[] = [];
      const progress = (report: Progress) => void reports.push(report);
      const { content } = await live.registry.call('swatch', { name: 'red' }, { who: 'test', progress });
      expect(reports).toEqual([{ done: 1, total: 2, message: 'Painting' }]);
      expect(content[0]).toEqual({ type: 'text', text: 'red' });
      const picture = content[1]?.type === 'image' ? Buffer.from(content[1].data, 'base64') : undefined;
      expect(picture?.toString('latin1', 1, 4)).toBe('PNG');
    });

    it('clock comes and goes with its method', async () => {
      await live.print(`(Object << #SampleTools package: 'Sample-Tools') install`);
      await live.print(`SampleTools class compile: ${quote(example('clock').replace(/^".*"\n/, ''))}`);
      expect(entry('clock')).toMatchObject({
        awaitsApproval: true,
        tool: { title: 'Clock', origin: { kind: 'image', package: 'Sample-Tools' } },
      });
      const declared = live.image.tools.tools.find((each) => each.name === 'clock');
      expect([declared?.method, declared?.source]).toEqual([
        { className: 'SampleTools', selector: 'clockTool' },
        undefined,
      ]);
      expect((await live.call('clock')).text).toMatch(/^\d\d:\d\d:\d\d$/);
      await live.print('SampleTools class removeSelector: #clockTool');
      expect(entry('clock')).toBeUndefined();
    });

    it('double runs with no server', async () => {
      expect(await live.print(example('double'))).toBe("'42'");
    });

    it('forecast is offered from start until stop, also when its script is run again', async () => {
      await live.print(example('forecast').replace('server start', ''));
      expect(live.toolNames()).not.toContain('forecast');
      await live.print(example('forecast'));
      await live.print(example('forecast'));
      expect((await live.call('forecast')).text).toBe('Rain');
      await live.print(
        `server addTool: (McpTool name: 'wind' description: '' handler: [ 'Calm' ]); removeTool: 'evaluate'`,
      );
      expect(live.toolNames()).toEqual(expect.arrayContaining(['wind', 'evaluate']));
      await live.print('server stop');
      expect([entry('forecast'), entry('wind')]).toEqual([undefined, undefined]);
    });
  });

  it('says that no transport is needed, and goes on', async () => {
    const result = await live.evaluate(`other := McpServer name: 'other' version: '1'.
      other transport: (McpStdioTransport stdin: Stdio stdin stdout: Stdio stdout); start; isRunning`);
    expect(result.text).toMatch(/^true\n.*No transport is needed/s);
    expect((await live.evaluate(`McpInMemoryTransport new simulateReceive: '{}'`)).text).toMatch(
      /No transport.*executeWith:/,
    );
  });

  it("tells the client an added tool's source", async () => {
    await live.print(`base := 2. ${add('sourced', '[ :args |\r\t"é😀" base printString ]')}`);
    const tool = live.image.tools.tools.find((each) => each.name === 'sourced');
    expect([tool?.source, tool?.method]).toEqual(['[ :args |\n\t"é😀" base printString ]', undefined]);
  });

  it('hands content and arguments over exactly, but for a lone CR', async () => {
    await live.print(
      add('echo', `[ :args | Transcript show: 'noise'. McpToolResult successText: (args at: 'text') ]`),
    );
    const text = `a\r\nb\r'"\\ é日本😀\u0000\ud800${'x'.repeat(20_000)}`;
    expect(await live.registry.call('echo', { text }, { who: 'test' })).toEqual({
      content: [{ type: 'text', text: text.replace('b\r', 'b\n') }],
      isError: false,
    });
  });

  it.for([
    ['[ 1 / 0 ]', /^ZeroDivide/],
    ['[ self halt ]', /^Halt/],
    ['[ nil ]', /must answer an McpToolResult, not an instance of UndefinedObject/],
    [`[ :args | args at: 'missing' ]`, /KeyNotFound.*missing/],
    ['[ [ true ] whileTrue ]', /time limit of 5 s/],
    [`[ OpalCompiler evaluate: '3 +' ]`, /expected/i],
  ] as const)('makes an error result of %s', async ([handler, text]) => {
    await live.print(add('failing', handler));
    const result = await live.call('failing');
    expect(result.text).toMatch(text);
    expect(result.isError).toBe(true);
  });

  it('has the two messages that tools written for the Tools Guide send', async () => {
    expect(await live.print(`SystemVersion current versionString`)).toContain('Pharo');
    expect(await live.print(`OpalCompiler evaluate: '6 * 7'`)).toBe('42');
  });

  it('refuses a bad tool at addTool:, and keeps the list', async () => {
    const before = live.toolNames();
    expect((await live.evaluate(add('no spaces', '[ 1 ]'))).text).toContain("'no spaces' is not");
    expect((await live.evaluate('McpServer default addTool: 3')).text).toContain('must be an McpTool');
    expect(live.toolNames()).toEqual(before);
  });

  it('replaces, removes and restores a built-in', async () => {
    await live.print(add('system-info', `[ 'mine' ]`));
    expect(entry('system-info')).toMatchObject({ readOnly: false, replacesBuiltIn: true });
    expect((await live.call('system-info')).text).toBe('mine');
    await live.print(`McpServer default removeTool: 'system-info'; removeTool: 'evaluate'`);
    expect([entry('system-info'), entry('evaluate')]).toEqual([undefined, undefined]);
    await live.print(`McpServer default restoreTool: 'system-info'; restoreTool: 'evaluate'`);
    expect(entry('system-info')).toMatchObject({ readOnly: true, replacesBuiltIn: false });
  });

  it('clears an approval when the tool is defined again', async () => {
    await live.print(add('peek', `[ 'a' ]`, 'beReadOnly;'));
    expect(entry('peek')?.readOnly).toBe(false);
    live.registry.setReadOnlyApproved('peek', true);
    await live.print(add('other', `[ 'b' ]`));
    expect(entry('peek')?.readOnly).toBe(true);
    await live.print(add('peek', `[ 'c' ]`, 'beReadOnly;'));
    expect(entry('peek')).toMatchObject({ readOnly: false, awaitsApproval: true });
  });

  it('tells a second client, and names a pragma that fails', async () => {
    const other = createClient(live.copy);
    await other.image.launch(live.copy);
    try {
      await live.print(`(Object << #BrokenTools package: 'Sample-Tools') install`);
      await live.print(`BrokenTools class compile: 'tool <mcpTool> ^ self helper'`);
      expect((await live.call('system-info')).text).toMatch(
        /BrokenTools class>>tool declares no tool.*helper/,
      );
      await live.print(
        `BrokenTools class compile: 'helper ^ McpTool name: ''mended'' description: ''d'' handler: [ ''ok'' ]'`,
      );
      await expect.poll(other.toolNames).toContain('mended');
      await live.print('BrokenTools removeFromSystem');
      expect(live.toolNames()).not.toContain('mended');
    } finally {
      await other.image.dispose();
    }
  });
});
