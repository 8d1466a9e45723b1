import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { appendFile, chmod, cp, lstat, mkdir, readdir, readFile, rm, stat, symlink } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { buildCli } from '../support/cli';
import { temporaryFolder, writeFiles } from '../support/folders';

const root = join(import.meta.dirname, '../..');
const SKILL = '.cursor/skills/pharo-fix/SKILL.md';

beforeAll(buildCli);

async function userWith(files: Record<string, string | Buffer> = {}) {
  const home = await temporaryFolder();
  await writeFiles(home, files);
  const env = { HOME: home, USERPROFILE: home, SystemRoot: process.env.SystemRoot };
  return {
    home,
    env,
    script: join(home, '.pharo-mcp/bin/pharo-mcp.js'),
    read: (file: string) => readFile(join(home, file), 'utf8'),
    setup: (args: string, more = {}, program = join(root, 'dist/cli.js')) =>
      spawnSync(process.execPath, [program, 'setup', ...args.split(' ').filter(Boolean)], {
        env: { ...env, ...more },
        encoding: 'utf8',
      }),
    /** Outside our own folder. */
    async files() {
      return (await readdir(home, { recursive: true, withFileTypes: true }))
        .filter((entry) => !entry.isDirectory() && !entry.parentPath.includes('.pharo-mcp'))
        .map((entry) => relative(home, join(entry.parentPath, entry.name)).replaceAll('\\', '/'));
    },
  };
}

test.each([
  ['copilot', '.copilot/mcp-config.json', '.copilot/skills'],
  ['claude-code', '.claude.json', '.claude/skills'],
  ['codex', '.codex/config.toml', '.codex/skills'],
  ['Gemini CLI', '.gemini/settings.json', '.gemini/skills'],
  ['cursor', '.cursor/mcp.json', '.cursor/skills'],
])('%s gets the server and the skills once, and undoing leaves no file', async (client, settings, skills) => {
  const user = await userWith();
  const dry = user.setup(`${client} --dry-run`);
  expect(await readdir(user.home)).toEqual([]);

  expect(user.setup(client)).toMatchObject({ status: 0, stderr: '' });
  const names = await readdir(join(root, 'skills'));
  const written = [settings, ...names.map((name) => `${skills}/${name}/SKILL.md`)];
  expect((await user.files()).sort()).toEqual(written.sort());
  for (const file of written)
    expect(dry.stdout).toContain((await user.read(file)).replace(/^(?=[^])/gm, '+'));
  expect(await user.read(settings)).toContain(JSON.stringify(user.script));
  expect(user.setup(client, {}, user.script).stdout).toMatch(/^[\w ]+ is already set up\.\n$/);

  expect(user.setup(`${client} --undo`).stdout).toContain('Removed Pharo from');
  expect(await user.files()).toEqual([]);
  expect(user.setup(`${client} --undo`).stdout).toContain('nothing to undo');
});

test('the entries of the clients that no test runs are as their docs give them', async () => {
  const user = await userWith();
  user.setup('cursor');
  const cursor = { type: 'stdio', args: [user.script, '--workspace', '${workspaceFolder}'] };
  expect(JSON.parse(await user.read('.cursor/mcp.json'))).toMatchObject({ mcpServers: { pharo: cursor } });

  const PHARO_MCP_HOME = join(user.home, 'elsewhere');
  user.setup('claude', { CLAUDE_CONFIG_DIR: join(user.home, 'work'), PHARO_MCP_HOME });
  const claude = { type: 'stdio', args: [join(PHARO_MCP_HOME, 'bin/pharo-mcp.js')], env: { PHARO_MCP_HOME } };
  expect(JSON.parse(await user.read('work/.claude.json'))).toMatchObject({ mcpServers: { pharo: claude } });
  expect(await user.files()).toContain('work/skills/pharo-fix/SKILL.md');
});

