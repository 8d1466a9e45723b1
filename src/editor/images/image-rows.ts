import * as vscode from 'vscode';
import { counted, formatAge, formatSize, formatTime } from '../../common/wording';
import { type Checkpoint, type ListedImage, listImages, MAIN_IMAGE } from '../../operations';
import { DisposableStore } from '../disposable-store';
import type { Services } from '../services';
import { type Row, themeIcon } from '../tree';

const AGE_REFRESH_MS = 30_000;

/** A row's commands get its name. */
type NamedRow = Row & { name: string };

/** The Image view's rows for copies and checkpoints. With neither, there are none. */
export class ImageRows extends DisposableStore {
  private readonly changed = this.add(new vscode.EventEmitter<void>());
  private shown: Row[] = [];
  private turn = 0;
  readonly onDidChange = this.changed.event;

  constructor(private readonly services: Services) {
    super();
    const { image, tools, focus } = services;
    const { copies, checkpoints } = tools.images;
    const refresh = () => void this.read().catch(() => {});
    for (const event of [
      image.onDidChangeState,
      copies.onDidChange,
      checkpoints.onDidChange,
      focus.onDidChangeState,
    ])
      this.add(event(refresh));
    const timer = setInterval(refresh, AGE_REFRESH_MS).unref();
    this.add({ dispose: () => clearInterval(timer) });
    refresh();
  }

  rows(): Row[] {
    return this.shown;
  }

  private async read(): Promise<void> {
    const turn = ++this.turn;
    const { images, checkpoints } = await listImages(this.services.tools.images);
    const inFocus = this.services.focus.copyName ?? MAIN_IMAGE;
    const rows = [
      ...group(
        'Images',
        'layers',
        images.length > 1 ? images.map((each) => imageRow(each, each.name === inFocus)) : [],
      ),
      ...group('Checkpoints', 'history', checkpoints.toReversed().map(checkpointRow)),
    ];
    // A click on a row is lost while the view is drawn again.
    if (turn !== this.turn || JSON.stringify(rows) === JSON.stringify(this.shown)) return;
    this.shown = rows;
    this.changed.fire();
  }
}

function group(label: string, icon: string, children: Row[]): Row[] {
  const collapsibleState = vscode.TreeItemCollapsibleState.Expanded;
  return children.length > 0
    ? [{ id: label, label, iconPath: themeIcon(icon), collapsibleState, children }]
    : [];
}

function imageRow(
  { name, state, origin, since, bytes, unmerged }: ListedImage,
  isInFocus: boolean,
): NamedRow {
  const facts = [
    isInFocus && 'in use',
    state.kind !== 'connected' && state.kind,
    since && formatAge(since),
    formatSize(bytes),
    unmerged.length > 0 && counted(unmerged.length, 'change set'),
  ];
  return {
    name,
    label: name,
    description: facts.filter(Boolean).join(' · '),
    tooltip: origin ?? 'The main image',
    iconPath: themeIcon(isInFocus ? 'vm-active' : 'vm'),
    contextValue: [
      name === MAIN_IMAGE ? 'mainImage' : 'copy',
      !isInFocus && 'other',
      unmerged.length > 0 && 'unmerged',
    ]
      .filter(Boolean)
      .join(' '),
  };
}

function checkpointRow({ name, time, bytes }: Checkpoint): NamedRow {
  return {
    name,
    label: name,
    description: `${formatAge(time)} · ${formatSize(bytes)}`,
    tooltip: `Taken at ${formatTime(time)}`,
    iconPath: themeIcon('bookmark'),
    contextValue: 'checkpoint',
  };
}
