import type { Review } from '../../image/protocol';
import type { Difference } from './definition';

/** A file that cannot be loaded or written, and why. `file` is absolute; `line` and `column` count from 1. */
export interface FileProblem {
  file: string;
  line: number;
  column: number;
  message: string;
}

/** One definition that the two sides have differently. */
export interface Divergence {
  /** `Point`, `Point>>x` or `Point class>>x:y:`. */
  key: string;
  package: string;
  /** The file that has it, or would. */
  file: string;
  line: number;
  /** As Tonel text. Absent on a side that lacks the definition. */
  filesText?: string;
  imageText?: string;
  /** From the image to the files. */
  differences: Difference[];
}

export interface ProjectStatus {
  /** The source folder, which holds the package folders. */
  folder: string;
  isLinked: boolean;
  /** The packages that are compared. */
  packages: string[];
  /** The packages of the files that are not in the image, and are not loaded unasked. */
  leftOut: string[];
  /** What the files changed, and the image has yet to take in. */
  filesAhead: Divergence[];
  /** What the image changed, and is not written yet. */
  imageAhead: Divergence[];
  conflicts: Divergence[];
  problems: FileProblem[];
  /** The files that are not written because an editor has unsaved text for them. */
  unsaved: string[];
  /** Why nothing is carried over for now, such as a git command under way. */
  pause?: string;
}

/** What one round of carrying over did. */
export interface SyncReport {
  folder: string;
  /** The keys of the definitions that the image took in. */
  loaded: string[];
  changeSet?: number;
  /** The checks of the methods that were loaded. */
  review?: Review;
  /** Undeclared variables, and what Pharo said while it loaded. */
  warnings: string[];
  written: string[];
  deleted: string[];
  /** The file that keeps the text that only the files had, if a resolved conflict overwrote any. */
  replaced?: string;
  /** Whether git's HEAD is another commit or branch than at the last round. */
  headMoved: boolean;
  /** Whether the link has ended, because the load of the project was undone. */
  isUnlinked?: boolean;
}

/** Whether code that runs in the image of this linked project may not be the code of its files. */
export function isOutOfStep({ pause, problems, conflicts }: ProjectStatus): boolean {
  return pause !== undefined || problems.length + conflicts.length > 0;
}
