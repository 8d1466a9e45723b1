import { realpath } from 'node:fs/promises';
import path from 'node:path';
import type { IcebergState } from '../../image/protocol';
import type { Backend } from '../backend';
import { type CallContext, valueOf } from '../call';
import { linksOf } from './links';
import { cloneOf } from './projects';

const SYNC_SECONDS = 300;

export type IcebergStanding = IcebergState | { kind: 'noClone' };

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
  return valueOf(await backend.image.request('syncIceberg', params, { who, signal, seconds: SYNC_SECONDS }));
}
