import { expect, test } from 'vitest';
import { marksOf, matches, sectionsOf, wrap } from '../../../src/editor/tools/presentation';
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

test("the person's tools come first, then the built-in ones by purpose, and all carry their marks", () => {
  const registry = new ToolRegistry();
  registry.add(tool('find-senders', { kind: 'builtIn' }, true));
  registry.add(tool('inspect', { kind: 'builtIn' }));
  registry.add(tool('evaluate', { kind: 'builtIn' }));
  registry.add(tool('c', { kind: 'extension', extensionId: 'acme.shop' }));
  registry.setImageTools(
    [tool('d', { kind: 'image', package: 'Shop' }, true), tool('inspect', { kind: 'image' })],
    [],
  );
  registry.setEnabled('c', false);
  const lines = sectionsOf(registry.entries()).flatMap(({ label, entries }) =>
    entries.map((entry) => [label, entry.tool.name, ...marksOf(entry)].join(' / ')),
  );
  expect(lines).toEqual([
    'Defined in the image / inspect / replaces the built-in',
    'Shop / d / asks to be read-only',
    'acme.shop / c / off',
    'Run Code / evaluate',
    'Search Code / find-senders / read-only',
  ]);
});

test('a search wants every word, in any case, and looks at the arguments and the heading too', () => {
  const inputSchema = {
    type: 'object',
    properties: { sku: { type: 'string', description: 'Article (code)' } },
  };
  const stock = { ...tool('in-stock', { kind: 'image', package: 'Shop' }), inputSchema };
  const queries = ['', 'STOCK sku', '(code', 'shop', 'stock price', '.*'];
  expect(queries.filter((query) => matches(stock, query))).toEqual(queries.slice(0, 4));
});

test('a description is wrapped at spaces, and says when there is more', () => {
  expect(wrap('Count the\ropen orders', 10, 3)).toEqual(['Count the', 'open', 'orders']);
  expect(wrap('abcdefghijklm no', 5, 9)).toEqual(['abcde', 'fghij', 'klm', 'no']);
  expect(wrap('a b c d', 1, 2)).toEqual(['a', 'b…']);
  expect(wrap(' ', 10, 3)).toEqual([]);
});
