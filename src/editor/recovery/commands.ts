import * as vscode from 'vscode';
import {
  applyJournal,
  changesOf,
  countChanges,
  discardJournal,
  type Journal,
  listSubjects,
  readJournal,
} from '../../operations';
import type { Commands } from '../commands';
import { cancellable, confirm, confirmUnlessForced, listed } from '../dialogs';
import { PERSON } from '../person';
import { closeTabs } from '../tabs';
import { literalLabel } from '../text';
import type { Services } from '../services';
import { SCHEME } from './notices';
import { replayText } from './text';
import type { WaitingChanges, WaitingRow } from './waiting-changes';

interface RecoveryServices extends Services {
  waiting: WaitingChanges;
}

export const recoveryCommands: Commands<RecoveryServices> = {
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
    run: withJournal(async (services, journal) => {
      await services.imageController.requireImage();
      // Starting a lost image may itself bring these back.
      await services.image.isAvailable();
      const changeSets = await apply(services, journal.name);
      if (changeSets) await apply(services, journal.name, changeSets);
      if (!(await readJournal(services.image.home, journal.name))) await closeReview(journal);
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

/** Given `forced` sets, replaces newer code with them. Otherwise answers the conflicts that the person wants forced. */
async function apply(
  { image, log }: Services,
  name: string,
  forced?: number[],
): Promise<number[] | undefined> {
  const journal = await readJournal(image.home, name);
  if (!journal) return undefined;
  const replay = await cancellable('Applying changes', (signal) =>
    applyJournal(image, journal, { changeSets: forced, force: forced !== undefined }, { ...PERSON, signal }),
  );
  if (!replay) return undefined;
  log.inform(replayText(replay));
  const conflicts = replay.left.filter(({ isConflict }) => isConflict);
  if (conflicts.length === 0) return undefined;
  const question = `Replace newer code with ${countChanges(changesOf(conflicts.map(({ set }) => set)))}?`;
  const detail = `${listed(conflicts.map(({ reason = '' }) => reason))}\n\nIf you cancel, they keep waiting.`;
  return (await confirm(question, detail, 'Replace')) ? conflicts.map(({ set }) => set.id) : undefined;
}

/** A row names the journal, and so does the address of a review. Otherwise the person chooses among several. */
function withJournal(
  run: (services: RecoveryServices, journal: Journal, argument: unknown) => Promise<void>,
) {
  return async (services: RecoveryServices, argument: unknown): Promise<void> => {
    const isReview = argument instanceof vscode.Uri && argument.scheme === SCHEME;
    const named = isReview ? argument.query : (argument as Partial<WaitingRow> | null | undefined)?.journal;
    if (named === undefined) await services.imageController.requireImage();
    const journals = (await services.waiting.read()).filter(
      ({ name }) => named === undefined || name === named,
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

async function closeReview({ name }: Journal): Promise<void> {
  const isReview = ({ input }: vscode.Tab) =>
    input instanceof vscode.TabInputTextDiff &&
    input.modified.scheme === SCHEME &&
    input.modified.query === name;
  await closeTabs(isReview);
}
