import * as vscode from 'vscode';
import type { Supervisor } from '../../image/supervisor';
import { unsavedJournals } from '../../operations';
import { DisposableStore } from '../disposable-store';
import type { Log } from '../log';
import { PERSON } from '../person';
import { changesAsText, noticeText } from './text';

export const SCHEME = 'pharo-changes';

const OFFER = {
  Review: 'pharoMcp.reviewChanges',
  Apply: 'pharoMcp.applyChanges',
  Discard: 'pharoMcp.discardChanges',
};

/** Tells the person what became of unsaved changes, and serves the two sides of their review. */
export class RecoveryNotices extends DisposableStore {
  constructor(image: Supervisor, log: Log) {
    super();
    this.add(
      image.notices.onDidPost((notice) =>
        log.warn(noticeText(notice), notice.kind === 'unsavedChanges' ? OFFER : {}),
      ),
    );
    this.add(
      vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
        async provideTextDocumentContent({ path, query }) {
          const journal = (await unsavedJournals(image, PERSON)).find(({ name }) => name === query);
          return changesAsText(journal?.changes ?? [], path === '/before' ? 'before' : 'after');
        },
      }),
    );
  }
}
