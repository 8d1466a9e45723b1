import { expect, test } from 'vitest';
import { groupByOrigin, marksOf, originLabel } from '../../../src/editor/tools/presentation';
import { ToolRegistry } from '../../../src/tools/registry';
import type { Tool, ToolOrigin } from '../../../src/tools/tool';

const tool = (name: string, origin: ToolOrigin, readOnly = false): Tool => ({
  name,
  origin,
  readOnly,
  description: name,
  inputSchema: { type: 'object' },
  run: () => Promise.resolve({ content: [] }),
});

test("tools are grouped by origin with the image's first, and carry their marks", () => {
  const registry = new ToolRegistry();
  registry.add(tool('a', { kind: 'builtIn' }, true));
  registry.add(tool('b', { kind: 'builtIn' }, true));
  registry.add(tool('c', { kind: 'extension', extensionId: 'acme.shop' }));
  registry.setImageTools(
    [tool('d', { kind: 'image', package: 'Shop' }, true), tool('b', { kind: 'image' })],
    [],
  );
  registry.setEnabled('c', false);
  const lines = groupByOrigin(registry.entries()).flatMap(({ origin, entries }) =>
    entries.map((entry) => [originLabel(origin), entry.tool.name, ...marksOf(entry)].join(' / ')),
  );
  expect(lines).toEqual([
    'Defined in the image / b / replaces the built-in',
    'Shop / d / asks to be read-only',
    'acme.shop / c / off',
    'Built in / a / read-only',
  ]);
});
