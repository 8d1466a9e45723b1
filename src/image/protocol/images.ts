import type { ImageInfo } from './system';

/** What it takes to start the file that `snapshot` wrote. */
export interface SnapshotInfo {
  /** The executable that runs the image, which may need a script before it. */
  vm: string;
  /** The image's working directory. */
  directory: string;
  sources: string | null;
  changes: string | null;
  /** The journal, as far as it had got. */
  journal: { name: string; save: string; bytes: number };
}

/** Without a selector, the class's definition. */
export interface CodeTarget {
  className: string;
  selector?: string;
}

export interface ImagesRequests {
  /** Writes the image to that file. The image itself goes on as it was. */
  snapshot: { params: { file: string }; value: SnapshotInfo };
  /** Begins a restored image's journal with the records in `file`, which the journal `name` of that `save` held. */
  continueJournal: { params: { file: string; name: string; save: string }; value: ImageInfo };
  /** Answers those that belong to the kernel, or to a class that the bridge needs. */
  findKernelCode: { params: { targets: CodeTarget[] }; value: CodeTarget[] };
}
