import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { parseCommand } from '../../src/cli/arguments';

const cwd = mkdtempSync(join(tmpdir(), 'pharo-mcp-arguments-'));
const workspace = join(cwd, 'mon café');
const [vm, image] = [join(workspace, 'pharo'), join(workspace, 'My.image')];
mkdirSync(workspace);
for (const file of [vm, image]) writeFileSync(file, '');
afterAll(() => rmSync(cwd, { recursive: true }));

const env = { PHARO_MCP_VM: vm, PHARO_MCP_IMAGE: image };
const inWorkspace = ['--workspace', 'mon café'];

test.each<[string, string[], NodeJS.ProcessEnv, object]>([
  ['nothing', [], { PHARO_MCP_VM: '' }, { kind: 'none' }],
  [
    'relative paths',
    [...inWorkspace, '--vm', 'pharo', '--image=My.image'],
    {},
    { kind: 'launch', vm, image },
  ],
  ['the environment', [], env, { kind: 'launch', vm, image }],
  ['a command on PATH, over the environment', ['--vm', 'pharo13'], env, { vm: 'pharo13', image }],
  ['a tilde', ['--vm', '~/vm'], env, { vm: join(homedir(), 'vm') }],
  ['--attach, over the environment', ['--attach'], env, { kind: 'attach', image: undefined }],
  ['--attach before a flag', ['--attach', ...inWorkspace], {}, { kind: 'attach', image: undefined }],
  ['--attach IMAGE', ['--attach', 'My.image', ...inWorkspace], {}, { kind: 'attach', image }],
])('takes %s', (_name, argv, variables, choice) => {
  expect(parseCommand(argv, variables, cwd)).toMatchObject({ kind: 'serve', image: choice });
});

test('takes the three limits', () => {
  expect(parseCommand(['--timeout', '5', '--stack-depth', '2000', '--memory', '64'], {}, cwd)).toMatchObject({
    limits: { seconds: 5, stackDepth: 2000, memoryMegabytes: 64 },
  });
});

test('takes lists of tools', () => {
  expect(parseCommand(['--tools', 'read, evaluate,', '--without-tools=check-code'], {}, cwd)).toMatchObject({
    selection: { only: ['read', 'evaluate'], without: ['check-code'] },
  });
});

test.each([
  [['--tools', ','], '--tools is empty'],
  [['--without-tools', 'find-*'], 'not a pattern such as "find-*"'],
  [['--bogus'], "'--bogus'"],
  [['stray'], "'stray'"],
  [['--vm'], '--vm'],
  [['--vm', ''], '--vm is empty'],
  [['--vm', 'a', '--vm', 'b'], '--vm is given twice'],
  [['--vm', vm], 'no image'],
  [['--image', image], 'no VM'],
  [['--vm', vm, '--image', 'Gone.image'], 'Gone.image does not exist'],
  [['--attach', workspace], 'is not a file'],
  [['--attach', '--image', image], 'Write --attach IMAGE'],
  [['--workspace', 'gone'], 'gone is not a folder'],
  [['--workspace', image], 'My.image is not a folder'],
  [['--timeout', '0'], '--timeout must be a whole number from 1'],
  [['--timeout', '9999999999'], '--timeout must be'],
  [['--memory', '1GB'], 'not "1GB"'],
])('refuses %j', (argv, reason) => expect(() => parseCommand(argv, {}, cwd)).toThrow(reason));
