import { stat, statfs } from 'node:fs/promises';
import path from 'node:path';
import type { Requests, SystemInfo } from '../image/protocol';
import type { Supervisor } from '../image/supervisor';
import { type CallContext, valueOf } from './call';

export async function systemInfo(image: Supervisor, context: CallContext): Promise<SystemInfo> {
  return valueOf(await image.request('systemInfo', {}, context));
}

const SAVE_SECONDS = 300;

export async function saveImage(image: Supervisor, context: CallContext): Promise<Requests['save']['value']> {
  const { imagePath, memoryBytes } = valueOf(await image.request('systemInfo', {}, context));
  await checkRoom(imagePath, memoryBytes);
  return valueOf(await image.request('save', {}, { ...context, seconds: SAVE_SECONDS }));
}

/** Pharo writes over the only copy, so a save that runs out of room would destroy it. */
async function checkRoom(imagePath: string, memoryBytes: number): Promise<void> {
  const { bavail, bsize } = await statfs(path.dirname(imagePath));
  const room = bavail * bsize + ((await stat(imagePath).catch(() => undefined))?.size ?? 0);
  if (room >= memoryBytes) return;
  const megabytes = (bytes: number) => Math.ceil(bytes / 2 ** 20);
  throw new Error(
    `The image was not saved: it may need ${megabytes(memoryBytes)} MB, and its disk has room for ${megabytes(room)} MB.`,
  );
}
