export interface ToolView {
  name: string;
  title?: string;
  description: string;
  inputSchema: Record<string, unknown>;
  badges: string[];
  /** Why it cannot be run now. */
  unavailable?: string;
}

/** A call, which is running until it has a result. */
export interface CallView {
  who: string;
  arguments: unknown;
  startedAt: number;
  milliseconds?: number;
  result?: {
    content: ({ type: 'text'; text: string } | { type: 'image'; data: string; mimeType: string })[];
    isError?: boolean;
  };
}

export type ToForm =
  /** With `values` the form starts afresh; without, it keeps what was typed. */
  | { type: 'tool'; tool: ToolView; values?: unknown }
  /** While `busy`, the form's last run of this tool has not ended, and Run does nothing. */
  | { type: 'call'; call: CallView | undefined; stoppable: boolean; busy: boolean };

export type FromForm = { type: 'ready' | 'stop' } | { type: 'run'; arguments: Record<string, unknown> };
