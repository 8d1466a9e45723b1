import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import { count, messageOf } from '../../common/wording';
import { type Backend, evaluate, evaluateInSandbox } from '../../operations';
import { MAX_SOURCE_LENGTH, type Entry, type ToPanel } from '../../webview/evaluation/messages';
import { DisposableStore } from '../disposable-store';
import type { Services } from '../services';
import { forPerson } from '../wording';
import { History } from './history';
import { Pictures } from './pictures';

/** `path` is that of the file, if it is on the disk. */
type Request = Pick<Entry, 'id' | 'mode' | 'source' | 'file'> & { path?: string; sandbox?: boolean };

/** Runs the person's evaluations, from the panel and from files alike, and keeps their one history. */
export class Evaluator extends DisposableStore {
  readonly history: History;
  readonly pictures: Pictures;
  private readonly changed = this.add(new vscode.EventEmitter<ToPanel>());
  readonly onDidChange = this.changed.event;
  private readonly running = new Set<AbortController>();
  /** Names this run of the image. A handle from another run could name another object. */
  imageRun = randomUUID();

  constructor(private readonly services: Services) {
    super();
    const { focus, log } = services;
    const { workspaceState: state, storageUri, globalStorageUri } = services.extension;
    let last = focus.backend;
    this.add(
      focus.onDidChangeState(() => {
        if (last !== focus.backend || !('info' in last.image.state)) this.imageRun = randomUUID();
        last = focus.backend;
      }),
    );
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
  async run({ path, sandbox, ...request }: Request): Promise<Entry> {
    const { backend, copyName } = this.services.focus;
    const started: Entry = { ...request, place: sandbox ? 'sandbox' : copyName, startedAt: Date.now() };
    const controller = new AbortController();
    this.running.add(controller);
    this.record(started);
    const outcome: Partial<Entry> = await this.evaluate(
      backend,
      { ...request, path, sandbox },
      controller.signal,
    ).catch((error: unknown) => ({
      error: {
        message:
          error === controller.signal.reason ? 'Cancelled before it started.' : forPerson(messageOf(error)),
      },
    }));
    const finished = { ...started, ...outcome, milliseconds: Date.now() - started.startedAt };
    const { isPicture, handle } = finished.value ?? {};
    if (isPicture && handle !== undefined) {
      finished.picture = await this.pictures.take(backend.image, handle, controller.signal);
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
    backend: Backend,
    { source, mode, file, path, sandbox }: Request,
    signal: AbortSignal,
  ): Promise<Partial<Entry>> {
    if (source.length > MAX_SOURCE_LENGTH) {
      throw new Error(`At most ${count(MAX_SOURCE_LENGTH)} characters can be evaluated at once.`);
    }
    const { imageController, tools } = this.services;
    await imageController.requireImage();
    const context = { who: file ? 'Editor' : 'Evaluation panel', signal };
    const withHandle = mode === 'print' && !file ? true : undefined;
    const { value, failure, range, transcript, notices } = await (sandbox
      ? evaluateInSandbox(tools.images, backend, { source, mode, path }, context)
      : evaluate(backend.image, { source, mode, path, withHandle }, context));
    const imageRun = backend === this.services.focus.backend ? this.imageRun : undefined;
    return { value, error: failure && { ...failure, range }, transcript, notices, imageRun };
  }

  private record(entry: Entry): void {
    void vscode.commands.executeCommand('setContext', 'pharoMcp.evaluating', this.running.size > 0);
    this.changed.fire({ type: 'entry', ...this.history.put(entry) });
  }
}
