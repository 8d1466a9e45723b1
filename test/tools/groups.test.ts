import { expect, test } from 'vitest';
import { builtInNames, GROUPS, type ToolSelection } from '../../src/tools/groups';
import { ToolRegistry } from '../../src/tools/registry';
import type { Tool } from '../../src/tools/tool';
import { createClient } from '../support/live';

const builtIns = createClient({ home: 'unused' })
  .registry.entries()
  .map(({ tool }) => tool);

function registryWith(selection: ToolSelection): ToolRegistry {
  const registry = new ToolRegistry({ selection });
  for (const tool of builtIns) registry.add(tool);
  const own = (name: string, home?: string): Tool => ({
    name,
    description: name,
    origin: { kind: 'image', package: home },
    readOnly: false,
    inputSchema: { type: 'object' },
    run: () => Promise.resolve({ content: [] }),
  });
  registry.setImageTools([own('stock', 'Shop'), own('clock')], []);
  return registry;
}

test('each built-in tool is in one group, and no group is named like a tool', () => {
  expect(GROUPS.flatMap(({ tools }) => Object.keys(tools)).sort()).toEqual(
    builtIns.map(({ name }) => name).sort(),
  );
  expect(new Set(builtInNames()).size).toBe(builtInNames().length);
});

test.each<[ToolSelection, string[]]>([
  [{ only: ['test', 'evaluate'] }, ['debug', 'evaluate', 'run-tests']],
  [{ only: ['test', 'custom'], without: ['debug', 'Shop'] }, ['clock', 'run-tests']],
  [{ only: ['Shop'] }, ['stock']],
  [{ without: GROUPS.map(({ name }) => name) }, ['clock', 'stock']],
])('%j offers %j', (selection, names) => {
  expect(
    registryWith(selection)
      .offered()
      .map(({ name }) => name)
      .sort(),
  ).toEqual(names);
});

test('a tool that is left out cannot be called', async () => {
  const result = await registryWith({ without: ['custom'] }).call('clock', {}, { who: 'test' });
  expect(result).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining('--without-tools') as string }],
  });
});

test('choices stored by version 0.1 hold, and a group is stored as its tools', () => {
  let stored = { version: 1 as const, disabled: ['evaluate'], approved: {} };
  const registry = new ToolRegistry({
    preferences: { get: () => stored, set: (value) => void (stored = value) },
  });
  for (const tool of builtIns) registry.add(tool);
  registry.setEnabled(['run-tests', 'debug'], false);
  expect(stored).toEqual({ version: 1, disabled: ['evaluate', 'run-tests', 'debug'], approved: {} });
  expect(registry.offered()).toHaveLength(builtIns.length - 3);
});
