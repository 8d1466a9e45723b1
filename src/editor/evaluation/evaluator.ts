import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import { count, messageOf } from '../../common/wording';
import type { Supervisor } from '../../image/supervisor';
import { MAX_SOURCE_LENGTH, type Entry, type ToPanel } from '../../webview/evaluation/messages';
import type { ImageController } from '../images/controller';
import type { Log } from '../log';
import { DisposableStore } from '../disposable-store';
import { forPerson } from '../wording';
import { History } from './history';
import { Pictures } from './pictures';

/** `path` is that of the file, if it is on the disk. */
type Request = Pick<Entry, 'id' | 'mode' | 'source' | 'file'> & { path?: string };

/** Runs the person's evaluations, from the panel and from files alike, and keeps their one history. */
export class Evaluator extends DisposableStore {
  readonly history: History;
  readonly pictures: Pictures;
  private readonly changed = this.add(new vscode.EventEmitter<ToPanel>());
  readonly onDidChange = this.changed.event;
  private readonly running = new Set<AbortController>();
  /** Names this run of the image. A handle from another run could name another object. */
  imageRun = randomUUID();

  constructor(
    private readonly imageController: ImageController,
    private readonly image: Supervisor,
    { workspaceState: state, storageUri, globalStorageUri }: vscode.ExtensionContext,
    log: Log,
  ) {
    super();
    this.add(image.onDidChangeState((now) => 'info' in now || (this.imageRun = randomUUID())));
    this.pictures = new Pictures(vscode.Uri.joinPath(storageUri ?? globalStorageUri, 'pictures').fsPath);
    this.history = new History(
      {
        get: () => state.get('history'),
        set: (value) => void state.update('history', value),
      },
      (dropped) => void this.pictures.removeThoseOf(dropped).catch((error) => log.line(messageOf(error))),
    );
    if (!this.history.saves)
      log.line('A later release saved the history. It is kept, and new results are not saved.');
  }

  /** Answers the finished entry. Whatever goes wrong is its `error`. */
  async run({ path, ...request }: Request): Promise<Entry> {
    const started: Entry = { ...request, startedAt: Date.now() };
    const controller = new AbortController();
    this.running.add(controller);
    this.record(started);
    const outcome: Partial<Entry> = await this.evaluate({ ...request, path }, controller.signal).catch(
      (error: unknown) => ({
        error: {
          message:
            error === controller.signal.reason ? 'Cancelled before it started.' : forPerson(messageOf(error)),
        },
      }),
    );
    const finished = { ...started, ...outcome, milliseconds: Date.now() - started.startedAt };
    const { isPicture, handle } = finished.value ?? {};
    if (isPicture && handle !== undefined) {
      finished.picture = await this.pictures.take(this.image, handle, controller.signal);
    }
    this.running.delete(controller);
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

  private async evaluate(
    { source, mode, file, path }: Request,
    signal: AbortSignal,
  ): Promise<Partial<Entry>> {
    if (source.length > MAX_SOURCE_LENGTH) {
      throw new Error(`At most ${count(MAX_SOURCE_LENGTH)} characters can be evaluated at once.`);
    }
    await this.imageController.requireImage();
    const { value, failure, range, transcript, notices } = await this.imageController.evaluate(
      { source, mode, path, withHandle: mode === 'print' && !file ? true : undefined },
      { who: file ? 'Editor' : 'Evaluation panel', signal },
    );
    return { value, error: failure && { ...failure, range }, transcript, notices, imageRun: this.imageRun };
  }

  private record(entry: Entry): void {
    void vscode.commands.executeCommand('setContext', 'pharoMcp.evaluating', this.running.size > 0);
    this.changed.fire({ type: 'entry', ...this.history.put(entry) });
  }
}
