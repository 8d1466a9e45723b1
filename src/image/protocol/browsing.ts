import type { ClassState } from './history';
import type { MethodSummary, NoParams } from './wire';

export interface MethodSource extends MethodSummary {
  protocol: string;
  package: string;
  source: string;
}

export interface ClassOutline {
  definition: ClassState;
  comment: string;
  /** Nearest first. */
  superclasses: string[];
  subclasses: string[];
  /** For a trait. */
  users: string[];
  /** A list for each side that was asked for. */
  methods: { selector: string; protocol: string }[][];
}

export interface MethodVersion {
  /** With LF line ends. */
  source: string;
  protocol: string;
  /** The author and the time as Pharo wrote them, or empty. */
  stamp: string;
  isCurrent: boolean;
}

/** Newest first. None is current if the method was removed. */
export interface MethodVersions extends MethodSummary {
  versions: MethodVersion[];
}

/** Three Smalltalk expressions, or more with arguments. */
export interface Example {
  receiver: string;
  arguments: string[];
  result: string;
}

export interface ExampleMatch extends MethodSummary {
  /** Which of the receiver (0) and the arguments (from 1) stands in each place of the send. */
  order: number[];
  /** False if it answers the same in another class, or a float that is only close. */
  isExact: boolean;
}

export interface BrowsingRequests {
  /** Also has `codeChanged` sent to this client from now on. `PharoMcpCodeTable` describes the file. */
  writeCodeTable: {
    params: { file: string };
    value: { sources: string | null; changes: string | null; globals: string[] };
  };
  sourcesFile: { params: NoParams; value: string | null };
  globalNames: { params: NoParams; value: string[] };
  listClasses: { params: { package: string }; value: string[] };
  /** Answers all the class's methods. A running bridge of version 0.1 still wants the empty pattern. */
  searchMethods: {
    params: { className: string; pattern: ''; includeSuper: boolean };
    value: MethodSummary[];
  };
  methodSource: { params: { className: string; selector: string }; value: MethodSource };
  methodVersions: { params: MethodSummary; value: MethodVersions };
  /** `sides` are those of one class, such as `Point class` and `Point`. */
  describeClass: { params: { sides: string[] }; value: ClassOutline };
  /** Runs methods that may change any object, so it is only for an image that is thrown away afterwards. */
  findByExample: { params: Example; value: { matches: ExampleMatch[]; tried: number; untried: number } };
}
