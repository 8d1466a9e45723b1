import { stat } from 'node:fs/promises';
import path from 'node:path';
import * as z from 'zod';
import { canonicalPath } from './descriptors';
import { keyOf, readJsonFile, writePrivateFile } from './home';
import type { ImageTools } from './protocol';

const savedSchema = z.object({
  format: z.literal(1),
  /** Tells this save of the image file from any other. */
  stamp: z.string(),
  removed: z.array(z.string()),
  tools: z.array(
    z.object({
      name: z.string(),
      title: z.string().optional(),
      description: z.string(),
      inputSchema: z.record(z.string(), z.unknown()),
      wantsReadOnly: z.boolean(),
      revision: z.string(),
      package: z.string().optional(),
    }),
  ),
});

/** Notes the tools that an image file holds now, so that a client can be told of them before the image is up. */
export async function rememberSavedTools(
  home: string,
  image: string,
  { tools, removed }: ImageTools,
): Promise<void> {
  try {
    const saved: z.infer<typeof savedSchema> = { format: 1, stamp: await stampOf(image), removed, tools };
    await writePrivateFile(await fileOf(home, image), JSON.stringify(saved));
  } catch {
    // The tools are then announced once the image has started.
  }
}

/** Answers nothing if the file was never seen, or was saved since without us. */
export async function readSavedTools(home: string, image: string): Promise<ImageTools | undefined> {
  const saved = await readJsonFile(await fileOf(home, image), savedSchema);
  if (!saved || saved.stamp !== (await stampOf(image).catch(() => undefined))) return undefined;
  return { tools: saved.tools, removed: saved.removed, problems: [] };
}

async function fileOf(home: string, image: string): Promise<string> {
  return path.join(home, 'saved-tools', `${keyOf(await canonicalPath(image))}.json`);
}

async function stampOf(image: string): Promise<string> {
  const { size, mtimeMs } = await stat(image);
  return `${size} ${mtimeMs}`;
}
