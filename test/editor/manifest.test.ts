import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import manifest from '../../package.json';

const { commands, configuration } = manifest.contributes;
const docs = new URL('../../docs/', import.meta.url);
const manual = readdirSync(docs)
  .filter((name) => name.endsWith('.md'))
  .map((name) => readFileSync(new URL(name, docs), 'utf8'))
  .join('\n');

test('every command that a menu, key or welcome view names is declared', () => {
  const { menus, keybindings, viewsWelcome } = manifest.contributes;
  const named = JSON.stringify([menus, keybindings, viewsWelcome]).matchAll(
    /command(?:":"|:)(pharoMcp\.\w+)/g,
  );
  const used = [...new Set([...named].map(([, name]) => name))];
  expect(used.length).toBeGreaterThan(10);
  expect(commands.map(({ command }) => command)).toEqual(expect.arrayContaining(used));
});

test('every context key that a condition reads is set', () => {
  const folder = new URL('../../src/editor/', import.meta.url);
  const source = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => readFileSync(new URL(name, folder), 'utf8'))
    .join('\n');
  const conditions = JSON.stringify(manifest.contributes).match(/"(?:when|enablement)":"[^"]*"/g) ?? [];
  // After a comparison stands the id of a view.
  const keys = conditions.flatMap((each) => each.match(/(?<!= '?)pharoMcp\.\w+/g) ?? []);
  expect(keys).toContain('pharoMcp.hasImage');
  expect(keys.filter((key) => !source.includes(`'setContext', '${key}'`))).toEqual([]);
});

test('a workspace cannot name the executable or the mirror', () => {
  expect(configuration.properties['pharoMcp.vmPath'].scope).toBe('machine');
  expect(configuration.properties['pharoMcp.download.mirror'].scope).toBe('machine');
});

test('the manual has every command and setting', () => {
  const names = [...commands.map(({ command }) => command), ...Object.keys(configuration.properties)];
  expect(names.filter((name) => name !== 'pharoMcp.showCall' && !manual.includes(`\`${name}\``))).toEqual([]);
});
