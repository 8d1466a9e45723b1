import { Emitter } from 'vscode-jsonrpc';
import type { Replay } from './replay';

/** What became of unsaved code changes: that they came back, that they can, or that they are at risk. */
export type RecoveryNotice =
  | { kind: 'restarted'; replay?: Replay; isByAnother?: boolean; isFromCheckpoint?: boolean }
  | { kind: 'unsavedChanges'; count: number }
  | { kind: 'unjournaled'; reason: string };

/** A client is its connection, or its name if it keeps none. */
export type ClientId = object | string;

/** The clients whose names are remembered. One that is forgotten counts as new. */
const MAX_NAMED_CLIENTS = 200;

/** Keeps the latest notice of each kind until every client has had it. */
export class Notices {
  private readonly posted = new Emitter<RecoveryNotice>();
  private readonly latest = new Map<RecoveryNotice['kind'], { notice: RecoveryNotice; number: number }>();
  private count = 0;
  /** For each client, the number of the last notice that it need not be told. */
  private readonly byConnection = new WeakMap<object, number>();
  private readonly byName = new Map<string, number>();

  readonly onDidPost = this.posted.event;

  post(notice: RecoveryNotice): void {
    if (JSON.stringify(this.latest.get(notice.kind)?.notice) === JSON.stringify(notice)) return;
    this.latest.delete(notice.kind);
    this.latest.set(notice.kind, { notice, number: ++this.count });
    this.posted.fire(notice);
  }

  /** For a notice that is no longer true. With no kind, for all. */
  withdraw(kind?: RecoveryNotice['kind']): void {
    if (kind) this.latest.delete(kind);
    else this.latest.clear();
  }

  /**
   * Call it as a client's call begins, and call the answer as it ends, for the notices that this client has
   * not had. A new client lost nothing in an earlier restart, so it is told only what still holds.
   */
  follow(client: ClientId): () => RecoveryNotice[] {
    const isNew = this.told(client) === undefined;
    const joined = this.count;
    return () => {
      const told = this.told(client) ?? 0;
      this.setTold(client, this.count);
      return [...this.latest.values()]
        .filter(
          ({ notice, number }) =>
            number > (isNew && notice.kind === 'restarted' ? Math.max(told, joined) : told),
        )
        .map(({ notice }) => notice);
    };
  }

  dispose(): void {
    this.posted.dispose();
  }

  private told(client: ClientId): number | undefined {
    return typeof client === 'string' ? this.byName.get(client) : this.byConnection.get(client);
  }

  private setTold(client: ClientId, number: number): void {
    if (typeof client !== 'string') return void this.byConnection.set(client, number);
    if (!this.byName.has(client) && this.byName.size >= MAX_NAMED_CLIENTS) this.byName.clear();
    this.byName.set(client, number);
  }
}
