import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import { count, messageOf } from '../../common/wording';
import type { Supervisor } from '../../image/supervisor';
import { MAX_SOURCE_LENGTH, type Entry, type ToPanel } from '../../webview/evaluation/messages';
import type { Connection } from '../connection/connection';
import type { Log } from '../log';
import { Owner } from '../owner';
import { History } from './history';

type Request = Pick<Entry, 'id' | 'mode' | 'source' | 'file'>;

/** Runs the person's evaluations, from the panel and from files alike, and keeps their one history. */
export class Evaluator extends Owner {
  readonly history: History;
  private readonly changed = this.own(new vscode.EventEmitter<ToPanel>());
  readonly onDidChange = this.changed.event;
  private readonly running = new Set<AbortController>();
  /** Names this run of the image. A handle from another run could name another object. */
  imageRun = randomUUID();

  constructor(
    private readonly connection: Connection,
    image: Supervisor,
    state: vscode.Memento,
    log: Log,
  ) {
    super();
    this.own(image.onDidChangeState((now) => 'info' in now || (this.imageRun = randomUUID())));
    this.history = new History({
      get: () => state.get('history'),
      set: (value) => void state.update('history', value),
    });
    if (!this.history.saves)
      log.line('A later release saved the history. It is kept, and new results are not saved.');
  }

  /** Answers the finished entry. Whatever goes wrong is its `error`. */
  async run(request: Request): Promise<Entry> {
    const started: Entry = { ...request, startedAt: Date.now() };
    const controller = new AbortController();
    this.running.add(controller);
    this.record(started);
    const outcome = await this.evaluate(request, controller.signal).catch((error: unknown) => ({
      error: {
        message: error === controller.signal.reason ? 'Cancelled before it started.' : messageOf(error),
      },
    }));
    this.running.delete(controller);
    const finished = { ...started, ...outcome, milliseconds: Date.now() - started.startedAt };
    this.record(finished);
    return finished;
  }

  stop(): void {
    for (const controller of this.running) controller.abort();
  }

  clear(): void {
    this.history.clear();
    this.changed.fire({ type: 'history', entries: this.history.entries });
  }

  private async evaluate({ source, mode, file }: Request, signal: AbortSignal): Promise<Partial<Entry>> {
    if (source.length > MAX_SOURCE_LENGTH) {
      throw new Error(`At most ${count(MAX_SOURCE_LENGTH)} characters can be evaluated at once.`);
    }
    await this.connection.requireImage();
    const { value, failure, range, transcript, notices } = await this.connection.evaluate(
      { source, mode, withHandle: mode === 'print' && !file ? true : undefined },
      { who: file ? 'Editor' : 'Evaluation panel', signal },
    );
    return { value, error: failure && { ...failure, range }, transcript, notices, imageRun: this.imageRun };
  }

  private record(entry: Entry): void {
    void vscode.commands.executeCommand('setContext', 'pharoMcp.evaluating', this.running.size > 0);
    this.changed.fire({ type: 'entry', ...this.history.put(entry) });
  }
}
