import { cp } from 'node:fs/promises';
import path from 'node:path';
import { beforeEach, describe, expect, it } from 'vitest';
import type { ToolRegistry } from '../../src/tools/registry';
import { temporaryFolder, writeFiles } from '../support/folders';
import { createClient } from '../support/live';
import { type OfferingClient, refusal, serveOfferings } from '../support/catalog';

const METHOD = 'pharo://method/{class}/{selector}';
const SELECTORS = ['/', '//', '%', '\\\\', '?', '&', 'at:put:', 'café'];
const patternOf = (selector: string) =>
  selector === 'café' ? selector : `${selector.replace(':p', ': i p')} other`;
const tonel = (name: string, methods: [string, string][]) =>
  `Class { #name : '${name}', #superclass : 'Object', #package : 'Odd' }\n` +
  methods
    .map(([pattern, body]) => `\n{ #category : 'odd' }\n${name} >> ${pattern} [\n\t${body}\n]\n`)
    .join('');

const files = {
  'src/Odd/Ratio.class.st': tonel(
    'Ratio',
    SELECTORS.map((each) => [patternOf(each), "^ '````'"]),
  ),
  'src/Odd/Huge.class.st': tonel(
    'Huge',
    Array.from({ length: 300 }, (_, n) => [`m${n}`, `^ '${'é'.repeat(400)}'`]),
  ),
  'src/Odd/String.extension.st': `Extension { #name : 'String' }\n\n{ #category : '*Odd' }\nString >> asRatio [\n\t^ Ratio new\n]\n`,
};

let mcp: OfferingClient;
let registry: ToolRegistry;

beforeEach(async () => {
  const folder = await temporaryFolder();
  await cp(path.resolve(import.meta.dirname, '../../examples'), folder, { recursive: true });
  await writeFiles(folder, files);
  const local = createClient({ home: path.join(folder, '.home') }, {}, [folder]);
  registry = local.registry;
  mcp = await serveOfferings(registry);
  return async () => {
    await mcp.close();
    local.code.dispose();
    await local.image.dispose();
  };
});

