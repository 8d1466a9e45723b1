import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { checkImage, checkVm } from '../../../src/editor/help/pharo-checks';
import { redact, reportText } from '../../../src/editor/help/report';
import { serveHttp } from '../../../src/mcp/http';
import { probeHttp } from '../../../src/mcp/probe';
import { ToolRegistry } from '../../../src/tools/registry';

const folder = mkdtempSync(join(tmpdir(), 'pharo-mcp-checks-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

function file(name: string, content: string | Buffer): string {
  writeFileSync(join(folder, name), content, { mode: 0o755 });
  return join(folder, name);
}

describe.skipIf(process.platform === 'win32')('a VM fails the check', () => {
  test.each([
    ['echo "libssl is missing" >&2; exit 127', /exited with code 127.*libssl is missing/s],
    ['echo "Python 3"', /does not say that it is a Pharo VM/],
  ])('if it runs %s', (body, message) =>
    expect(checkVm(file('vm', `#!/bin/sh\n${body}`))).rejects.toThrow(message),
  );

  test('if it hangs', () =>
    expect(checkVm(file('slow', '#!/bin/sh\nsleep 60'), 50)).rejects.toThrow('did not answer'));
});

test('an image needs its format, changes and sources', async () => {
  await expect(checkImage(file('page.image', '<html>'))).rejects.toThrow('does not start as a Pharo image');
  const image = file('A.image', Buffer.from(Uint32Array.of(68021).buffer));
  expect((await checkImage(image)).saw).toContain('lacks A.changes and a .sources file');
  file('A.changes', '');
  file('Pharo.sources', '');
  expect((await checkImage(image)).status).toBe('ok');
});

test('the probe passes only while the server answers to that token', async () => {
  const server = await serveHttp(new ToolRegistry(), { token: 'right' });
  onTestFinished(() => server.close());
  expect(await probeHttp(server.url, 'right', 60_000)).toEqual([]);
  await expect(probeHttp(server.url, 'wrong', 60_000)).rejects.toThrow(/token/i);
});

test('a report hides secrets, and keeps text as text', () => {
  const finding = redact({ check: 'VM', status: 'failed', saw: 's3cret | [a](b)\n<i>' }, [
    ['s3cret', '(token)'],
    ['', 'x'],
  ]);
  const report = reportText([finding], '1');
  expect(report).toContain('Needs attention: VM.');
  expect(report).toContain('| (token) \\| \\[a\\](b) \\<i\\> |');
});
