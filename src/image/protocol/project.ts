import type { ClassState } from './history';
import type { Failure } from './wire';

/** Tonel's spellings: names as symbols, names as strings, and strings with `#package` and `#tag`. */
export type TonelVersion = '1.0' | '2.0' | '3.0';

/** `isLoaded` is by Monticello or Iceberg, and `isModified` is since then. */
export interface ImagePackage {
  name: string;
  isLoaded: boolean;
  isModified: boolean;
}

/** Each `directory` is a private one that holds package folders. It is never in the workspace. */
export interface ProjectRequests {
  /**
   * All of these packages, and the definitions with these keys wherever they are. Also has `codeChanged` sent to
   * this client from now on.
   */
  readDefinitions: {
    params: { packages: string[]; keys: string[] };
    value: {
      packages: ImagePackage[];
      classes: [state: ClassState, comment: string, fingerprint: number, methodKeys: string[]][];
      methods: [
        className: string,
        selector: string,
        protocol: string,
        source: string,
        packageName: string,
        fingerprint: number,
      ][];
    };
  };
  /** The image keeps a record for each folder, and does not read it. */
  agreement: { params: { folder: string }; value: string | null };
  agree: { params: { folder: string; record: string }; value: null };
  /**
   * Makes the definitions with these keys what the files say, or changes nothing. Answers the undeclared variables,
   * or null if something that it would replace no longer has its fingerprint. A package in `removed` goes if it is empty.
   */
  importPackages: {
    params: {
      directory: string;
      packages: { name: string; keys: string[] }[];
      removed: string[];
      fingerprints: Record<string, number>;
    };
    value: [key: string, failure: Failure][] | null;
  };
  /** Without a baseline, all of a FileTree folder. Answers what was loaded, and the clones that dependencies came from. */
  loadProject: {
    params: {
      baseline: string | null;
      repository: string;
      groups: string[];
      force: boolean;
      offline: boolean;
      /** Those that the caller names, and those of the workspace. */
      clones: Clone[];
      projects: Clone[];
    };
    value: { packages: string[]; clones: string[] };
  };
}

/** A folder that a dependency can come from. */
export interface Clone {
  name: string;
  folder: string;
}