describe('resources without an image', () => {
  it('are two documents and three templates', async () => {
    expect((await mcp.client.listResources()).resources).toHaveLength(2);
    expect(await mcp.uris()).toEqual([
      'pharo://system/version',
      'pharo://packages',
      'pharo://package/{name}',
      'pharo://class/{name}',
      METHOD,
    ]);
  });

  it('read the files, and say so', async () => {
    expect(await mcp.read('pharo://packages')).toMatch(/^From the workspace's files.*\nOdd \(2, 309\)/s);
    expect(await mcp.read('pharo://package/Life')).toContain('LifeRule (Object): I decide which cells');
    expect(await mcp.read('pharo://package/Odd')).toMatch(/Extension methods: 1\nString>>asRatio$/);
    expect(await mcp.read('pharo://class/LifeRule')).toMatch(
      /^"From the workspace's.*I decide.*Object << #LifeRule.*LifeRule class>>conway.*\^ births includes: aCount/s,
    );
    expect(await mcp.read('pharo://method/LifeRule%20class/conway')).toContain('births: #( 3 )');
  });

  it('find any selector, escaped or not', async () => {
    for (const selector of SELECTORS) {
      for (const written of [selector, encodeURIComponent(selector)]) {
        expect(await mcp.read(`pharo://method/Ratio/${written}`)).toContain(`odd"\n${patternOf(selector)}\n`);
      }
    }
  });

  it('name the cause of each refusal', async () => {
    for (const [uri, expected] of [
      ['pharo://class/LifeRul', /^-32002: There is no class named LifeRul.*Did you mean LifeRule/s],
      ['pharo://package/Lif', /^-32002: There is no package/],
      ['pharo://method/Ratio/nope', /^-32002: There is no method in Ratio named nope/],
      ['pharo://method/Ratio/', /^-32002: There is no resource.*Available: pharo:/],
      ['pharo://packages/more', /^-32002: There is no resource/],
      [`pharo://class/${'x'.repeat(2000)}`, /^-32602: .*limit of 2000/],
      ['pharo://system/version', /^-32603: .*Launch one/s],
    ] as const) {
      expect(await refusal(mcp.read(uri))).toMatch(expected);
    }
  });

  it('name the methods that do not fit', async () => {
    const text = await mcp.read('pharo://class/Huge');
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(200_000);
    expect(text).toContain('Methods left out for size');
    expect(new Set(text.match(/Huge>>m\d+/g)).size).toBe(300);
  });
});

it('completes packages, classes, sides, selectors and tests', async () => {
  const values = async (...query: Parameters<OfferingClient['complete']>) =>
    (await mcp.complete(...query)).values;
  expect(await values('pharo://package/{name}', 'name', 'life')).toEqual([
    'Life',
    'Life-McpTools',
    'Life-Tests',
    'BaselineOfLife',
  ]);
  expect(await values('pharo://class/{name}', 'name', 'rule')).toEqual(['LifeRule', 'LifeRuleTest']);
  expect(await values(METHOD, 'class', 'LifeRule c')).toEqual(['LifeRule class']);
  expect(await values(METHOD, 'selector', '/', { class: 'Ratio' })).toEqual(['/', '//']);
  expect(await values(METHOD, 'selector', '', { class: 'Nope' })).toEqual([]);
  expect(await values('review-class', 'className', 'Rat')).toEqual(['Ratio']);
  expect(await values('fix-failing-test', 'className', '')).toEqual(['LifeBoardTest', 'LifeRuleTest']);
  expect(await values('fix-failing-test', 'selector', 'con', { className: 'LifeRuleTest' })).toEqual([
    'testConway',
  ]);
  const many = await mcp.complete(METHOD, 'selector', 'm', { class: 'Huge' });
  expect([many.values.length, many.total, many.hasMore]).toEqual([100, 300, true]);
});

describe('prompts without an image', () => {
  it('embed the class', async () => {
    const aboutClasses = ['explain-class', 'review-class', 'document-class', 'write-tests'];
    expect(await mcp.promptNames()).toEqual([...aboutClasses, 'fix-failing-test']);
    for (const name of aboutClasses) {
      const text = await mcp.prompt(name, { className: 'LifeRule' });
      expect(text).toContain('^ survivals includes: aCount');
      expect(text.includes('testConway')).toBe(name === 'write-tests');
    }
  });

  it('keep code inside its fence, and within the limit', async () => {
    expect(await mcp.prompt('explain-class', { className: 'Ratio' })).toMatch(/\n`{5}smalltalk\n.*\n`{5}$/s);
    expect(Buffer.byteLength(await mcp.prompt('explain-class', { className: 'Huge' }))).toBeLessThan(41_000);
  });

  it('embed a test and what it reaches', async () => {
    const args = { className: 'LifeRuleTest', selector: 'testConway', failure: 'Got #(2)' };
    const text = await mcp.prompt('fix-failing-test', args);
    expect(text).toContain('Got #(2)');
    expect([...text.matchAll(/^"(.*), protocol/gm)].map(([, label]) => label).sort()).toEqual([
      'LifeRule class>>births:survivals:',
      'LifeRule class>>conway',
      'LifeRule>>isBornWith:',
      'LifeRule>>setBirths:survivals:',
      'LifeRule>>survivesWith:',
      'LifeRuleTest>>testConway',
    ]);
    expect(await mcp.prompt('fix-failing-test', { className: 'LifeRuleTest', selector: '' })).toMatch(
      /testRefusesZeroNeighbours.*LifeRule>>printOn:/s,
    );
  });

  it('name the cause of each refusal', async () => {
    expect(await refusal(mcp.prompt('nope'))).toMatch(
      /^-32602: There is no prompt "nope". Available: explain/,
    );
    expect(await refusal(mcp.prompt('write-tests', { class: 'A' }))).toMatch(
      /^-32602: .*"class" is unknown.*"className" is required/,
    );
    expect(await refusal(mcp.prompt('write-tests', { className: 'Rato' }))).toMatch(
      /^-32602: .*Did you mean Ratio/s,
    );
    expect(await refusal(mcp.prompt('fix-failing-test', { className: 'Ratio' }))).toBe(
      '-32602: Ratio has no tests.',
    );
  });
});

it('offers only what is read-only in force while the mode is on', async () => {
  let runs = 0;
  const run = () => Promise.resolve({ content: [{ type: 'text' as const, text: `${++runs}` }] });
  const origin = { kind: 'extension', extensionId: 'a.b' } as const;
  registry.add({
    name: 'peek',
    description: '',
    inputSchema: { type: 'object' },
    origin,
    readOnly: true,
    run,
  });
  const { tools } = await mcp.client.listTools();
  const changesBefore = mcp.client.listChanges;

  registry.setReadOnlyMode(true);
  await expect.poll(() => mcp.client.listChanges).toBeGreaterThan(changesBefore);
  const names = await mcp.client.toolNames();
  expect(names).toEqual(tools.filter((each) => each.annotations?.readOnlyHint).map((each) => each.name));
  expect(names).toContain('method-source');
  for (const result of [await mcp.client.call('peek'), await mcp.client.evaluate('1')]) {
    expect(result).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining('is read-only') as string }],
    });
  }
  expect(runs).toBe(0);
  expect(await mcp.read('pharo://class/Ratio')).toContain('#Ratio');

  registry.setReadOnlyApproved('peek', true);
  expect(await mcp.client.call('peek')).toMatchObject({ isError: false });
  registry.setReadOnlyMode(false);
  expect(await mcp.client.toolNames()).toEqual(tools.map((each) => each.name));
});

it('logs from the level that the client sets', async () => {
  const logged = () =>
    mcp.heard.filter(({ method }) => method === 'notifications/message').map(({ params }) => params?.data);
  registry.notices.fire({ level: 'error', text: 'unasked' });
  await mcp.client.setLoggingLevel('warning');
  await expect
    .poll(() => {
      registry.notices.fire({ level: 'info', text: 'too low' });
      registry.notices.fire({ level: 'warning', text: 'wanted' });
      return logged();
    })
    .toContain('wanted');
  expect(new Set(logged())).toEqual(new Set(['wanted']));
});
