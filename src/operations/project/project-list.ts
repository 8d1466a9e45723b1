import { statSync } from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { keyOf, readJsonFile, writePrivateFile } from '../../image/home';

const schema = z.object({
  format: z.literal(1),
  projects: z.array(z.object({ folder: z.string(), isLinked: z.boolean(), leftOut: z.array(z.string()) })),
});

export type ListedProject = z.infer<typeof schema>['projects'][number];

/** The source folders that an image file has exchanged code with, and which of them are linked. All clients share it. */
export class ProjectList {
  projects: ListedProject[] = [];
  private readonly file: string;
  private stamp = '';

  constructor(
    home: string,
    readonly imagePath: string,
  ) {
    this.file = path.join(home, 'links', `${keyOf(imagePath)}.json`);
  }

  get hasChanged(): boolean {
    return this.stamp !== this.presentStamp();
  }

  async read(): Promise<void> {
    const stamp = this.presentStamp();
    this.projects = (await readJsonFile(this.file, schema))?.projects ?? [];
    this.stamp = stamp;
  }

  async put(...changed: ListedProject[]): Promise<void> {
    const others = this.projects.filter(({ folder }) => !changed.some((each) => each.folder === folder));
    await writePrivateFile(this.file, JSON.stringify({ format: 1, projects: [...others, ...changed] }));
  }

  private presentStamp(): string {
    const stats = statSync(this.file, { throwIfNoEntry: false });
    return stats ? `${stats.ino} ${stats.mtimeMs} ${stats.size}` : '';
  }
}
