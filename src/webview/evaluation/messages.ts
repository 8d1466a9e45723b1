export type Mode = 'do' | 'print' | 'inspect';

/** The most source that the panel holds or sends, in UTF-16 units. */
export const MAX_SOURCE_LENGTH = 500_000;

/** How many elements an inspected value comes with, and each further page has. */
export const PAGE_SIZE = 100;

interface Reference {
  className: string;
  handle?: number;
  hasChildren?: boolean;
  isPicture?: boolean;
}

export interface Field extends Reference {
  name: string;
  text: string;
  keyHandle?: number;
}

export interface Value extends Reference {
  text?: string;
  cut?: boolean;
  size?: number;
  fields?: Field[];
}

/** One evaluation as the panel shows it. It is running until it has a value or an error. */
export interface Entry {
  id: string;
  mode: Mode;
  source: string;
  /** Set when the history kept only the start of the source. */
  sourceCut?: boolean;
  /** The name of the file that it came from, if not from the panel. */
  file?: string;
  /** `sandbox`, or the name of a copy. Without it, the main image. */
  place?: string;
  startedAt: number;
  milliseconds?: number;
  value?: Value;
  /** A Form or a Morph as it looked when it was printed. `width` and `height` are before scaling. */
  picture?: { file: string; width: number; height: number } | { problem: string };
  /** The run of the image to which the value's handles belong. */
  imageRun?: string;
  error?: {
    kind?: string;
    message: string;
    line?: string;
    suggestions?: string[];
    stack?: string[];
    /** UTF-16 offsets into the source. */
    range?: { start: number; end: number };
  };
  transcript?: string;
  notices?: string[];
}

export const isRunning = (entry: Entry): boolean => !entry.value && !entry.error;

/** An object that the image holds for the panel. */
export interface Held {
  imageRun: string;
  handle: number;
}

export interface Suggestion {
  label: string;
  kind: 'class' | 'method' | 'constant' | 'keyword' | 'variable';
  detail?: string;
  /** With a `${1:name}` for each argument. */
  snippet: string;
}

export interface Completions {
  /** Where the word starts that a suggestion replaces. */
  from: number;
  /** False if the word may be whole although no suggestion is that word, as when there is no image. */
  knowsAllNames: boolean;
  suggestions: Suggestion[];
}

export type Question =
  | ({ kind: 'page'; offset: number } & Held)
  | ({ kind: 'picture' } & Held)
  | { kind: 'keptPicture'; file: string }
  | { kind: 'completions'; text: string; offset: number };

export interface Answers {
  page: { slots: Field[]; elements: Field[]; elementCount: number };
  picture: { data: string; originalWidth: number; originalHeight: number };
  /** In base 64. */
  keptPicture: string;
  completions: Completions;
}

export interface Reply {
  id: string;
  value?: Answers[keyof Answers];
  error?: string;
}

export type ToPanel =
  | ({ type: 'reply' } & Reply)
  | { type: 'draft'; text: string }
  | { type: 'history'; entries: Entry[] }
  | { type: 'entry'; entry: Entry; dropped: string[] }
  | {
      type: 'status';
      label: string;
      icon: string;
      connected: boolean;
      severity?: 'warning' | 'error';
      offersRestart: boolean;
    }
  | { type: 'run'; mode: Mode };

export type FromPanel =
  | { type: 'ready' }
  | { type: 'evaluate'; id: string; mode: Mode; source: string; sandbox?: boolean }
  | { type: 'draft'; text: string }
  | { type: 'copy'; text: string }
  | { type: 'ask'; id: string; question: Question }
  | { type: 'debug' | 'makeTool'; source: string }
  | { type: 'stop' | 'clear' | 'restart' | 'showMenu' | 'showLimits' | 'showTranscript' };
