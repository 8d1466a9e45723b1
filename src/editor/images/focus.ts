import * as vscode from 'vscode';
import type { Backend, Images } from '../../operations';
import { DisposableStore } from '../disposable-store';
import type { Log } from '../log';

/** The image that the person's evaluations, tests and Browser work in. Agents name theirs with each call. */
export class ImageFocus extends DisposableStore {
  private readonly changed = this.add(new vscode.EventEmitter<void>());
  private readonly stateChanged = this.add(new vscode.EventEmitter<void>());
  private following?: vscode.Disposable;
  /** The name of a copy. Without one, the main image. */
  copyName?: string;

  /** Fires at a switch, and when the code of the copy in focus changes. */
  readonly onDidChange = this.changed.event;
  /** Fires at a switch, and when the state of the image in focus changes. */
  readonly onDidChangeState = this.stateChanged.event;

  constructor(
    private readonly images: Images,
    log: Pick<Log, 'warn'>,
  ) {
    super();
    this.add(images.find().image.onDidChangeState(() => this.copyName ?? this.stateChanged.fire()));
    this.add(
      images.copies.onDidChange(() => {
        const name = this.copyName;
        if (name === undefined || images.has(name)) return;
        this.switchTo(undefined);
        log.warn(`The copy ${name} is gone, so the editor works in the main image again.`);
      }),
    );
    this.add({ dispose: () => void this.following?.dispose() });
  }

  get backend(): Backend {
    return this.images.find(this.copyName);
  }

  switchTo(copyName: string | undefined): void {
    const { image, code } = this.images.find(copyName);
    this.following?.dispose();
    this.copyName = copyName;
    this.following =
      copyName === undefined
        ? undefined
        : vscode.Disposable.from(
            code.onDidChange(() => this.changed.fire()),
            image.onDidChangeState(() => this.stateChanged.fire()),
          );
    this.changed.fire();
    this.stateChanged.fire();
  }
}
