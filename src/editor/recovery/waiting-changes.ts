import * as vscode from 'vscode';
import { formatTime, messageOf } from '../../common/wording';
import { countChanges, findUnsavedJournals, type Journal, listSubjects } from '../../operations';
import { DisposableStore } from '../disposable-store';
import { imagePathOf } from '../images/status';
import type { Services } from '../services';
import { type Row, themeIcon } from '../tree';

/** The row of one ended run. Commands take it as their argument. */
export type WaitingRow = Row & { journal: string };

/** The ended runs of this window's image whose code is in no image, read from the disk so that it needs none. */
export class WaitingChanges extends DisposableStore {
  private readonly changed = this.add(new vscode.EventEmitter<void>());
  private readings = 0;

  journals: Journal[] = [];
  readonly onDidChange = this.changed.event;

  constructor(private readonly services: Pick<Services, 'image' | 'imageController' | 'log'>) {
    super();
    const { image, imageController, log } = services;
    const read = () =>
      void this.read().catch((error) => log.line(`Could not read the journals: ${messageOf(error)}`));
    this.add(image.onDidChangeJournals(read));
    this.add(imageController.onDidChangeLast(read));
    // Another window or the command may have decided meanwhile.
    this.add(vscode.window.onDidChangeWindowState(({ focused }) => focused && read()));
    this.add(
      image.onDidChangeState(({ kind }) => {
        read();
        // The run that we leave holds its journal until its VM has ended.
        if (kind === 'disconnected') queueMicrotask(() => void image.settled().then(read));
      }),
    );
  }

  rows(): WaitingRow[] {
    const { image } = this.services;
    return this.journals.map(({ name, changes, modified }) => {
      const isAutomatic =
        name === image.journalName && (image.state.kind === 'starting' || image.canStartAgain);
      const subjects = listSubjects(changes);
      const advice = isAutomatic
        ? 'They come back when the image starts.'
        : 'Click to review them, then apply or discard them.';
      const row = {
        id: `waiting ${name}`,
        journal: name,
        label: `${countChanges(changes)} waiting`,
        description: isAutomatic
          ? 'for the image to start'
          : `${formatTime(modified.getTime())} · ${subjects}`,
        tooltip: `A run that ended left these unsaved: ${subjects}\n${advice}`,
        iconPath: themeIcon('warning', 'list.warningForeground'),
        contextValue: isAutomatic ? undefined : 'waitingChanges',
      };
      return {
        ...row,
        command: { command: 'pharoMcp.reviewChanges', title: 'Review', arguments: [{ journal: name }] },
      };
    });
  }

  async read(): Promise<Journal[]> {
    const { image, imageController } = this.services;
    const imagePath = imagePathOf(image.state) ?? imageController.last?.image;
    const reading = ++this.readings;
    const journals = imagePath ? await findUnsavedJournals(image.home, imagePath) : [];
    // A click on a row is lost while its view is drawn again, and a click can be what gives the window the focus.
    const summary = (all: Journal[]) =>
      all.map(({ name, modified }) => `${name} ${modified.getTime()}`).join();
    if (reading === this.readings && summary(journals) !== summary(this.journals)) {
      this.journals = journals;
      this.changed.fire();
    }
    return journals;
  }
}
