export type Mode = 'do' | 'print' | 'inspect';

/** The most source that the panel holds or sends, in UTF-16 units. */
export const MAX_SOURCE_LENGTH = 500_000;

/** One evaluation as the panel shows it. It is running until it has a value or an error. */
export interface Entry {
  id: string;
  mode: Mode;
  source: string;
  /** Set when the history kept only the start of the source. */
  sourceCut?: boolean;
  /** The name of the file that it came from, if not from the panel. */
  file?: string;
  startedAt: number;
  milliseconds?: number;
  value?: {
    className: string;
    text?: string;
    cut?: boolean;
    size?: number;
    fields?: { name: string; className: string; text: string }[];
  };
  error?: {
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

export type ToPanel =
  | { type: 'draft'; text: string }
  | { type: 'history'; entries: Entry[] }
  | { type: 'entry'; entry: Entry; dropped: string[] }
  | { type: 'status'; label: string; icon: string; connected: boolean }
  | { type: 'run'; mode: Mode };

export type FromPanel =
  | { type: 'ready' }
  | { type: 'evaluate'; id: string; mode: Mode; source: string }
  | { type: 'draft'; text: string }
  | { type: 'copy'; text: string }
  | { type: 'stop' | 'clear' | 'showMenu' };
