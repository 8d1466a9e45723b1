import * as vscode from 'vscode';
import { counted, someOf } from '../../common/wording';
import { type Change, exportPackages, linksOf, undoChanges } from '../../operations';
import type { Commands } from '../commands';
import { cancellable } from '../dialogs';
import { uriOf } from '../documents';
import { imageCode, PERSON } from '../person';
import type { Services } from '../services';
import { literalLabel } from '../text';
import type { ChangesView } from './changes-view';
import { addressOf, conflictsIn, packagesOf, titleOf } from './presentation';

interface HistoryServices extends Services {
  changes: ChangesView;
}

/** A row of the Changes view or of the browser, or `{ id }`. */
type Argument = { id?: unknown; change?: Change; package?: unknown } | null | undefined;

export const historyCommands: Commands<HistoryServices> = {
  showChangeSet: {
    async run(services, argument) {
      const id = await idOf(services, argument);
      const change = (argument as Argument)?.change;
      if (id === undefined) return;
      await (change ? services.changes.showChange(id, change) : services.changes.showDiff(id));
    },
  },
  openChanged: {
    async run(_context, argument) {
      const change = (argument as Argument)?.change;
      const address = change && addressOf(change);
      if (address) await vscode.commands.executeCommand('vscode.open', uriOf(address));
    },
  },
  undoChangeSet: {
    async run(services, argument) {
      const id = await idOf(services, argument);
      if (id === undefined) return;
      const undone = await cancellable(`Undoing change set #${id}`, (signal) =>
        undoChanges(services, id, { ...PERSON, signal }),
      );
      services.changes.redraw();
      if (undone?.notices.length) services.log.warn(undone.notices.join(' '));
    },
  },
  exportChanges: {
    async run(services, argument) {
      for (const name of await packagesToExport(services, argument as Argument))
        await exportPackage(services, name);
    },
  },
};

async function idOf({ changes, log }: HistoryServices, argument: unknown): Promise<number | undefined> {
  const id = (argument as Argument)?.id;
  if (typeof id === 'number') return id;
  const items = (await changes.unsaved()).map((set) => ({
    id: set.id,
    label: literalLabel(titleOf(set)),
    description: literalLabel(`${set.who} · #${set.id}${set.undoneBy === null ? '' : ' · undone'}`),
  }));
  if (items.length === 0) {
    return void log.inform(
      changes.waiting.rows().length > 0
        ? 'This run has no change sets. Those of an earlier run are waiting in the Changes view.'
        : 'No code has changed since the image was saved.',
    );
  }
  return (await vscode.window.showQuickPick(items, { title: 'Change Sets', matchOnDescription: true }))?.id;
}

/** One edit to a package of Pharo's should not write all of it into the workspace unasked. */
async function packagesToExport(services: HistoryServices, argument: Argument): Promise<string[]> {
  if (typeof argument?.package === 'string') return [argument.package];
  const base = await imageCode(services);
  const sets =
    typeof argument?.id === 'number'
      ? [await services.changes.read(argument.id)]
      : await services.changes.unsaved();
  const touched = new Set<string>();
  for (const set of sets) {
    const { changes } = set.count > set.changes.length ? await services.changes.read(set.id, set.count) : set;
    for (const name of packagesOf(base, changes)) touched.add(name);
  }
  // Saving the image empties the list of change sets, but writes no file.
  const projects = typeof argument?.id === 'number' ? [] : await linksOf(services).status(PERSON);
  for (const { imageAhead, conflicts } of projects)
    for (const divergence of [...imageAhead, ...conflicts]) touched.add(divergence.package);
  if (touched.size === 0) services.log.inform('There is no changed package to export.');
  const inFiles = new Set((await services.code.files()).packageNames());
  const items = [...touched].map((name) => {
    const picked = inFiles.has(name) || base.isUsersPackage(name);
    return { name, picked, label: literalLabel(name), description: picked ? undefined : 'system package' };
  });
  if (items.every((each) => each.picked)) return [...touched];
  const chosen = await vscode.window.showQuickPick(items, { title: 'Packages to Export', canPickMany: true });
  return chosen?.map((each) => each.name) ?? [];
}

async function exportPackage(services: HistoryServices, name: string): Promise<void> {
  const exported = await cancellable(`Exporting ${name}`, (signal) =>
    exportPackages(services, { package: name }, { ...PERSON, signal }),
  );
  if (!exported) return;
  const conflicts = conflictsIn(exported.packages);
  if (conflicts.length > 0) {
    const message = `${name} was not exported, as the files changed ${someOf(conflicts, 1)} too.`;
    return services.log.warn(message, { 'Show Conflict': 'pharoMcp.showConflict' });
  }
  const count = exported.written.length + exported.deleted.length;
  services.log.inform(
    count === 0
      ? `The files of ${name} have all its changes already.`
      : `Exported ${name}: ${counted(count, 'file')} changed.`,
  );
}
