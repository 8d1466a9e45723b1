import { realpath } from 'node:fs/promises';
import path from 'node:path';
import { type Disposable, Emitter } from 'vscode-jsonrpc';
import type { IcebergState } from '../../image/protocol';
import type { Backend } from '../backend';
import { type CallContext, valueOf } from '../call';
import { linksOf } from './links';
import { cloneOf } from './projects';

const SYNC_SECONDS = 300;

export type IcebergStanding = IcebergState | { kind: 'noClone' };

const news = new WeakMap<Backend['image'], { changed: Emitter<void>; last: Map<string, string> }>();

function newsOf({ image }: Backend) {
  return news.get(image) ?? news.set(image, { changed: new Emitter(), last: new Map() }).get(image)!;
}

/** Fires when Iceberg is found to see a clone differently, as after a load or a commit. */
export function onDidChangeIceberg(backend: Backend, listener: () => void): Disposable {
  return newsOf(backend).changed.event(listener);
}

/** How Iceberg sees the clone that a folder is in, once it has been told where HEAD is. */
export function icebergStanding(
  backend: Backend,
  folder: string,
  context: CallContext,
): Promise<IcebergStanding> {
  return sync(backend, folder, context);
}

/** `isJustLoaded` promises that the image's packages are as the files have them. */
export function registerClone(
  backend: Backend,
  source: string,
  isJustLoaded: boolean,
  context: CallContext,
): Promise<IcebergStanding> {
  return sync(backend, source, context, { isJustLoaded });
}

async function sync(
  backend: Backend,
  folder: string,
  { who, signal }: CallContext,
  adding?: { isJustLoaded: boolean },
): Promise<IcebergStanding> {
  const clone = cloneOf(folder);
  if (!clone) return { kind: 'noClone' };
  const source = path.relative(clone, folder).replaceAll(path.sep, '/');
  const params = {
    root: await realpath(clone),
    isLinked: linksOf(backend).folders.some((each) => cloneOf(each) === clone),
    register: adding && { source, ...adding },
  };
  const state = valueOf(
    await backend.image.request('syncIceberg', params, { who, signal, seconds: SYNC_SECONDS }),
  );
  const { changed, last } = newsOf(backend);
  const isNews = last.get(clone) !== JSON.stringify(state);
  last.set(clone, JSON.stringify(state));
  if (isNews) changed.fire();
  return state;
}
