import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    /** A folder that the end-to-end files of one run share. */
    runFolder: string;
  }
}

/** Vitest's global setup. */
export default async function provideRunFolder(project: TestProject): Promise<() => Promise<void>> {
  const folder = await mkdtemp(join(tmpdir(), 'pharo-mcp-e2e-'));
  const remove = () => rm(folder, { recursive: true, force: true });
  project.provide('runFolder', folder);
  project.onTestsRerun(remove);
  return remove;
}
