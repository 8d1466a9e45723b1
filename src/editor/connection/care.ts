import * as vscode from 'vscode';
import type { Supervisor } from '../../image/supervisor';
import {
  applyJournal,
  countChanges,
  discardJournal,
  listSubjects,
  saveImage,
  type UnsavedJournal,
  unsavedJournals,
} from '../../operations';
import type { Commands } from '../commands';
import type { Context } from '../context';
import { cancellable, confirm, withProgress } from '../dialogs';
import type { Log } from '../log';
import { Owner } from '../owner';
import { PERSON } from '../person';
import { literalLabel } from '../text';
import { changesAsText, noticeText, replayText } from './changes-text';
import { imageName } from './status';

const SCHEME = 'pharo-changes';
const OFFER = {
  Review: 'pharoMcp.reviewChanges',
  Apply: 'pharoMcp.applyChanges',
  Discard: 'pharoMcp.discardChanges',
};

/** Tells the person what became of unsaved changes, and serves the two sides of their review. */
export class RecoveryNotices extends Owner {
  constructor(image: Supervisor, log: Log) {
    super();
    this.own(
      image.notices.onDidPost((notice) =>
        log.warn(noticeText(notice), notice.kind === 'unsavedChanges' ? OFFER : {}),
      ),
    );
    this.own(
      vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
        async provideTextDocumentContent({ path, query }) {
          const journal = (await unsavedJournals(image, PERSON)).find(({ name }) => name === query);
          return changesAsText(journal?.changes ?? [], path === '/before' ? 'before' : 'after');
        },
      }),
    );
  }
}

export const careCommands: Commands = {
  saveImage: {
    async run({ image, connection, log }) {
      await connection.requireImage();
      const { imagePath } = await withProgress('Saving the image', () => saveImage(image, PERSON));
      log.inform(`Saved ${imagePath}.`);
    },
  },
  restart: {
    async run({ image, connection }, argument) {
      await connection.requireImage();
      const { state } = image;
      if (state.kind === 'connected' && state.owned) {
        const detail = 'It starts from its last save. Code changes come back; other objects do not.';
        const question = `Restart the image ${imageName(state.info.imagePath)}?`;
        if (!(await confirmUnlessForced(argument, question, detail, 'Restart'))) return;
      }
      await withProgress('Restarting the image', () => image.restart());
    },
  },
  reviewChanges: {
    run: withJournal(async (_, { name, changes }) => {
      const side = (path: string) => vscode.Uri.from({ scheme: SCHEME, path, query: name });
      const sides = [side('/before'), side('/after')];
      for (const uri of sides) {
        await vscode.languages.setTextDocumentLanguage(
          await vscode.workspace.openTextDocument(uri),
          'smalltalk',
        );
      }
      await vscode.commands.executeCommand('vscode.diff', ...sides, `Unsaved: ${countChanges(changes)}`);
    }),
  },
  applyChanges: {
    run: withJournal(async ({ image, log }, journal, argument) => {
      const detail = 'The image was saved after they were made, so they may replace newer code.';
      const question = `Apply ${countChanges(journal.changes)}?`;
      if (!journal.isOfThisSave && !(await confirmUnlessForced(argument, question, detail, 'Apply'))) return;
      const replay = await cancellable('Applying changes', (signal) =>
        applyJournal(image, journal, { ...PERSON, signal }),
      );
      if (replay === undefined) return;
      log.inform(replayText(replay));
      await closeReview(journal);
    }),
  },
  discardChanges: {
    run: withJournal(async ({ image }, journal, argument) => {
      const question = `Discard ${countChanges(journal.changes)} for good?`;
      if (!(await confirmUnlessForced(argument, question, listSubjects(journal.changes), 'Discard'))) return;
      await discardJournal(image, journal);
      await closeReview(journal);
    }),
  },
};

/** A review's buttons pass its address, which names the journal. Otherwise the person chooses among several. */
function withJournal(run: (context: Context, journal: UnsavedJournal, argument: unknown) => Promise<void>) {
  return async (context: Context, argument: unknown): Promise<void> => {
    await context.connection.requireImage();
    const named = argument instanceof vscode.Uri && argument.scheme === SCHEME ? argument.query : undefined;
    const journals = (await unsavedJournals(context.image, PERSON)).filter(
      ({ name, changes }) => changes.length > 0 && (named === undefined || name === named),
    );
    if (journals.length === 0)
      return context.log.inform('No earlier run of this image left unsaved changes.');
    const items = journals.map((journal) => ({
      journal,
      label: countChanges(journal.changes),
      description: `until ${journal.modified.toLocaleString()}`,
      detail: literalLabel(listSubjects(journal.changes)),
    }));
    const title = 'Unsaved changes of earlier runs, oldest first';
    const picked = items.length === 1 ? items[0] : await vscode.window.showQuickPick(items, { title });
    if (picked) await run(context, picked.journal, argument);
  };
}

async function closeReview({ name }: UnsavedJournal): Promise<void> {
  const { tabGroups } = vscode.window;
  const isReview = ({ input }: vscode.Tab) =>
    input instanceof vscode.TabInputTextDiff &&
    input.modified.scheme === SCHEME &&
    input.modified.query === name;
  await tabGroups.close(tabGroups.all.flatMap(({ tabs }) => tabs.filter(isReview)));
}

async function confirmUnlessForced(
  argument: unknown,
  question: string,
  detail: string,
  yes: string,
): Promise<boolean> {
  if ((argument as { force?: unknown } | null | undefined)?.force === true) return true;
  return confirm(question, detail, yes);
}
