import * as vscode from 'vscode';
import { exportPackages, importPackages, linksOf, shortPath, type Side, valueOf } from '../../operations';
import type { Command, Commands } from '../commands';
import { PERSON } from '../person';
import type { Services } from '../services';
import { literalLabel } from '../text';
import { type ConflictDiffs, keyOf } from './conflict-diffs';
import { loadAndLink } from './load';
import type { ProjectView } from './project-view';

interface ProjectServices extends Services {
  projectView: ProjectView;
  diffs: ConflictDiffs;
}

/** A row of the Project view. */
type Argument = { folder?: unknown; definition?: unknown } | null | undefined;

export const projectCommands: Commands<ProjectServices> = {
  loadProject: { run: (services, argument) => loadAndLink(services, folderIn(argument)) },
  unlinkProject: {
    async run(services, argument) {
      const links = linksOf(services);
      const items = links.folders.map((value) => ({ value, label: shortPath(services.code.folders, value) }));
      const folder =
        folderIn(argument) ?? (await pick(services, 'Unlink Project', items, 'No project is linked.'));
      if (folder) await links.unlink(folder, PERSON);
    },
  },
  refreshProject: { run: ({ projectView }) => projectView.refresh() },
  showConflict: {
    async run(services, argument) {
      const key = await definitionIn(services, argument);
      if (key) await services.diffs.show(key);
    },
  },
  keepFiles: keep('files'),
  keepImage: keep('image'),
};

function keep(side: Side): Command<ProjectServices> {
  return {
    async run(services, argument) {
      const key = await definitionIn(services, argument);
      if (!key) return;
      if (side === 'files') valueOf(await importPackages(services, { definition: key }, PERSON));
      else await exportPackages(services, { definition: key }, PERSON);
      await services.projectView.refresh();
      await services.diffs.close(key);
    },
  };
}

function folderIn(argument: unknown): string | undefined {
  const folder = (argument as Argument)?.folder;
  return typeof folder === 'string' ? folder : undefined;
}

/** A diff's title buttons pass its address. */
async function definitionIn(services: Services, argument: unknown): Promise<string | undefined> {
  const key = argument instanceof vscode.Uri ? keyOf(argument) : (argument as Argument)?.definition;
  if (typeof key === 'string') return key;
  const conflicts = (await linksOf(services).status(PERSON)).flatMap((status) => status.conflicts);
  const items = conflicts.map(({ key }) => ({ value: key, label: key }));
  return pick(services, 'Conflicts', items, 'The files and the image have no conflict.');
}

async function pick(
  { log }: Services,
  title: string,
  items: { value: string; label: string }[],
  ifNone: string,
): Promise<string | undefined> {
  if (items.length === 0) log.inform(ifNone);
  if (items.length < 2) return items[0]?.value;
  const shown = items.map(({ value, label }) => ({ value, label: literalLabel(label) }));
  return (await vscode.window.showQuickPick(shown, { title }))?.value;
}
