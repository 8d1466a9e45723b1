/** How Iceberg sees a clone. */
export type IcebergState =
  | { kind: 'unavailable'; reason: string }
  | { kind: 'unregistered' }
  | {
      kind: 'registered';
      name: string;
      /** The branch, or the commit if there is none. */
      head: string;
      isMerging: boolean;
      /** Whether Iceberg takes the image to be at another commit than HEAD. It cannot commit then. */
      isDetached: boolean;
      /** The packages that the image has differently from that commit. */
      dirty: string[];
    };

export interface IcebergRequests {
  /** Moves Iceberg to the clone's HEAD. `source` is the source folder within the clone, with forward slashes. */
  syncIceberg: {
    params: { root: string; isLinked: boolean; register?: { source: string; isJustLoaded: boolean } };
    value: IcebergState;
  };
}
