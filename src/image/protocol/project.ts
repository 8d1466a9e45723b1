/** Tonel's spellings: names as symbols, names as strings, and strings with `#package` and `#tag`. */
export type TonelVersion = '1.0' | '2.0' | '3.0';

/** Each `directory` is a private one that holds package folders. It is never in the workspace. */
export interface ProjectRequests {
  /** Null if the image has no such package. `isModified` is since Monticello or Iceberg loaded it. */
  writePackage: {
    params: { package: string; directory: string; version: TonelVersion };
    value: { isModified: boolean } | null;
  };
  /** The image keeps a record for each package folder, and does not read it. */
  agreement: { params: { folder: string }; value: string | null };
  agree: { params: { folder: string; record: string }; value: null };
  /** Makes the definitions with these keys what the files say, or changes nothing. */
  importPackages: {
    params: { directory: string; packages: { name: string; keys: string[] }[] };
    value: null;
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
