import { CodeIndex } from '../code';
import { CodeFeed } from '../image/code-feed';
import type { Supervisor } from '../image/supervisor';

/** What operations work on. */
export interface Backend {
  image: Supervisor;
  code: CodeIndex;
  /** True of a copy that reads the main image's project. */
  writesNoFiles?: boolean;
}

export function createCodeIndex(image: Supervisor, folders: string[]): CodeIndex {
  return new CodeIndex(folders, new CodeFeed(image));
}
