import * as vscode from 'vscode';
import { counted } from '../../common/wording';
import {
  findProjects,
  linksOf,
  openProject,
  shortPath,
  valueOf,
  type WorkspaceProject,
} from '../../operations';
import { cancellable } from '../dialogs';
import { PERSON } from '../person';
import type { Services } from '../services';
import { literalLabel } from '../text';
import { LOAD_PROJECT } from './projects';

/** Loads and links the project in `folder`, or the workspace's only one, or asks which. Answers whether it did. */
export async function loadAndLink(services: Services, folder?: string): Promise<boolean> {
  await services.imageController.requireImage();
  const all = (await findProjects(services)).filter((each) => folder === undefined || each.folder === folder);
  if (all.length === 0) throw new Error('This workspace has no Tonel or FileTree packages.');
  const project = all.length === 1 ? all[0] : await choose(services, all);
  if (!project) return false;
  const request = {
    baseline: project.baseline,
    repository: project.folder,
    link: project.format === 'tonel',
  };
  const outcome = await cancellable(`Loading ${project.name}`, (signal) =>
    openProject(services, request, { ...PERSON, signal }),
  );
  if (!outcome) return false;
  valueOf(outcome);
  if (outcome.notices?.length) services.log.warn(outcome.notices.join(' '));
  const status = linksOf(services).current.find((each) => each.folder === project.folder);
  services.log.inform(
    status
      ? `${project.name} is linked, with ${counted(status.packages.length, 'package')}. Its files and the image now follow each other.`
      : `${project.name} is loaded. It is in FileTree format, which cannot be linked.`,
  );
  return true;
}

async function choose(
  { code }: Services,
  projects: WorkspaceProject[],
): Promise<WorkspaceProject | undefined> {
  const items = projects.map((project) => ({
    project,
    label: literalLabel(project.name),
    description: literalLabel(
      `${shortPath(code.folders, project.folder)} · ${counted(project.packages.length, 'package')}`,
    ),
  }));
  return (await vscode.window.showQuickPick(items, { title: LOAD_PROJECT, matchOnDescription: true }))
    ?.project;
}