test.skipIf(process.platform === 'win32')('a linked file keeps its link, mode, mark and text', async () => {
  const text = '\ufeff{\r\n\t"mcpServers": {\r\n\t\t"git": { "token": "SECRET" } // mine\r\n\t}\r\n}';
  const user = await userWith({ 'dotfiles/claude': text });
  const file = join(user.home, '.claude.json');
  await symlink('dotfiles/claude', file);
  await chmod(file, 0o640);
  const { stdout } = user.setup('claude');
  expect(stdout).toContain('+\t\t"pharo": {');
  expect(stdout).not.toContain('SECRET');
  expect(await user.read('dotfiles/claude')).toMatch(
    /^\ufeff\{\r\n\t"mcpServers": \{\r\n\t\t"pharo": \{\r\n/,
  );
  user.setup('claude --undo');
  expect(await user.read('dotfiles/claude')).toBe(text);
  expect((await lstat(file)).isSymbolicLink()).toBe(true);
  expect((await stat(file)).mode & 0o777).toBe(0o640);
});

test.each([
  ['.cursor/mcp.json', '{ "mcpServers": ', /mcp\.json\. It is not JSON: .* line 1/],
  ['.cursor/mcp.json', Buffer.from('\ufeff{}', 'utf16le'), /mcp\.json\. .*utf-8/],
  ['.cursor/mcp.json', '{"mcpServers": {"pharo": {"url": "x"}}}', /"pharo" that this setup did not write/],
  [SKILL, 'Mine', /pharo-fix.SKILL\.md\. It is a skill that Pharo MCP did not write/],
  ['.cursor/skills', 'A file', /skills\. ENOTDIR/],
])('%s in the way stops it, and nothing is written (%#)', async (file, content, message) => {
  const user = await userWith({ [file]: content });
  const { status, stderr } = user.setup('cursor');
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
  user.setup('cursor --undo');
  expect(await user.files()).toEqual([file]);
  expect(await readFile(join(user.home, file))).toEqual(Buffer.from(content));
});

test.skipIf(process.platform === 'win32')('a write that fails takes the earlier ones back', async () => {
  const user = await userWith({ '.cursor/mcp.json': '{"a": 1}' });
  await mkdir(join(user.home, '.cursor/skills'));
  await symlink('gone/for/good', join(user.home, '.cursor/skills/pharo-test'));
  expect(user.setup('cursor').stderr).toMatch(/Cannot change .*pharo-test/);
  expect(await user.files()).toEqual(['.cursor/mcp.json', '.cursor/skills/pharo-test']);
  expect(await user.read('.cursor/mcp.json')).toBe('{"a": 1}');
});

test('a later release updates what is its own, and keeps what the person added', async () => {
  const entry = { command: '/gone/node', args: ['/gone/pharo-mcp.js', '--read-only'], env: { A: 'b' } };
  const user = await userWith({ '.cursor/mcp.json': JSON.stringify({ mcpServers: { pharo: entry } }) });
  user.setup('cursor');
  expect(JSON.parse(await user.read('.cursor/mcp.json'))).toMatchObject({
    mcpServers: { pharo: { args: [user.script, '--read-only'], env: { A: 'b' } } },
  });
  await appendFile(join(user.home, SKILL), 'My rule.\n');

  const next = await temporaryFolder();
  for (const part of ['dist/cli.js', 'src/smalltalk', 'skills'])
    await cp(join(root, part), join(next, part), { recursive: true });
  await rm(join(next, 'skills/pharo-tool'), { recursive: true });
  await writeFiles(next, { 'skills/pharo-test/SKILL.md': 'New\n', 'skills/pharo-fix/SKILL.md': 'New\n' });
  expect(user.setup('cursor', {}, join(next, 'dist/cli.js')).stdout).toMatch(/pharo-fix.* has been edited/);
  expect(await user.read('.cursor/skills/pharo-test/SKILL.md')).toMatch(/^New\n/);
  expect(existsSync(join(user.home, '.cursor/skills/pharo-tool'))).toBe(false);

  user.setup('cursor --undo');
  expect(await user.files()).toEqual([SKILL]);
  expect(await user.read(SKILL)).toContain('My rule.');
});

test.each([
  ['', 'Name a client: copilot, claude, codex, gemini, cursor.'],
  ['vim', '"vim" is not one of the clients'],
  ['codex --force', "'--force'"],
])('the arguments "%s" are refused', async (args, message) => {
  const { status, stderr } = (await userWith()).setup(args);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

describe.skipIf(process.platform !== 'linux' || !existsSync('/usr/bin/script'))('on a terminal', () => {
  test.each([
    ['y\n', 0, true],
    ['\n', 1, false],
    ['\x04', 1, false],
  ])('it asks first, and is told %j', async (input, status, isWritten) => {
    const user = await userWith();
    const env = { ...user.env, NODE: process.execPath, CLI: join(root, 'dist/cli.js') };
    const args = ['--quiet', '--return', '--command', '"$NODE" "$CLI" setup codex', '/dev/null'];
    const ran = spawnSync('/usr/bin/script', args, { env, input, encoding: 'utf8', timeout: 60_000 });
    expect(ran.stdout).toMatch(/\+\[mcp_servers\.pharo\].*Make these changes\?/s);
    expect([ran.status, (await user.files()).length > 0]).toEqual([status, isWritten]);
  });
});
