// Records test/support/scenario.ts from real Pharo. Nothing else writes to test/recordings.
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, relative } from 'node:path';
import { root } from './lib/root.mjs';
import { importTypeScript } from './lib/typescript.mjs';

const { record } = await importTypeScript('test/support/replay-recorder.ts');
const { RECORDING_FILE } = await importTypeScript('test/support/replay-format.ts');

try {
  const text = await record();
  await mkdir(dirname(RECORDING_FILE), { recursive: true });
  await writeFile(RECORDING_FILE, text);
  const { hello, exchanges } = JSON.parse(text);
  const file = relative(root, RECORDING_FILE);
  console.log(`Recorded ${exchanges.length} exchanges with Pharo ${hello.info.pharoVersion} in ${file}.`);
} catch (error) {
  console.error(`Nothing was recorded. ${error.message}`);
  process.exitCode = 1;
}
