import { mkdir, mkdtemp, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { DebugProtocol as Dap } from '@vscode/debugprotocol';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { TEST_ENDED } from '../../src/debug/test-ending';
import { imageUri } from '../../src/lsp/image-uri';
import { compileMethods } from '../../src/operations';
import { livePharo } from '../support/pharo';
import { useImage } from '../support/shared-image';
import { DebugClient } from './client';

const TILL = `Class {
	#name : 'Till',
	#superclass : 'Object',
	#instVars : [ 'total' ],
	#category : 'Shop',
	#package : 'Shop'
}

{ #category : 'adding' }
Till >> add: n [
	"😀"

	| twice |
	twice := n abs * 2.
	total := total + twice
]

{ #category : 'adding' }
Till >> sum: numbers [

	total := 0.
	numbers do: [ :each | self add: each ].
	^ total
]

{ #category : 'adding' }
Till >> share: n [

	^ n / 0
]

{ #category : 'adding' }
Till >> tip [

	^ 1 + 1
]
`.replaceAll('\n', '\r\n');

const lineOf = (text: string) => TILL.slice(0, TILL.indexOf(text)).split('\n').length;
const SUM = 'Till new sum: #(1 2)';

describe.skipIf(!livePharo)('the debug adapter', () => {
  const live = useImage();
  let folder: string;
  let file: string;

  beforeAll(async () => {
    folder = await realpath(await mkdtemp(join(tmpdir(), 'pharo é ')));
    file = join(folder, 'src/Shop/Till.class.st');
    await mkdir(dirname(file), { recursive: true });
    await writeFile(join(dirname(file), 'package.st'), "Package { #name : 'Shop' }\n");
    await writeFile(file, `\uFEFF${TILL}`);
    live.code.setFolders([folder]);
    expect(await live.call('import-package', { package: 'Shop' })).toMatchObject({ isError: false });
  });
  afterAll(async () => {
    live.code.dispose();
    await rm(folder, { recursive: true, force: true });
  });

  const launch = (configuration: object) => new DebugClient(live).launch(configuration);
  const compile = (source: string, className = 'Till') =>
    compileMethods(live, [{ className, source }], { who: 'test' });
  const edit = async (from: string, to: string) =>
    writeFile(file, (await readFile(file, 'utf8')).replace(from, to));

  it('stops in a Tonel file, steps by expressions, restarts a frame and runs to the result', async () => {
    const client = await launch({ expression: SUM });
    expect(await client.breakAt(file, { line: lineOf('| twice') }, { line: 2 })).toMatchObject([
      { verified: true, line: lineOf('twice :=') },
      { verified: false, message: expect.stringContaining('must be in a method') as string },
    ]);
    expect(await client.move('configurationDone')).toMatchObject({ reason: 'breakpoint' });
    const stack = await client.stack();
    expect(stack.map(({ name, source }) => [name, source?.path])).toEqual([
      ['Till>>add:', file],
      ['[] in Till>>sum:', file],
      [
        'Array(SequenceableCollection)>>do:',
        imageUri({ className: 'SequenceableCollection', selector: 'do:' }),
      ],
      ['Till>>sum:', file],
      ['DoIt', undefined],
    ]);
    const marks = [await client.marked()];
    for (const command of ['next', 'next', 'stepOut']) {
      await client.move(command);
      marks.push(await client.marked());
    }
    expect(marks).toEqual(['n abs', 'n abs * 2', 'twice := n abs * 2', ']']);

    await client.breakAt(file);
    const frameId = (await client.stack()).find(({ name }) => name === 'Till>>sum:')?.id;
    expect(await client.move('restartFrame', { frameId })).toMatchObject({ reason: 'restart' });
    expect(await client.marked()).toBe('total := 0');
    await client.move('next');
    await client.move('stepThrough');
    expect(await client.marked()).toBe('self add: each');
    await client.move('stepIn');
    expect(await client.marked()).toBe('n abs');
    await client.send('continue');
    expect(await client.event('exited')).toEqual({ exitCode: 0 });
    expect(client.output).toBe('Result: 6\n');
  });

  it('stops at an inline breakpoint, and shows and assigns variables in any frame', async () => {
    const client = await launch({ expression: SUM });
    await client.breakAt(file, { line: lineOf('twice :='), column: '\ttwice := n abs *'.length });
    await client.move('configurationDone');
    expect(await client.marked()).toBe('n abs * 2');
    const [top, block] = await client.stack();
    const { scopes } = await client.send<Dap.ScopesResponse['body']>('scopes', { frameId: top?.id });
    await client.evaluate('total := 100', { frameId: top?.id });
    const variables = await client.variables(scopes[0]);
    expect(variables.map(({ name, value }) => `${name}=${value}`)).toEqual([
      'self=a Till',
      'n=1',
      'twice=nil',
      'total=100',
    ]);
    expect(await client.variables(variables[0])).toMatchObject([{ name: 'total', variablesReference: 0 }]);
    expect(await client.evaluate('each', { frameId: block?.id, context: 'hover' })).toMatchObject({
      result: '1',
    });
    await expect(client.evaluate('total := 1', { context: 'hover' })).rejects.toThrow('only variables');
    await expect(client.evaluate('1 / 0', { context: 'watch' })).rejects.toThrow('ZeroDivide');

    const groups = await client.variables(await client.evaluate('(1 to: 25001) asArray'));
    expect(groups.map(({ name }) => name)).toEqual(['[1..10000]', '[10001..20000]', '[20001..25001]']);
    const last = (await client.variables(groups[2])).at(-1);
    expect(await client.variables(last)).toMatchObject([{ name: '25001', value: '25001' }]);
  });

  it('shows an expression in its script, and stops on its lines', async () => {
    const path = join(folder, 'play.st');
    const expression = 'a := 3 + 4.\r\nb := a squared.\r\nb + 1';
    await writeFile(path, `"Play"\r\n  ${expression}`);
    const client = await launch({ expression, origin: { path, line: 1, character: 2 }, stopOnEntry: true });
    expect(await client.breakAt(path, { line: 4 })).toMatchObject([{ verified: true, line: 4 }]);
    expect(await client.move('configurationDone')).toMatchObject({ reason: 'entry' });
    expect(await client.stack()).toMatchObject([{ source: { path }, line: 2, column: 8, endColumn: 13 }]);
    await client.move('continue');
    expect(await client.marked()).toBe('b + 1');
  });

  it('describes an exception, and fixes and continues from a Tonel file', async () => {
    const client = await launch({ expression: 'Till new share: 8' });
    expect(await client.move('configurationDone')).toMatchObject({ reason: 'exception' });
    expect(await client.send('exceptionInfo')).toMatchObject({ exceptionId: 'ZeroDivide' });
    const shown = (await client.stack()).find(({ source }) => source?.presentationHint !== 'deemphasize');
    expect(shown?.name).toBe('Till>>share:');
    expect(await client.move('next')).toMatchObject({ reason: 'exception' });
    expect(client.output).toContain('no next step');

    await edit('n / 0', 'n / )');
    await client.send('documentSaved', { path: file });
    expect(client.output).toContain('Till.class.st');
    expect(client.events).toEqual([]);
    await edit('n / )', 'n / 4');
    expect(await client.move('documentSaved', { path: file })).toMatchObject({ reason: 'restart' });
    expect(await client.marked()).toBe('n / 4');
    await client.send('continue');
    await client.event('terminated');
    expect(client.output).toMatch(/Result: 2\n$/);
  });

  it('loads a method that was not understood when its file is saved', async () => {
    const client = await launch({ expression: 'Till new change + 1' });
    await client.move('configurationDone');
    await writeFile(file, "\r\n{ #category : 'adding' }\r\nTill >> change [\r\n\t^ 41\r\n]\r\n", {
      flag: 'a',
    });
    await client.send('documentSaved', { path: file });
    await client.send('continue');
    await client.event('terminated');
    expect(client.output).toMatch(/^MessageNotUnderstood: .*#change\nResult: 42\n$/);
  });

  it('runs the saved text of a method that has returned, when a frame is restarted', async () => {
    const source = `Extension { #name : 'Till' }\n\n{ #category : '*Shop' }\nTill >> late [\n\t^ 3\n]\n`;
    const other = join(dirname(file), 'Till.extension.st');
    const client = await launch({
      expression: '(Till new respondsTo: #late) ifFalse: [ self halt ]. Till new late',
    });
    await client.move('configurationDone');
    await writeFile(other, source);
    await client.send('documentSaved', { path: other });
    await client.move('restartFrame', { frameId: (await client.stack()).at(-1)?.id });
    await client.send('continue');
    await client.event('terminated');
    expect(client.output).toMatch(/Result: 3\n$/);
  });

  it("uses the image's document where the file differs, and overwrites neither", async () => {
    await compile('tip\n\t^ 5 + 5');
    const uri = imageUri({ className: 'Till', selector: 'tip' });
    const client = await launch({ expression: 'Till new tip' });
    const [apart] = await client.breakAt(file, { line: lineOf('1 + 1') });
    expect(apart).toMatchObject({
      verified: false,
      message: expect.stringContaining('another version of Till>>tip') as string,
    });
    expect(await client.breakAt(uri, { line: 2 })).toMatchObject([{ verified: true, line: 2 }]);
    await client.move('configurationDone');
    expect((await client.stack())[0]).toMatchObject({ source: { path: uri }, line: 2, column: 4 });

    await edit('1 + 1', '2 + 2');
    await client.send('documentSaved', { path: file });
    expect(client.output).toContain('the image has changed the same code');
    await compile('tip\n\n\t^ 2 + 2');
    expect(await client.marked()).toBe('5 + 5');
    await client.move('documentSaved', { path: uri });
    expect(await client.marked()).toBe('2 + 2');
    expect(await client.event('breakpoint')).toMatchObject({ breakpoint: { id: apart?.id, verified: true } });
  });

  it('streams the Transcript, pauses, and ends the process with the session', async () => {
    const expression = `[ Transcript show: 'going'; cr. [ true ] whileTrue: [ 3 squared ] ] ensure: [ unwound := true ]`;
    for (const pauses of [true, false]) {
      await live.print('unwound := false');
      const client = await launch({ expression });
      await client.send('configurationDone');
      await expect.poll(() => client.output).toBe('going\n');
      if (pauses) expect(await client.move('pause')).toMatchObject({ reason: 'pause' });
      await client.send('disconnect');
      expect(await live.print('unwound')).toBe('true');
      expect(client.output).toBe('going\n');
    }
  });

  it('takes a pause that comes right after the start', async () => {
    const client = await launch({ expression: '[ true ] whileTrue' });
    await client.send('configurationDone');
    expect(await client.move('pause')).toMatchObject({ reason: 'pause' });
  });

  it("debugs a test and a tool's handler", async () => {
    await live.print(`(TestCase << #TillTest package: 'Shop-Tests') install`);
    await compile('testOne self assert: 1 equals: 2', 'TillTest');
    const test = await launch({ className: 'TillTest', selector: 'testOne' });
    await test.move('configurationDone');
    expect(await test.send('exceptionInfo')).toMatchObject({ exceptionId: 'TestFailure' });
    await test.send('continue');
    expect(await test.event(TEST_ENDED)).toEqual({
      status: 'failed',
      message: 'TestFailure: Got 1 instead of 2.',
    });
    expect(await test.event('exited')).toEqual({ exitCode: 1 });
    for (const [body, status] of [
      ['', 'passed'],
      ['self skip', 'skipped'],
      ['<expectedFailure>', 'unexpectedPass'],
    ]) {
      await compile(`testOne ${body}`, 'TillTest');
      const again = await launch({ className: 'TillTest', selector: 'testOne' });
      await again.send('configurationDone');
      expect(await again.event(TEST_ENDED)).toEqual({ status });
    }

    await live.print(
      `McpServer default addTool: (McpTool name: 'odd' description: 'Fails' handler: [ :args | (args at: 'n') frob ])`,
    );
    const tool = await launch({ tool: 'odd', arguments: { n: 7 } });
    await tool.move('configurationDone');
    expect(await tool.marked()).toBe("(args at: 'n') frob");
    expect(await tool.evaluate("args at: 'n'")).toMatchObject({ result: '7' });
  });

  it('refuses what cannot start', async () => {
    await expect(launch({ expression: '3 +' })).rejects.toThrow(/syntax/i);
    await expect(launch({ className: 'Till', selector: 'tip' })).rejects.toThrow(
      'not a subclass of TestCase',
    );
    await expect(launch({ tool: 'nothing' })).rejects.toThrow('nothing');
  });

  it('ends when the image goes away', async () => {
    const client = await launch({ expression: 'self halt' });
    expect(await client.move('configurationDone')).toMatchObject({ description: 'Paused on halt' });
    await live.image.disconnect();
    await client.event('terminated');
    await expect(client.stack()).rejects.toThrow('has ended');
  });
});
