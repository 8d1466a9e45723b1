import * as vscode from 'vscode';
import type { Supervisor } from '../../image/supervisor';
import { DisposableStore } from '../disposable-store';
import type { Log } from '../log';
import { changesAsText, noticeText } from './text';
import type { WaitingChanges } from './waiting-changes';

export const SCHEME = 'pharo-changes';

const OFFER = {
  Review: 'pharoMcp.reviewChanges',
  Apply: 'pharoMcp.applyChanges',
  Discard: 'pharoMcp.discardChanges',
};

/** Tells the person what became of unsaved changes, and serves the two sides of their review. */
export class RecoveryNotices extends DisposableStore {
  constructor(image: Supervisor, log: Log, waiting: WaitingChanges) {
    super();
    this.add(
      image.notices.onDidPost((notice) =>
        log.warn(noticeText(notice), notice.kind === 'unsavedChanges' ? OFFER : {}),
      ),
    );
    this.add(
      vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
        async provideTextDocumentContent({ path, query }) {
          const journal = (await waiting.read()).find(({ name }) => name === query);
          return changesAsText(journal?.changes ?? [], path === '/before' ? 'before' : 'after');
        },
      }),
    );
  }
}
