import * as vscode from 'vscode';
import { nameOf } from '../../common/notation';
import type { ImageAddress } from '../../lsp/image-uri';
import type { Command, Commands } from '../commands';
import { uriOf } from '../documents';
import { type ChatServices, handOver } from './hand-over';
import type { Task } from './question';

export const chatCommands: Commands<ChatServices> = {
  ask: asking(),
  explain: asking('explain'),
  writeTests: asking('test'),
  fix: asking('fix'),
  review: asking('review'),
  openCited: { untrusted: true, run: openCited },
};

function addressOf(argument: unknown): ImageAddress | undefined {
  const { className, selector } = (argument ?? {}) as Record<string, unknown>;
  if (typeof className !== 'string') return undefined;
  return { className, selector: typeof selector === 'string' ? selector : undefined };
}

/** Takes a node of the browser, or nothing. */
function asking(task?: Task): Command<ChatServices> {
  return { run: (services, argument) => handOver(services, task, addressOf(argument)) };
}

/** Opens the workspace's file, unless the image has another version of the method. */
async function openCited({ code }: ChatServices, argument: unknown): Promise<void> {
  const address = addressOf(argument);
  if (!address) throw new Error('Give the code to open as { className, selector }.');
  const { className, selector } = address;
  const [inFiles, inImage] = (await Promise.all([code.files(), code.image()])).map((base) =>
    selector === undefined ? base?.classNamed(className) : base?.ownMethod(className, selector),
  );
  const [filed, live] = [inFiles, inImage].map(
    (entry) => entry && 'source' in entry && entry.source.replace(/\s+/g, ''),
  );
  if (inFiles?.place && (!inImage || filed === live)) {
    const document = await vscode.workspace.openTextDocument(inFiles.place.path);
    const start = document.positionAt(inFiles.place.nameSpan.start);
    await vscode.window.showTextDocument(document, { selection: new vscode.Range(start, start) });
  } else if (inImage) {
    await vscode.commands.executeCommand('vscode.open', uriOf(address));
  } else throw new Error(`${nameOf(address)} is neither in a connected image nor in the workspace's files.`);
}
