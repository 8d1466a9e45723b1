import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { withLf } from '../../src/common/text';

const root = join(import.meta.dirname, '../..');

export const skillNames = readdirSync(join(root, 'skills')).filter((name) => !name.startsWith('.'));

/** Everything that we give a model to read, by its path in the package. */
export const pages = new Map(
  [
    ...skillNames.map((name) => `skills/${name}/SKILL.md`),
    ...readdirSync(join(root, 'chat')).map((name) => `chat/${name}`),
  ].map((path) => [path, withLf(readFileSync(join(root, path), 'utf8'))]),
);

export type Example =
  | { kind: 'file'; path: string; text: string }
  | { kind: 'smalltalk'; source: string; prints?: string }
  | { kind: 'call'; tool: string; args: object; says?: string };

/** Every fenced block of a page, in order. Throws on one that the tests could not run. */
export function examplesIn(page: string): Example[] {
  const blocks = page.matchAll(/(?:^`([^`\n]+)`\n\n)?^```(\w*)\n(.*?)^```$/gms);
  return [...blocks].flatMap(([, path, language, text = '']): Example[] => {
    if (path) return [{ kind: 'file', path, text }];
    if (language === 'smalltalk') return text.split(/(?<="→ .*"\n)/).map(statementsOf);
    if (language === 'text')
      return text
        .trim()
        .split(/\n(?!→)/)
        .map(callOf);
    throw new Error(`Nothing runs this example:\n${text}`);
  });
}

function statementsOf(source: string): Example {
  return { kind: 'smalltalk', source, prints: /"→ (.*)"$/m.exec(source)?.[1] };
}

function callOf(lines: string): Example {
  const [, tool = '', args = '', says] = /^(\S+) (.*)(?:\n→ (.*))?$/.exec(lines) ?? [];
  return { kind: 'call', tool, args: JSON.parse(args) as object, says };
}
