import { cp, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { runningImages } from '../../src/image/descriptors';
import { readJournal } from '../../src/image/journal';
import { buildCli, type Cli, startCli } from '../support/cli';
import { writeFiles } from '../support/folders';
import { attached, freshClient, freshCopy } from '../support/fresh-images';
import { quote, smalltalkDir } from '../support/live';
import type { TestClient } from '../support/mcp-client';
import { copyImage, type ImageCopy, livePharo, startAndPaste } from '../support/pharo';
import { textOf } from '../support/tools';
import { buildReleased } from './released-build';

const TILL = `Class {
	#name : 'Till',
	#superclass : 'Object',
	#category : 'Shop',
	#package : 'Shop'
}

{ #category : 'work' }
Till >> a [
	^ 1
]

{ #category : 'work' }
Till >> b [
	^ 2
]
`;

const OFFERINGS = `
McpServer default addTool: (McpTool name: 'greet' description: 'Greet'
	inputSchema: (McpSchema object: { 'name' -> McpSchema string } required: #('name'))
	handler: [ :args | McpToolResult successText: salutation , (args at: 'name') ]).
McpServer default addResource: (McpResource uri: 'shop://hours' name: 'Hours' description: 'When' handler: [ :args | '9 to 5' ]).
McpServer default addPrompt: (McpPrompt name: 'stocktake' description: 'Count' handler: [ :args | 'Count the stock' ]).
McpServer default removeTool: 'profile'`;

const PRAGMA_TOOL = `countTool
	<mcpTool>
	^ McpTool name: 'count' description: 'Count' handler: [ :args | McpToolResult successText: '3' ]`;

describe.skipIf(!livePharo)('what version 0.1 stored', () => {
  let copy: ImageCopy;
  let workspace: string;
  let cli: Cli;
  let client: TestClient;
  let savedSets: string;

  async function start(root?: string): Promise<void> {
    cli = startCli(copy.home, ['--workspace', workspace, '--vm', copy.vm, '--image', copy.image], {}, root);
    client = await cli.connect('Agent');
  }

  async function ok(tool: string, args: Record<string, unknown> = {}): Promise<string> {
    const result = await client.call(tool, args, { timeout: 200_000 });
    if (result.isError) throw new Error(`${tool}: ${textOf(result)}`);
    return textOf(result);
  }
  const run = (expression: string) => ok('evaluate', { expression });
  const compile = (className: string, source: string) =>
    ok('compile-methods', { methods: [{ className, source }] });
  const setOf = (answer: string) => Number(/change set (\d+)/i.exec(answer)?.[1]);
  const sets: Record<string, number> = {};

  beforeAll(async () => {
    buildCli();
    copy = await copyImage();
    workspace = join(dirname(copy.image), 'project');
    await writeFiles(workspace, {
      'src/Shop/Till.class.st': TILL,
      'src/Shop/package.st': "Package { #name : 'Shop' }",
    });

    await start(await buildReleased());
    await ok('import-package', { package: 'Shop' });
    await compile('Till', 'a\n\t^ 10');
    await ok('define-class', {
      name: 'Jar',
      superclass: 'Object',
      package: 'Pantry',
      instanceVariables: ['lid'],
    });
    await compile('Jar class', PRAGMA_TOOL);
    sets.reshape = setOf(
      await ok('define-class', { name: 'Jar', instanceVariables: ['lid', 'size'], comment: 'I hold jam.' }),
    );
    sets.undo = setOf(await compile('Jar', 'flavour ^ #plum')) + 1;
    await ok('undo-changes');
    await run(`salutation := 'Hello, '. ${OFFERINGS}`);
    await ok('save-image');
    savedSets = await ok('list-changes');
    await ok('define-class', {
      name: 'Spoon',
      superclass: 'Object',
      package: 'Cutlery',
      instanceVariables: ['bowl'],
      comment: 'é',
    });
    await compile('Spoon', "stir ^ 'stirred 日本'");
    await cli.end();

    await start();
  });
  afterAll(async () => {
    await cli?.end();
    await copy?.remove();
  });

  test('the bridge is upgraded in place, and leaves nothing of the old one behind', async () => {
    expect(await ok('system-info')).not.toMatch(/^Note: (?!Earlier runs)/m);
    const leftovers = `Smalltalk garbageCollect.
      (Smalltalk globals allClasses flatCollect: [ :each | each obsoleteSubclasses ])
        select: [ :each | (each name includesSubstring: 'Mcp') and: [ each allInstances notEmpty ] ]`;
    expect(await client.print(`([ ${leftovers} ] value collect: [ :each | each name ]) asArray`)).toBe('#()');
    const differences = `((TonelReader on: ${quote(smalltalkDir)} asFileReference fileName: 'PharoMcp-Bridge') snapshot
      patchRelativeToBase: (MCPackage named: 'PharoMcp-Bridge') snapshot) operations
        reject: [ :each | each definition isOrganizationDefinition ] thenCollect: [ :each | each summary ]`;
    expect(await client.print(`(${differences}) asArray`)).toBe('#()');
    const unbound = `(PharoMcpBridge package methods select: [ :each | PharoMcpPlatform usesUndeclared: each ]) asArray`;
    expect(await client.print(unbound)).toBe('#()');
  });

  test('tools, resources, prompts and variables are there', async () => {
    expect(await ok('greet', { name: 'Ada' })).toBe('Hello, Ada');
    expect(await ok('count')).toBe('3');
    expect(await client.toolNames()).not.toContain('profile');
    expect((await client.readResource({ uri: 'shop://hours' })).contents).toMatchObject([{ text: '9 to 5' }]);
    expect((await client.getPrompt({ name: 'stocktake' })).messages).toMatchObject([
      { content: { text: 'Count the stock' } },
    ]);
    expect(await client.print('salutation')).toBe("'Hello, '");
  });

  test('its change sets are listed as they were, and can be undone and redone', async () => {
    expect(await ok('list-changes')).toBe(savedSets);
    await ok('undo-changes', { id: sets.undo });
    expect(await client.print('Jar new flavour')).toBe('#plum');
    await ok('undo-changes', { id: sets.reshape });
    expect(await client.print('{ Jar instVarNames asArray. Jar comment includesSubstring: #jam }')).toBe(
      '#(#(#lid) false)',
    );
  });

  test('the agreement still tells an edit of the image from an edit of the file', async () => {
    const file = join(workspace, 'src/Shop/Till.class.st');
    await writeFile(file, TILL.replace('^ 2', '^ 20'));
    await ok('import-package', { package: 'Shop' });
    expect(await client.print('Till new a + Till new b')).toBe('30');
    await ok('export-package', { package: 'Shop' });
    expect(await readFile(file, 'utf8')).toBe(TILL.replace('^ 2', '^ 20').replace('^ 1\n', '^ 10\n'));
  });

  test('its journal comes back whole', async () => {
    expect(await ok('recover-changes')).toContain('Spoon>>stir');
    await ok('recover-changes', { action: 'apply' });
    expect(
      await client.print('{ Spoon new stir. Spoon comment. Spoon instVarNames first. Spoon package name }'),
    ).toBe("#('stirred 日本' 'é' #bowl #Cutlery)");
    expect(await ok('recover-changes')).toContain('No earlier run');
  });
});

test.skipIf(!livePharo)(
  'pasting the attach line upgrades a running bridge of version 0.1',
  async () => {
    const copy = await freshCopy();
    // Today's client installs the old sources, and expects one file that they lack.
    const oldSources = join(dirname(copy.image), 'old');
    await cp(join(await buildReleased(), 'src/smalltalk'), oldSources, { recursive: true });
    await writeFile(join(oldSources, 'receivers.txt'), '');
    const old = await attached(copy, '', { smalltalkDir: oldSources });
    await old.print(`salutation := 'Hello, '. ${OFFERINGS}`);
    await old.print(`(Object << #Jar package: 'Pantry') install`);
    await old.print(`Jar compile: 'flavour ^ #plum'`);
    const listed = await old.call('list-changes');
    await expect(old.image.request('variableNames', {}, { who: 'test' })).rejects.toThrow(
      'earlier Pharo MCP',
    );
    expect((await old.call('describe-class', { className: 'Jar' })).text).toMatch(
      /^Object << #Jar.*flavour$/s,
    );
    const oldLine = await old.image.attachLine();
    const [before] = await old.image.runningImages();

    const client = freshClient(copy);
    // As in a Playground, the line runs in a process that belongs to no request.
    await old.print(`PharoMcpCurrentJob value: nil during: [
      [ (Delay forSeconds: 1) wait. Smalltalk compiler evaluate: ${quote(await client.image.attachLine())} ] forkAt: 40 ]. 1`);
    await old.image.dispose();
    await expect
      .poll(async () => (await client.image.runningImages()).some(({ id }) => id !== before?.id))
      .toBe(true);
    await client.image.attachWhenRunning(copy.image);

    expect(await client.print('PharoMcpBridge default history class')).toBe('PharoMcpHistory');
    expect((await client.call('greet', { name: 'Ada' })).text).toBe('Hello, Ada');
    expect(await client.call('list-changes')).toEqual(listed);
    const journal = await readJournal(copy.home, client.image.journalName ?? '');
    expect(JSON.stringify(journal)).toContain('flavour ^ #plum');
    await client.call('undo-changes');
    expect(await client.print('Jar selectors')).toBe('#()');

    // The line of version 0.1, which the user kept, does not take the image back.
    expect(await client.print(oldLine)).toContain('can now connect');
    expect(await client.print('PharoMcpBridge default history class')).toBe('PharoMcpHistory');
    expect((await client.call('greet', { name: 'Ada' })).text).toBe('Hello, Ada');

    // It still loads 0.1 into an image that has no bridge.
    const stock = await freshCopy();
    const vm = await startAndPaste(stock, oldLine);
    onTestFinished(() => vm.stop());
    await expect.poll(() => runningImages(copy.home, stock.image), { timeout: 120_000 }).toHaveLength(1);
  },
  240_000,
);
