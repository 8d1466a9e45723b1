import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import manifest from '../../package.json';
import { readCodeFile } from '../../src/language';
import { instructionsFor } from '../../src/mcp/instructions';
import { createClient } from '../support/live';
import { examplesIn, pages, skillNames } from './examples';

const tools = new Map(
  createClient({ home: '' })
    .registry.entries()
    .map(({ tool }) => [tool.name, tool]),
);
const argumentsOf = (name: string) => Object.keys(tools.get(name)?.inputSchema.properties ?? {});

test('chat is given every page, and only where there is a sign of Pharo', () => {
  const { chatSkills, chatAgents, chatInstructions } = manifest.contributes;
  const given = [...chatSkills, ...chatAgents, ...chatInstructions];
  expect(given.map(({ path }) => path).sort()).toEqual([...pages.keys()].map((path) => `./${path}`).sort());
  expect(new Set(given.map(({ when }) => when))).toEqual(new Set(['pharoMcp.engaged']));
});

test.each(skillNames)('%s is short, and its header is one that every client reads', (name) => {
  const page = pages.get(`skills/${name}/SKILL.md`) ?? '';
  // In YAML, a plain value ends at ": " or " #".
  const value = '[A-Z](?:(?!: | #).){0,250}\\n';
  expect(page).toMatch(
    RegExp(`^---\\nname: ${name}\\ndescription: ${value}(argument-hint: ${value})?---\\n`),
  );
  expect(name).toMatch(/^pharo-[a-z]+$/);
  expect(page.length).toBeLessThan(3500);
  expect(examplesIn(page)).not.toEqual([]);
});

describe.each([...pages])('%s', (_, page) => {
  test('names only tools, arguments and skills that exist', () => {
    const mentions = [...page.matchAll(/`([a-z]+(?:-[a-z]+)*)(?: \{([\w, ]+)\})?`/g)];
    const unknown = mentions.flatMap(([, name = '', args]) => {
      if (args) return args.split(', ').filter((each) => !argumentsOf(name).includes(each));
      return name.includes('-') && !tools.has(name) && !skillNames.includes(name) ? [name] : [];
    });
    expect(mentions).not.toEqual([]);
    expect(unknown).toEqual([]);
  });

  test.skipIf(!page.includes('```'))('has calls that fit their schemas, and files that parse', () => {
    for (const example of examplesIn(page)) {
      if (example.kind === 'file' && example.path.endsWith('.st'))
        expect(readCodeFile(example.path, example.text).problems).toEqual([]);
      if (example.kind !== 'call' || page.includes(`name: '${example.tool}'`)) continue;
      const schema = tools.get(example.tool)?.inputSchema ?? false;
      expect(new Ajv({ strict: false }).validate(schema, example.args), example.tool).toBe(true);
      expect(argumentsOf(example.tool)).toEqual(expect.arrayContaining(Object.keys(example.args)));
    }
  });
});

describe.each([false, true])('the instructions, read-only: %s', (isReadOnlyMode) => {
  const text = instructionsFor({ isReadOnlyMode });

  test('fit 2,048 characters, and the first 160 say when to use us', () => {
    expect(text.length).toBeLessThanOrEqual(2048);
    expect(text.slice(0, 160)).toMatch(/Use these tools .*Pharo or Smalltalk code \(\.st files\).*\.\n/);
  });

  test('name only tools that are offered', () => {
    const named = text.match(/\b(?!read-only)[a-z]+-[a-z]+\b/g) ?? [];
    const isOffered = (name: string) => tools.has(name) && (!isReadOnlyMode || tools.get(name)?.readOnly);
    expect(named).toContain('read-code');
    expect(named.filter((name) => !isOffered(name))).toEqual([]);
  });
});
