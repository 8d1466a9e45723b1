import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { messageOf } from '../../common/wording';
import { screenshot, type Supervisor } from '../../operations';
import type { Entry } from '../../webview/evaluation/messages';
import { forPerson } from '../wording';

export const PICTURE_SIDE = 1200;

/** The pictures of the history, as PNG files. VS Code writes its own storage whole at each change, so not there. */
export class Pictures {
  constructor(private readonly folder: string) {}

  /** Draws the object as it is now. A picture that fails is no failure of the evaluation. */
  async take(image: Supervisor, handle: number, signal: AbortSignal): Promise<Entry['picture']> {
    try {
      const context = { who: 'Evaluation panel', signal };
      const { value, failure } = await screenshot(image, { handle, maxSide: PICTURE_SIDE }, context);
      if (failure) return { problem: failure.message };
      const file = `${randomUUID()}.png`;
      await mkdir(this.folder, { recursive: true });
      await writeFile(this.pathOf(file), value.data, 'base64');
      return { file, width: value.originalWidth, height: value.originalHeight };
    } catch (error) {
      return { problem: `There is no picture. ${forPerson(messageOf(error))}` };
    }
  }

  /** In base 64. */
  read(file: string): Promise<string> {
    return readFile(this.pathOf(file), 'base64').catch((cause: unknown) => {
      throw new Error('The picture is no longer kept.', { cause });
    });
  }

  async removeThoseOf(entries: Entry[]): Promise<void> {
    for (const { picture } of entries) {
      if (picture && 'file' in picture) await rm(this.pathOf(picture.file), { force: true });
    }
  }

  private pathOf(file: string): string {
    return join(this.folder, basename(file));
  }
}
