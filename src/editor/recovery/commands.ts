import * as vscode from 'vscode';
import {
  applyJournal,
  countChanges,
  discardJournal,
  listSubjects,
  type UnsavedJournal,
  unsavedJournals,
} from '../../operations';
import type { Commands } from '../commands';
import { cancellable, confirmUnlessForced } from '../dialogs';
import { PERSON } from '../person';
import { literalLabel } from '../text';
import type { Services } from '../services';
import { SCHEME } from './notices';
import { replayText } from './text';

export const recoveryCommands: Commands = {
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
function withJournal(run: (services: Services, journal: UnsavedJournal, argument: unknown) => Promise<void>) {
  return async (services: Services, argument: unknown): Promise<void> => {
    await services.imageController.requireImage();
    const named = argument instanceof vscode.Uri && argument.scheme === SCHEME ? argument.query : undefined;
    const journals = (await unsavedJournals(services.image, PERSON)).filter(
      ({ name, changes }) => changes.length > 0 && (named === undefined || name === named),
    );
    if (journals.length === 0)
      return services.log.inform('No earlier run of this image left unsaved changes.');
    const items = journals.map((journal) => ({
      journal,
      label: countChanges(journal.changes),
      description: `until ${journal.modified.toLocaleString()}`,
      detail: literalLabel(listSubjects(journal.changes)),
    }));
    const title = 'Unsaved changes of earlier runs, oldest first';
    const picked = items.length === 1 ? items[0] : await vscode.window.showQuickPick(items, { title });
    if (picked) await run(services, picked.journal, argument);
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
