import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const root = join(import.meta.dirname, '..');
const pages = readdirSync(join(root, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

const prose = (file: string) => readFileSync(file, 'utf8').replace(/```.*?```|`[^`\n]*`/gs, '');
const linksIn = (file: string) =>
  Array.from(prose(file).matchAll(/\]\((?!https?:)([^)\s]+)\)/g), ([, to = '']) => to);
const anchorsOf = (file: string) =>
  Array.from(readFileSync(file, 'utf8').matchAll(/^#+ (.*)$/gm), ([, title = '']) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('the README leads to every page', () => {
  expect(linksIn(join(root, 'README.md'))).toEqual(expect.arrayContaining(pages));
});

test.each(['README.md', 'examples/README.md', ...pages])('every link in %s leads somewhere', (page) => {
  const file = join(root, page);
  const broken = linksIn(file).filter((link) => {
    const [path, anchor] = link.split('#');
    const target = join(dirname(file), path || basename(file));
    return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});
