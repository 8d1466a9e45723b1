import { randomBytes } from 'node:crypto';
import { readdir, readFile, readlink, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { INSTALL_LIMITS, type InstallLimits } from '../../../src/image/install/limits';
import { unzip } from '../../../src/image/install/unzip';
import { temporaryFolder } from '../../support/folders';
import { patched, zip, type ZipEntry } from './mirror';

/** Unpacks, and checks that nothing appeared beside the target, whatever the outcome. */
async function unpack(archive: Buffer, limits: Partial<InstallLimits> = {}, signal?: AbortSignal) {
  const parent = await temporaryFolder();
  await writeFile(join(parent, 'a.zip'), archive);
  try {
    await unzip(join(parent, 'a.zip'), join(parent, 'out'), { ...INSTALL_LIMITS, ...limits }, signal);
    return join(parent, 'out');
  } finally {
    expect((await readdir(parent)).filter((name) => name !== 'out')).toEqual(['a.zip']);
  }
}

describe('unzip', () => {
  it.each([true, false])('unpacks files and empty folders (compressed: %s)', async (compress) => {
    const big = randomBytes(3_000_000);
    const folder = await unpack(await zip({ 'a b/é.txt': 'one', 'empty/': '', nothing: '', big }, compress));
    expect(await readFile(join(folder, 'a b/é.txt'), 'utf8')).toBe('one');
    expect(await readdir(join(folder, 'empty'))).toEqual([]);
    expect((await stat(join(folder, 'nothing'))).size).toBe(0);
    expect(big.equals(await readFile(join(folder, 'big')))).toBe(true);
  });

  it.each(['../evil', '..\\evil', 'a/../..', '/a/evil', 'C:/evil'])('refuses the name %s', async (name) => {
    const archive = patched(await zip({ XXXXXXX: 'x' }), 'XXXXXXX', name);
    await expect(unpack(archive)).rejects.toThrow(/invalid relative path|absolute path/);
  });

  it('refuses damaged contents', async () => {
    const archive = patched(await zip({ a: 'correct' }, false), 'correct', 'corrupt');
    await expect(unpack(archive)).rejects.toThrow('a is damaged');
  });

  it('refuses damaged compressed data', async () => {
    const archive = (await zip({ a: 'abc'.repeat(100_000) })).fill(0xff, 60, 90);
    await expect(unpack(archive)).rejects.toThrow(/invalid|damaged|bytes in the stream/);
  });

  it('refuses an archive cut at any length', async () => {
    const archive = await zip({ a: 'one', b: 'two' });
    for (let length = 0; length < archive.length; length += 13) {
      await expect(unpack(archive.subarray(0, length))).rejects.toThrow(/central directory/i);
    }
  });

  it('states its limits', async () => {
    const archive = await zip({ a: 'x'.repeat(1024), b: 'x'.repeat(1024) });
    await expect(unpack(archive, { entries: 1 })).rejects.toThrow('limit of 1 entries');
    await expect(unpack(archive, { unpackedBytes: 1024 })).rejects.toThrow('limit of 1 KB');
    expect(await readdir(await unpack(archive, { entries: 2, unpackedBytes: 2048 }))).toEqual(['a', 'b']);
  });

  it('refuses an entry that is larger than it declares', async () => {
    const archive = await zip({ a: Buffer.alloc(5_000_000) });
    archive.writeUInt32LE(10, archive.indexOf('PK\x01\x02') + 24);
    await expect(unpack(archive)).rejects.toThrow('too many bytes');
  });

  it('can be cancelled in the middle of a file', async () => {
    const archive = await zip({ a: randomBytes(20_000_000) }, false);
    const parent = await temporaryFolder();
    await writeFile(join(parent, 'a.zip'), archive);
    const cancel = new AbortController();
    // The check before the only entry passes, and the abort comes right after it.
    cancel.signal.throwIfAborted = () => void setImmediate(() => cancel.abort());
    const unpacking = unzip(join(parent, 'a.zip'), join(parent, 'out'), INSTALL_LIMITS, cancel.signal);
    await expect(unpacking).rejects.toMatchObject({ name: 'AbortError' });
  });
});

describe.skipIf(process.platform === 'win32')('unzip, on Unix', () => {
  it('keeps run bits, but not set-user-ID', async () => {
    const folder = await unpack(await zip({ run: { program: '' }, data: '' }));
    expect((await stat(join(folder, 'run'))).mode & 0o7100).toBe(0o100);
    expect((await stat(join(folder, 'data'))).mode & 0o111).toBe(0);
  });

  it('keeps links, in any order, and those that dangle inside', async () => {
    const folder = await unpack(
      await zip({
        'bin/git': { link: '../lib/git.so' },
        'lib/git.so': { link: 'current/git.so.1' },
        'lib/current': { link: 'v1' },
        'lib/v1/git.so.1': 'code',
        'lib/spare': { link: 'absent' },
      }),
    );
    expect(await readlink(join(folder, 'bin/git'))).toBe('../lib/git.so');
    expect(await readFile(join(folder, 'bin/git'), 'utf8')).toBe('code');
    expect(await readlink(join(folder, 'lib/spare'))).toBe('absent');
  });

  it.each<[string, Record<string, ZipEntry>, string]>([
    ['goes up', { 'a/b': { link: '../../a.zip' } }, 'a/b leads outside'],
    ['is absolute', { a: { link: '/absent' } }, 'a leads outside'],
    ['goes up by way of another', { b: { link: 'a/..' }, a: { link: '.' } }, 'b leads outside'],
    ['hides its depth behind a backslash', { 'a/b': { link: 'x\\y/../../..' } }, 'a/b leads outside'],
    ['has a file written through it', { a: { link: '..' }, 'a/evil': 'x' }, 'a is both a link and'],
    ['has a link made through it', { a: { link: '..' }, 'a/evil': { link: '.' } }, 'a is both a link and'],
    ['loops', { a: { link: 'b' }, b: { link: 'a' } }, 'a goes round in a circle'],
    ['is huge', { a: { link: 'x'.repeat(5000) } }, 'a is too long'],
  ])('refuses a link that %s', async (_, entries, message) => {
    await expect(unpack(await zip(entries))).rejects.toThrow(message);
  });
});
