import { join } from 'node:path';
import { Linter } from 'eslint';
import { expect, test } from 'vitest';
import { noImportCycle } from '../../scripts/lib/no-import-cycle.mjs';
import { temporaryFolder, writeFiles } from '../support/folders';

test('a cycle is reported, also one that an import of a type closes', async () => {
  const cwd = await temporaryFolder();
  const text = "import './leaf';\nimport './b';";
  await writeFiles(cwd, {
    'a.ts': text,
    'b.ts': "import type { C } from './c';",
    'c/index.ts': "export * from '../a';",
    'leaf.ts': '',
  });
  const config = {
    files: ['*.ts'],
    plugins: { own: { rules: { cycle: noImportCycle() } } },
    rules: { 'own/cycle': 'error' },
  };
  expect(new Linter({ cwd }).verify(text, config, join(cwd, 'a.ts'))).toMatchObject([
    { line: 2, message: `Import cycle: b.ts > ${join('c', 'index.ts')} > a.ts` },
  ]);
});
