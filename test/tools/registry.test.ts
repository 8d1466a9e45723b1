import { beforeEach, describe, expect, test, vi } from 'vitest';
import type { StoredPreferences } from '../../src/tools/choices';
import { ToolRegistry } from '../../src/tools/registry';
import type { Tool, ToolResult } from '../../src/tools/tool';
import { sampleTool, textOf, textResult } from '../support/tools';

const answering = (text: string) => () => Promise.resolve(textResult(text));
const imageTool = (name: string, changes: Partial<Tool> = {}) =>
  sampleTool(name, { origin: { kind: 'image' }, revision: '1', run: answering('image'), ...changes });
const extensionTool = (name: string, changes: Partial<Tool> = {}) =>
  sampleTool(name, {
    origin: { kind: 'extension', extensionId: 'a.b' },
    run: answering('extension'),
    ...changes,
  });

let registry: ToolRegistry;
let stored: StoredPreferences | undefined;
let logged: string[];

const open = () =>
  new ToolRegistry({
    preferences: {
      get: () => stored,
      set: (value) => void (stored = JSON.parse(JSON.stringify(value)) as StoredPreferences),
    },
    log: (line) => logged.push(line),
  });
const call = (name: string, args?: unknown) => registry.call(name, args, { who: 'test' });
const names = () => registry.offered().map(({ name }) => name);
const entry = (name: string) => registry.entries().find(({ tool }) => tool.name === name);

beforeEach(() => {
  stored = undefined;
  logged = [];
  registry = open();
  registry.add(sampleTool('info', { readOnly: true }));
});

describe('which tool a name means', () => {
  test('the image beats an extension, which beats a built-in', async () => {
    registry.setImageTools([imageTool('info')], []);
    const added = registry.add(extensionTool('info'));
    expect(textOf(await call('info'))).toBe('image');
    registry.setImageTools([], []);
    expect(textOf(await call('info'))).toBe('extension');
    added.dispose();
    expect(textOf(await call('info'))).toBe('info');
  });

  test('disposing of a replaced definition leaves the new one, and the reverse revives nothing', () => {
    const first = registry.add(extensionTool('x'));
    registry.add(extensionTool('x'));
    first.dispose();
    expect(names()).toEqual(['info', 'x']);
    registry.add(extensionTool('x')).dispose();
    expect(names()).toEqual(['info']);
  });

  test('the image removes a built-in for as long as it says so', () => {
    registry.setImageTools([], ['info']);
    expect(names()).toEqual([]);
    registry.setImageTools([], []);
    expect(names()).toEqual(['info']);
  });

  test('a removal lasts until it is disposed or the tool is added again', () => {
    registry.remove('info').dispose();
    registry.setImageTools([imageTool('x')], []);
    registry.remove('x');
    registry.setImageTools([imageTool('x')], []);
    expect(names()).toEqual(['info']);
    registry.setImageTools([imageTool('x', { revision: '2' })], []);
    registry.remove('info');
    expect(names()).toEqual(['x']);
    registry.add(extensionTool('info'));
    expect(names()).toEqual(['info', 'x']);
  });

  test('a bad tool spoils nothing', async () => {
    expect(() => registry.add(extensionTool('info', { inputSchema: {} }))).toThrow('"info" is refused');
    registry.setImageTools([imageTool('bad name'), imageTool('good')], []);
    expect(names()).toEqual(['info', 'good']);
    expect(logged).toEqual([expect.stringContaining('"bad name"')]);
    expect(textOf(await call('info'))).toBe('info');
  });

  test('the version follows the offered list', () => {
    const before = registry.version;
    const added = registry.add(extensionTool('x'));
    expect(registry.version).not.toBe(before);
    registry.setEnabled('x', false);
    expect(registry.version).toBe(before);
    added.dispose();
    expect(registry.version).toBe(before);
  });
});

