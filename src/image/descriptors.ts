import { realpath } from 'node:fs/promises';
import net from 'node:net';
import path from 'node:path';
import * as z from 'zod';
import { removeFile } from './busy-files';
import { readJsonFiles } from './home';
import type { Descriptor } from './protocol';

const descriptorSchema = z.object({
  format: z.literal(1),
  id: z.string().regex(/^[\w-]+$/),
  port: z.number().int().min(1).max(65535),
  secret: z.string().regex(/^\S+$/),
  imagePath: z.string(),
  pharoVersion: z.string(),
  headless: z.boolean(),
  journal: z.string().optional(),
  launchId: z.string().optional(),
});

/** Every whole descriptor in the home folder, whether or not its image still runs. */
export async function readDescriptors(home: string): Promise<Descriptor[]> {
  const found = await readJsonFiles(path.join(home, 'running'), descriptorSchema);
  return found.sort((a, b) => a.imagePath.localeCompare(b.imagePath));
}

/** The images that listen now, or only those on one image file. What dead ones left behind is removed. */
export async function runningImages(home: string, imagePath?: string): Promise<Descriptor[]> {
  const wanted = imagePath === undefined ? undefined : await canonicalPath(imagePath);
  const running = await Promise.all(
    (await readDescriptors(home)).map(async (descriptor) => {
      if (wanted !== undefined && (await canonicalPath(descriptor.imagePath)) !== wanted) return [];
      if (!(await isRefused(descriptor.port))) return [descriptor];
      await removeDescriptor(home, descriptor);
      return [];
    }),
  );
  return running.flat();
}

export async function removeDescriptor(home: string, descriptor: Descriptor): Promise<void> {
  await removeFile(path.join(home, 'running', `${descriptor.id}.json`));
}

/** One spelling for all the paths that lead to a file. */
export function canonicalPath(file: string): Promise<string> {
  return realpath(file).catch(() => path.resolve(file));
}

function isRefused(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = net.connect({ host: '127.0.0.1', port, timeout: 3000 });
    const settle = (refused: boolean) => {
      socket.destroy();
      resolve(refused);
    };
    socket.on('connect', () => settle(false));
    socket.on('timeout', () => settle(false));
    socket.on('error', (error: NodeJS.ErrnoException) => settle(error.code === 'ECONNREFUSED'));
  });
}
