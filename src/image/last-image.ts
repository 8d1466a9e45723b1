import path from 'node:path';
import * as z from 'zod';
import { canonicalPath } from './descriptors';
import { keyOf, readJsonFile, readJsonFiles, writePrivateFile } from './home';

const lastImageSchema = z.object({
  format: z.literal(1),
  workspace: z.string(),
  image: z.string(),
  /** Unknown for an image that was only ever attached to. */
  vm: z.string().optional(),
  windowed: z.boolean().optional(),
});

/** The image that a workspace used last. It is kept in the home folder, so the editor and the command share it. */
export type LastImage = z.infer<typeof lastImageSchema>;

export async function readLastImage(home: string, workspace: string): Promise<LastImage | undefined> {
  return readJsonFile(fileOf(home, await canonicalPath(workspace)), lastImageSchema);
}

/** The last image of every workspace. */
export function readLastImages(home: string): Promise<LastImage[]> {
  return readJsonFiles(path.join(home, 'workspaces'), lastImageSchema);
}

/** An image that is attached to keeps the VM that any workspace launched it with. */
export async function rememberLastImage(
  home: string,
  folder: string,
  used: Pick<LastImage, 'image' | 'vm' | 'windowed'>,
): Promise<void> {
  const [workspace, image] = await Promise.all([canonicalPath(folder), canonicalPath(used.image)]);
  const vm = used.vm ?? (await readLastImages(home)).find((each) => each.image === image && each.vm)?.vm;
  const last: LastImage = { format: 1, workspace, image, vm, windowed: used.windowed };
  await writePrivateFile(fileOf(home, workspace), JSON.stringify(last));
}

function fileOf(home: string, workspace: string): string {
  return path.join(home, 'workspaces', `${keyOf(workspace)}.json`);
}