describe('the read-only mark', () => {
  test('is not inherited by a replacement, which cannot be approved unless it asks', () => {
    expect(entry('info')).toMatchObject({ readOnly: true, awaitsApproval: false, replacesBuiltIn: false });
    registry.setImageTools([imageTool('info')], []);
    registry.setReadOnlyApproved('info', true);
    expect(entry('info')).toMatchObject({ readOnly: false, awaitsApproval: false, replacesBuiltIn: true });
    registry.setImageTools([imageTool('info', { readOnly: true })], []);
    expect(entry('info')).toMatchObject({ readOnly: false, awaitsApproval: true });
  });

  test.each(['x', '__proto__'])('of %s is approved, survives a restart, and goes on redefinition', (name) => {
    const tool = imageTool(name, { readOnly: true });
    registry.setImageTools([tool], []);
    registry.setReadOnlyApproved(name, true);
    registry = open();
    registry.setImageTools([tool], []);
    expect(entry(name)).toMatchObject({ readOnly: true, awaitsApproval: false });
    registry.setImageTools([{ ...tool, revision: '2' }], []);
    expect(entry(name)).toMatchObject({ readOnly: false, awaitsApproval: true });
  });

  test("of an extension's tool survives a restart, but not a new handler", () => {
    registry.add(extensionTool('x', { readOnly: true }));
    registry.setReadOnlyApproved('x', true);
    registry = open();
    registry.add(extensionTool('x', { readOnly: true })).dispose();
    expect(stored?.approved).toHaveProperty('x');
    registry.add(extensionTool('x', { readOnly: true, run: answering('other') }));
    expect(entry('x')?.readOnly).toBe(false);
  });

  test('can be withdrawn', () => {
    registry.add(extensionTool('x', { readOnly: true }));
    registry.setReadOnlyApproved('x', true);
    expect(entry('x')?.readOnly).toBe(true);
    registry.setReadOnlyApproved('x', false);
    expect(entry('x')?.readOnly).toBe(false);
  });
});

describe('calls', () => {
  test('an unknown name gets the known ones', async () => {
    expect(await call('toString')).toEqual({
      ...textResult('There is no tool named "toString". Available: info.'),
      isError: true,
    });
  });

  test('a switched-off name cannot be called, even after a restart and a replacement', async () => {
    registry.setEnabled('info', false);
    registry = open();
    const run = vi.fn(answering('ran'));
    registry.setImageTools([imageTool('info', { run })], []);
    expect(textOf(await call('info'))).toContain('"info" is switched off');
    expect(run).not.toHaveBeenCalled();
    registry.setEnabled('info', true);
    expect(textOf(await call('info'))).toBe('ran');
  });

  test('the handler sees neither bad arguments nor a cancelled call', async () => {
    const run = vi.fn(answering('ran'));
    registry.add(sampleTool('x', { inputSchema: { type: 'object', required: ['a'] }, run }));
    expect(textOf(await call('x'))).toBe('Invalid arguments for "x": "a" is required.');
    const cancelled = await registry.call('x', { a: 1 }, { who: 'test', signal: AbortSignal.abort() });
    expect(cancelled.isError).toBe(true);
    expect(run).not.toHaveBeenCalled();
  });

  test("an image's tool gets its arguments mended, and so does the log", async () => {
    const run = vi.fn(answering('ran'));
    const inputSchema = { type: 'object', properties: { n: { type: 'integer' }, s: { type: 'string' } } };
    registry.setImageTools([imageTool('x', { inputSchema, run })], []);
    await registry.call('x', { n: '5', s: null }, { who: 'test' });
    expect(run.mock.calls).toEqual([[{ n: 5 }, { who: 'test', images: registry.images }]]);
    expect(registry.calls.recent()[0]?.arguments).toEqual({ n: 5 });
  });

  test('a picture that comes without text gets a line', async () => {
    const picture = { type: 'image', data: 'AAEC', mimeType: 'image/png' } as const;
    registry.setImageTools([imageTool('x', { run: () => Promise.resolve({ content: [picture] }) })], []);
    expect((await call('x')).content).toEqual([
      picture,
      { type: 'text', text: expect.stringContaining('"x" answered a picture (image/png)') as string },
    ]);
  });

  test.each<[string, () => unknown, string]>([
    ['throws', () => JSON.parse('{') as unknown, 'JSON'],
    ['rejects with no message', () => Promise.reject(new RangeError()), 'RangeError'],
    ['answers nothing', () => undefined, 'answered no result'],
    ['answers a bad item', () => ({ content: [{ type: 'text', text: 1 }] }), 'Item 1'],
    ['answers a bad image', () => ({ content: [{ type: 'image', data: '%', mimeType: 'a/b' }] }), 'Base64'],
  ])('a handler that %s gives an error result, which is logged', async (_name, run, text) => {
    registry.add(sampleTool('x', { run: run as () => Promise<ToolResult> }));
    const result = await call('x');
    expect(result.isError).toBe(true);
    expect(textOf(result)).toContain(text);
    expect(registry.calls.recent()).toMatchObject([{ who: 'test', tool: 'x', result }]);
  });
});

test('damaged or unwritable preferences stop nothing', async () => {
  registry = new ToolRegistry({
    preferences: {
      get: () => ({ version: 1, disabled: 3, approved: null }) as unknown as StoredPreferences,
      set: () => Promise.reject(new Error('disk full')),
    },
    log: (line) => logged.push(line),
  });
  registry.add(sampleTool('x'));
  registry.setEnabled('x', false);
  expect(names()).toEqual([]);
  await expect.poll(() => logged.join()).toContain('disk full');
});
