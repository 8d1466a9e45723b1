import type { Change } from './history';
import type { NoParams } from './wire';

/** A tool, resource or prompt that was added, removed or restored while the image ran. */
export interface OfferingRecord {
  kind: 'offering';
  action: 'add' | 'remove' | 'restore';
  type: 'tool' | 'resource' | 'prompt';
  name: string;
  /** All but the handler, in STON. */
  definition?: string;
  handler?: string;
  /** Why it cannot be made again. */
  problem?: string;
}

/** `first` and `last` are its subject's states at the two ends of the replay, which are no conflict either. */
export type ReplayedChange = Pick<Change, 'kind' | 'before' | 'after'> & {
  first?: Change['before'];
  last?: Change['after'];
};

/** `restore` is for the very save that the journal began at. `check` refuses to replace newer code, and `force` does so. */
export type ReplayMode = 'restore' | 'check' | 'force';

export interface RecoveryRequests {
  /** All or none, except that `force` answers the changes that it skipped. A large set comes as a JSON `file`. */
  applyChangeSet: {
    params: ({ changes: ReplayedChange[] } | { file: string }) & {
      mode: ReplayMode;
      earlierSet: number;
      earlierLabel?: string;
      undoes?: number;
    };
    value: { subject: string; reason: string }[];
  };
  /** Many sets at once, unchecked and with no rollback. Answers the id that each has now. */
  applyChangeSets: {
    params: { sets: { changes: ReplayedChange[]; who: string; earlierSet: number; earlierLabel?: string }[] };
    value: (number | null)[];
  };
  runInitializer: { params: { className: string }; value: null };
  restoreOffering: { params: { offering: OfferingRecord }; value: null };
  /** Answers the parts of Pharo that do not work. */
  checkImage: { params: NoParams; value: string[] };
}
