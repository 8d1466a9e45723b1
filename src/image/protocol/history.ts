import type { MethodSummary } from './wire';

/** Source has the line ends that it has in the image. An extension's protocol is `*Its-Package`. */
export interface MethodState extends MethodSummary {
  protocol: string;
  source: string;
}

/** A plain variable is its name, and any other is its definition, such as `#a => ObservableSlot`. */
export interface ClassState {
  name: string;
  superclass: string | null;
  isTrait: boolean;
  layout: string;
  slots: string[];
  classSlots: string[];
  classVariables: string[];
  pools: string[];
  traits: string | null;
  classTraits: string | null;
  package: string;
  tag: string | null;
}

interface ChangeOf<Kind, State> {
  kind: Kind;
  /** Null where the thing did not exist. */
  before: State | null;
  after: State | null;
  /** A client's name, or `Pharo` for the image's own tools. */
  who: string;
  /** Unix time in seconds. */
  time: number;
  /** The id of its change set. */
  set?: number;
}

/** One change to code. A class or package whose two states differ in name was renamed. */
export type Change =
  | ChangeOf<'method', MethodState>
  | ChangeOf<'class', ClassState>
  | ChangeOf<'comment', { className: string; text: string }>
  | ChangeOf<'package', { name: string }>;

export interface ChangeSet {
  id: number;
  /** The request's name, or the start of what was evaluated. */
  label: string;
  who: string;
  time: number;
  /** Whether the image has been saved since. */
  isSaved: boolean;
  undoneBy: number | null;
  count: number;
  /** The first of them, if there are more than were asked for. */
  changes: Change[];
}

export interface HistoryRequests {
  /** Newest first. */
  changeSets: { params: { id?: number; last: number; changesEach: number }; value: ChangeSet[] };
  /** Answers the set that was undone. */
  undo: { params: { id?: number }; value: ChangeSet };
}
