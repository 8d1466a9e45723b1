import { appendFile, cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { Supervisor } from '../../src/image/supervisor';
import { evaluate } from '../../src/operations';
import { startReplay } from './replay';
import { readRecording, RECORDING_FILE, SMALLTALK_DIR } from './replay-format';
import { expressions, steps } from './scenario';

let folder: string;
beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'pharo-mcp-replay-'));
});
afterEach(() => rm(folder, { recursive: true }));

test('the recording is of this scenario and this Smalltalk', async () => {
  const { exchanges } = await readRecording();
  const ofSteps = exchanges.filter(({ method }) => method !== 'findKernelCode');
  expect(ofSteps.map(({ params }) => params)).toMatchObject(
    steps.map((step) => ('source' in step ? { source: step.source, mode: step.mode } : {})),
  );
});

test('a change to the Smalltalk that ships makes it stale, but its tests and line ends do not', async () => {
  await cp(SMALLTALK_DIR, folder, { recursive: true });
  await appendFile(join(folder, 'PharoMcp-Tests/package.st'), '"changed"');
  await appendFile(join(folder, 'BaselineOfPharoMcp/package.st'), '"changed"');
  const file = join(folder, 'PharoMcp-Bridge/PharoMcpBridge.class.st');
  await writeFile(file, (await readFile(file, 'utf8')).replace(/\r?\n/g, '\r\n'));
  await expect(readRecording(RECORDING_FILE, folder)).resolves.toHaveProperty('exchanges');
  await appendFile(file, '"changed"');
  await expect(readRecording(RECORDING_FILE, folder)).rejects.toThrow(/has changed.*npm run record/);
});

test('another format is refused', async () => {
  await writeFile(join(folder, 'later.json'), '{ "format": 2 }');
  await expect(readRecording(join(folder, 'later.json'))).rejects.toThrow('not in format 1');
});

test.each([
  ['an expression', '4 + 4'],
  ['a removal of a tool that is not there', expressions.removeGreet],
])('%s was not recorded, which fails the request and the stop', async (_name, source) => {
  const replay = await startReplay(folder);
  const image = new Supervisor({ smalltalkDir: SMALLTALK_DIR, home: folder, howToConnect: '' });
  await image.attach(replay.descriptor);
  const { failure } = await evaluate(image, { source, mode: 'print' }, { who: 'test' });
  expect(failure?.message).toContain('not recorded');
  await image.dispose();
  await expect(replay.stop()).rejects.toThrow(source);
});
