import * as vscode from 'vscode';
import {
  describeFailure,
  findProjects,
  importPackages,
  linksOf,
  openProject,
  valueOf,
  type CallContext,
} from '../../operations';
import { cancellable } from '../dialogs';
import { loadAndLink } from '../project/load';
import type { Services } from '../services';
import { literalMessage } from '../text';

const [LINK, IMPORT] = ['Load Project and Run Again', 'Import and Run Again'];

/** Offers to bring these packages into the image, and answers whether that was done. */
export async function offerImport(
  services: Services,
  why: string,
  packages: string[],
  who: string,
): Promise<boolean> {
  const projects = (await findProjects(services)).filter((each) =>
    each.packages.some((name) => packages.includes(name)),
  );
  const [project, another] = projects;
  const canLink =
    project && !another && project.format === 'tonel' && !linksOf(services).folders.includes(project.folder);
  const answer = await vscode.window.showWarningMessage(
    literalMessage(why),
    ...(canLink ? [LINK] : []),
    IMPORT,
  );
  if (answer === LINK) return loadAndLink(services, project?.folder);
  if (!answer) return false;
  const isImported = await cancellable(`Importing ${packages.join(', ')}`, async (signal) => {
    const context = { who, signal };
    const inImage = new Set((await services.code.image())?.packageNames());
    // Only a baseline knows that tests need a package that has nothing but extensions.
    for (const { baseline, folder, packages: all } of projects) {
      if (!baseline || all.some((name) => inImage.has(name))) continue;
      const { failure } = await openProject(services, { baseline, repository: folder }, context);
      if (failure) services.log.warn(`The baseline of ${baseline} did not load. ${describeFailure(failure)}`);
    }
    for (const name of packages) await importPackage(services, name, context);
    return true;
  });
  return isImported === true;
}

async function importPackage(services: Services, name: string, context: CallContext): Promise<void> {
  const reports = valueOf(await importPackages(services, { package: name }, context));
  const conflicting = reports.find(({ conflicts }) => conflicts.length > 0);
  if (!conflicting) return;
  throw new Error(
    `${conflicting.name} was not imported: the image has other changes to the same code. ` +
      'The Project view shows each conflict, and resolves it.',
  );
}
