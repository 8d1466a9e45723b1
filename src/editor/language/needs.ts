import path from 'node:path';
import * as vscode from 'vscode';
import { isInside } from '../../common/paths';
import { IMAGE_SCHEME } from '../../lsp/image-uri';
import { Knowledge } from '../../lsp/knowledge';
import { type Backend, linksOf, MAIN_IMAGE } from '../../operations';
import { hasImage } from '../images/status';
import { PERSON } from '../person';
import { loadAndLink } from '../project/load';
import { LOAD_PROJECT } from '../project/projects';
import type { Services } from '../services';
import { settings } from '../settings';
import { literalMessage } from '../text';
import { requireTrust } from '../trust';

/** What a feature works on: any image, or one that follows the document. */
export interface Needs {
  /** What needs it, as the subject of a sentence. */
  feature: string;
  document: vscode.Uri;
  linked: boolean;
}

/** Nothing for the main image, which is also the one that files belong to. */
export function imageNameOf({ scheme, authority }: vscode.Uri): string | undefined {
  return scheme === IMAGE_SCHEME && authority && authority !== MAIN_IMAGE ? authority : undefined;
}

export function backendOf({ tools }: Services, document: vscode.Uri): Backend {
  return tools.images.find(imageNameOf(document));
}

export async function knowledgeFor(services: Services, { uri }: vscode.TextDocument): Promise<Knowledge> {
  const { code } = backendOf(services, uri);
  return new Knowledge(await code.files(), await code.image(), uri.scheme === IMAGE_SCHEME);
}

/** The sentence that says what is missing, if something is. */
export async function whatIsMissing(services: Services, needs: Needs): Promise<string | undefined> {
  requireTrust();
  await services.imageController.restored;
  const { feature, document, linked } = needs;
  if (!hasImage(backendOf(services, document).image.state)) return `${feature} needs a Pharo image.`;
  if (!linked || document.scheme !== 'file') return undefined;
  const links = linksOf(services);
  await links.sync(PERSON);
  const status = links.current.find(({ folder }) => isInside(document.fsPath, folder));
  if (!status) return `${feature} needs this project in the image.`;
  const name = path.basename(path.dirname(document.fsPath));
  if (status.leftOut.includes(name))
    throw new Error(`${feature} needs the package ${name}, which is not in the image.`);
  return undefined;
}

/** Offers to start an image and load the project, if need be. Answers whether all is there now. */
export async function provide(services: Services, needs: Needs): Promise<boolean> {
  const missing = await whatIsMissing(services, needs);
  if (!missing) return true;
  const loads = needs.linked && needs.document.scheme === 'file';
  const starts = !hasImage(services.image.state);
  const button = !starts ? LOAD_PROJECT : loads ? 'Start an Image and Load the Project' : 'Start an Image';
  if (!(await vscode.window.showInformationMessage(literalMessage(missing), button))) return false;
  if (!hasImage(services.image.state)) {
    // The menu can download Pharo, too.
    const isKnown = (await services.imageController.readLast()) ?? settings.image();
    await vscode.commands.executeCommand(isKnown ? 'pharoMcp.launchLast' : 'pharoMcp.showMenu');
    if (!hasImage(services.image.state)) return false;
  }
  if (loads && (await whatIsMissing(services, needs)))
    await loadAndLink(services, path.dirname(path.dirname(needs.document.fsPath)));
  return !(await whatIsMissing(services, needs));
}

/**
 * For a provider, which must answer at once. If something is missing it says what, and offers it meanwhile. Once
 * that is there, `command` is run again, unless the person has moved on.
 */
export async function requireThenRetry(
  services: Services,
  needs: Needs,
  command: string,
): Promise<string | undefined> {
  const missing = await whatIsMissing(services, needs);
  if (!missing) return undefined;
  const place = () => {
    const { document, selection } = vscode.window.activeTextEditor ?? {};
    return JSON.stringify([document?.uri.toString(), document?.version, selection]);
  };
  const before = place();
  provide(services, needs)
    .then(async (isThere) => {
      if (!isThere || place() !== before) return;
      await vscode.commands.executeCommand('workbench.action.focusActiveEditorGroup');
      await vscode.commands.executeCommand(command);
    })
    .catch(services.log.error);
  return missing;
}
