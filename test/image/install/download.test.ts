import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { download, objectionTo } from '../../../src/image/install/download';
import { INSTALL_LIMITS, type InstallLimits } from '../../../src/image/install/limits';
import { temporaryFolder } from '../../support/folders';
import { startMirror, type Route } from './mirror';

async function get(url: string, limits: Partial<InstallLimits> = {}): Promise<string> {
  const file = join(await temporaryFolder(), 'file');
  await download([new URL(url)], file, { limits: { ...INSTALL_LIMITS, ...limits }, onProgress() {} });
  return readFile(file, 'utf8');
}

const redirect =
  (location: string): Route =>
  (response) =>
    response.writeHead(302, { location }).end();

afterEach(() => vi.unstubAllEnvs());

describe('the addresses that may be fetched', () => {
  it.each([
    'http://127.0.0.1:1',
    'http://127.8.9.1',
    'http://localhost',
    'http://[::1]',
    'https://localhost',
  ])('include %s, even offline', (url) => {
    vi.stubEnv('PHARO_MCP_OFFLINE', '1');
    expect(objectionTo(new URL(url))).toBeUndefined();
  });

  it.each([
    'http://a.invalid',
    'http://127.0.0.1.invalid',
    'http://localhost.invalid',
    'ftp://localhost',
    'file:///a',
  ])('exclude %s', (url) => expect(objectionTo(new URL(url))).toContain('must use HTTPS'));

  it('include a remote HTTPS address, unless offline', () => {
    vi.stubEnv('PHARO_MCP_OFFLINE', '');
    expect(objectionTo(new URL('https://a.invalid'))).toBeUndefined();
    vi.stubEnv('PHARO_MCP_OFFLINE', '1');
    expect(objectionTo(new URL('https://a.invalid'))).toContain('PHARO_MCP_OFFLINE');
  });

  it('exclude loopback when a remote server asks', () => {
    expect(objectionTo(new URL('http://localhost'), new URL('https://a.invalid'))).toContain(
      'may not redirect',
    );
  });
});

describe('download', () => {
  it('follows redirects, up to a limit', async () => {
    const { url } = await startMirror({
      '/a': redirect('b'),
      '/b': Buffer.from('here'),
      '/c': redirect('/c'),
    });
    expect(await get(`${url}/a`)).toBe('here');
    await expect(get(`${url}/c`)).rejects.toThrow('redirects more than 5 times');
  });

  it.each([
    ['http://a.invalid/x', 'must use HTTPS'],
    ['https://a.invalid/x', 'PHARO_MCP_OFFLINE=1'],
  ])('does not contact %s after a redirect', async (target, reason) => {
    vi.stubEnv('PHARO_MCP_OFFLINE', '1');
    const { url } = await startMirror({ '/a': redirect(target) });
    await expect(get(`${url}/a`)).rejects.toThrow(new RegExp(`redirects to ${target}, and .*${reason}`));
    expect(fetch).toHaveBeenCalledTimes(1);
  });

  it('does not repeat a password', async () => {
    const { url } = await startMirror({});
    await expect(get(url.replace('//', '//ada:secret@'))).rejects.toThrow(
      `Cannot download ${url}/: the address may not hold a user name or password.`,
    );
  });

  it.each<[string, Route, string]>([
    ['fails', (response) => response.writeHead(503).end(), 'the server answered HTTP 503'],
    [
      'declares too much',
      (response) => response.writeHead(200, { 'content-length': 9999 }).write('x'),
      'limit of 2 KB',
    ],
    ['sends too much', (response) => response.write(Buffer.alloc(2049)), 'limit of 2 KB'],
    [
      'hangs up',
      (response) =>
        response.writeHead(200, { 'content-length': 99 }).write('x', () => response.socket?.end()),
      'the connection broke',
    ],
  ])('says when the server %s', async (_, route, message) => {
    const { url } = await startMirror({ '/a': route });
    await expect(get(`${url}/a`, { downloadBytes: 2048 })).rejects.toThrow(message);
  });

  it.each<[string, Route]>([
    ['before it answers', () => {}],
    ['part of the way', (response) => response.write('x')],
  ])('gives up on a server that stalls %s', async (_, route) => {
    const { url } = await startMirror({ '/a': route });
    await expect(get(`${url}/a`, { stallSeconds: 0.5 })).rejects.toThrow('sent nothing for 0.5 seconds');
  });

  it('waits for a slow server that keeps sending', async () => {
    const { url } = await startMirror({
      '/a': (response) => {
        let sent = 0;
        const timer = setInterval(() => (++sent <= 40 ? response.write('x') : response.end()), 100);
        response.on('close', () => clearInterval(timer));
      },
    });
    expect(await get(`${url}/a`, { stallSeconds: 3 })).toBe('x'.repeat(40));
  });

  it('says when nothing listens', async () => {
    const mirror = await startMirror({});
    await mirror.stop();
    await expect(get(mirror.url)).rejects.toThrow('ECONNREFUSED');
  });
});
