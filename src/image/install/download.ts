import { open } from 'node:fs/promises';
import { messageOf } from '../../common/wording';
import { formatSize } from '../../common/wording';
import type { InstallLimits } from './limits';

export interface DownloadOptions {
  limits: InstallLimits;
  signal?: AbortSignal;
  onProgress: (received: number, total: number | undefined) => void;
}

const REDIRECTS = [301, 302, 303, 307, 308];

/** Saves the first of `urls` that the server has. Rejects with a message fit to show, or with the signal's reason. */
export async function download(urls: URL[], file: string, options: DownloadOptions): Promise<void> {
  for (const url of urls) {
    try {
      if (await save(url, file, options)) return;
    } catch (cause) {
      options.signal?.throwIfAborted();
      throw new Error(`Cannot download ${shown(url)}: ${reasonOf(cause)}.`, { cause });
    }
  }
  throw new Error(`The mirror does not have ${urls.map(shown).join(' or ')} (HTTP 404).`);
}

/** Why `url` may not be fetched, if it may not. `referrer` is the address that redirected to it. */
export function objectionTo(url: URL, referrer?: URL): string | undefined {
  if (url.username || url.password) return 'the address may not hold a user name or password';
  if (referrer && !isLoopback(referrer) && isLoopback(url))
    return 'a remote server may not redirect to this machine';
  if (url.protocol !== 'https:' && !(url.protocol === 'http:' && isLoopback(url))) {
    return 'the address must use HTTPS (plain HTTP is allowed only on loopback)';
  }
  if (process.env.PHARO_MCP_OFFLINE === '1' && !isLoopback(url))
    return 'PHARO_MCP_OFFLINE=1 turns downloads off';
  return undefined;
}

/** `URL` has already normalised every way of writing an IP address. */
function isLoopback({ hostname }: URL): boolean {
  return hostname === 'localhost' || hostname === '[::1]' || /^127(\.\d+){3}$/.test(hostname);
}

/** Answers false if the server has no such file. */
async function save(
  url: URL,
  path: string,
  { limits, signal, onProgress }: DownloadOptions,
): Promise<boolean> {
  const request = new AbortController();
  const stall = setTimeout(
    () => request.abort(new Error(`the server sent nothing for ${limits.stallSeconds} seconds`)),
    limits.stallSeconds * 1000,
  );
  const refuseOver = (bytes: number) => {
    if (bytes > limits.downloadBytes)
      throw new Error(`it is over the limit of ${formatSize(limits.downloadBytes)}`);
  };
  try {
    const response = await follow(
      url,
      limits,
      signal ? AbortSignal.any([signal, request.signal]) : request.signal,
    );
    if (response.status === 404) return false;
    if (response.status !== 200 || !response.body)
      throw new Error(`the server answered HTTP ${response.status}`);
    const total = Number(response.headers.get('content-length')) || undefined;
    refuseOver(total ?? 0);

    const file = await open(path, 'w');
    try {
      const reader = response.body.getReader();
      for (let received = 0; ;) {
        stall.refresh();
        const { done, value } = await reader.read().catch((cause: unknown) => {
          request.signal.throwIfAborted();
          throw new Error(`the connection broke after ${formatSize(received)}`, { cause });
        });
        if (done) return true;
        received += value.length;
        refuseOver(received);
        await file.appendFile(value);
        onProgress(received, total);
      }
    } finally {
      await file.close();
    }
  } finally {
    clearTimeout(stall);
    request.abort();
  }
}

/** Follows redirects itself, so that each address is checked before it is contacted. */
async function follow(start: URL, limits: InstallLimits, signal: AbortSignal): Promise<Response> {
  let url = start;
  let referrer: URL | undefined;
  for (let redirects = 0; redirects <= limits.redirects; redirects++) {
    const objection = objectionTo(url, referrer);
    if (objection) throw new Error(referrer ? `it redirects to ${shown(url)}, and ${objection}` : objection);
    const response = await fetch(url, {
      signal,
      redirect: 'manual',
      headers: { 'accept-encoding': 'identity' },
    });
    const location = response.headers.get('location');
    if (!REDIRECTS.includes(response.status) || !location) return response;
    await response.body?.cancel();
    [referrer, url] = [url, new URL(location, url)];
  }
  throw new Error(`it redirects more than ${limits.redirects} times`);
}

/** Without the parts that may hold a secret. */
function shown(url: URL): string {
  return `${url.protocol}//${url.host}${url.pathname}`;
}

/** `fetch` says only "fetch failed", and keeps the reason in `cause`. */
function reasonOf(error: unknown): string {
  if (error instanceof TypeError && error.cause) return reasonOf(error.cause);
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  return messageOf(error);
}
