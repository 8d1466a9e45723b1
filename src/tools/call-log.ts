import { Emitter } from 'vscode-jsonrpc';
import type { ToolResult } from './tool';

export interface CallRecord {
  id: number;
  who: string;
  tool: string;
  arguments: unknown;
  /** Milliseconds since the epoch. */
  startedAt: number;
  /** Absent, like `result`, while the call runs. */
  milliseconds?: number;
  result?: ToolResult;
}

/** The latest calls, in memory only. The oldest go first when there are too many or they are too large. */
export class CallLog {
  private entries: { record: CallRecord; characters: number }[] = [];
  private lastId = 0;
  private readonly changed = new Emitter<void>();
  readonly onDidChange = this.changed.event;

  constructor(private readonly limits = { calls: 200, characters: 16_000_000 }) {}

  /** Newest first. */
  recent(): CallRecord[] {
    return this.entries.map(({ record }) => record);
  }

  clear(): void {
    this.entries = [];
    this.changed.fire();
  }

  /** Notes a call, and answers the function that notes its result. */
  begin(who: string, tool: string, args: unknown): (result: ToolResult) => void {
    const start = performance.now();
    const record: CallRecord = { id: ++this.lastId, who, tool, arguments: args, startedAt: Date.now() };
    const entry = { record, characters: sizeOf(record) };
    this.entries.unshift(entry);
    this.trim();
    return (result) => {
      entry.record = { ...record, milliseconds: Math.round(performance.now() - start), result };
      entry.characters += sizeOf(result);
      this.trim();
    };
  }

  private trim(): void {
    let total = 0;
    this.entries = this.entries.filter(({ characters }, index) => {
      total += characters;
      return index === 0 || (index < this.limits.calls && total <= this.limits.characters);
    });
    this.changed.fire();
  }
}

function sizeOf(value: object): number {
  try {
    return JSON.stringify(value).length;
  } catch {
    // Circular, or nested too deeply to measure: keep it only while it is the newest.
    return Infinity;
  }
}
