import type { ImageTools } from './custom';
import type { NoParams } from './wire';

export interface ImageInfo {
  imagePath: string;
  /** Such as `12.0.0`. */
  pharoVersion: string;
  headless: boolean;
  /** What the person should be told, such as a tool kit that could not be loaded. */
  warnings: string[];
  /** Tells this save of the image file from any other. */
  save?: string;
  /** Set by us, not the bridge: a journal that this run replayed but had no room to write anew. */
  replayedJournal?: string;
  journal?: string;
}

export interface SystemInfo {
  pharoVersion: string;
  build: string;
  vm: string;
  platform: string;
  imagePath: string;
  headless: boolean;
  packages: number;
  classes: number;
  memoryBytes: number;
}

export interface SystemRequests {
  hello: { params: NoParams; value: { info: ImageInfo; tools: ImageTools } };
  systemInfo: { params: NoParams; value: SystemInfo };
  save: { params: NoParams; value: { imagePath: string; bytes: number } };
}
