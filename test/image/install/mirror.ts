import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { onTestFinished, vi } from 'vitest';
import { ZipFile } from 'yazl';

export type Route = Buffer | ((response: ServerResponse) => void);

/** Serves `routes`, which may change later, on loopback. For this test, `fetch` reaches nothing else. */
export async function startMirror(routes: Record<string, Route>) {
  const requests: string[] = [];
  const server = createServer(({ url = '' }, response) => {
    requests.push(url);
    const route = routes[url];
    if (typeof route === 'function') return route(response);
    response.statusCode = route ? 200 : 404;
    response.end(route);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const realFetch = fetch;
  const spy = vi.spyOn(globalThis, 'fetch').mockImplementation((target, init) => {
    const ours = target instanceof URL && target.origin === url && init?.redirect === 'manual';
    return ours ? realFetch(target, init) : Promise.reject(new Error('The test stopped this request'));
  });
  const stop = () => new Promise<void>((resolve) => server.close(() => resolve()).closeAllConnections());
  onTestFinished(() => {
    spy.mockRestore();
    return stop();
  });
  return { url, routes, requests, stop };
}

export type ZipEntry = string | Buffer | { program: string } | { link: string };

export function zip(entries: Record<string, ZipEntry>, compress = true): Promise<Buffer> {
  const file = new ZipFile();
  for (const [name, entry] of Object.entries(entries)) {
    const add = (contents: string | Buffer, mode: number) =>
      file.addBuffer(Buffer.from(contents), name, { mode, compress });
    if (name.endsWith('/')) file.addEmptyDirectory(name);
    else if (typeof entry === 'string' || Buffer.isBuffer(entry)) add(entry, 0o100644);
    else if ('program' in entry) add(entry.program, 0o104755);
    else add(entry.link, 0o120777);
  }
  file.end();
  return buffer(file.outputStream);
}

/** Swaps bytes for others of the same length, to make archives that yazl would not write. */
export function patched(archive: Buffer, from: string, to: string): Buffer {
  return Buffer.from(archive.toString('latin1').replaceAll(from, to), 'latin1');
}
