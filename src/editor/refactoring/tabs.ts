import * as vscode from 'vscode';
import { nameOf } from '../../common/notation';
import { parseImageUri } from '../../lsp/image-uri';
import { uriOf } from '../documents';
import { allTabs } from '../tabs';
import { movedAddress, movedPath, type PlannedChange } from './moves';

/** Has each tab whose class, method or package was renamed show it at its new address. Answers those addresses. */
export async function followMoves(changes: PlannedChange[]): Promise<vscode.Uri[]> {
  const { tabGroups, visibleTextEditors } = vscode.window;
  const opened: vscode.Uri[] = [];
  for (const { uri, tab } of savedTabs()) {
    const moved = movedUri(uri, changes);
    if (isSame(moved, uri) || (await exists(uri)) || !(await exists(moved))) continue;
    const { viewColumn } = tab.group;
    await vscode.commands.executeCommand('vscode.open', moved, {
      viewColumn,
      selection: visibleTextEditors.find(({ document }) => isSame(document.uri, uri))?.selection,
      preview: false,
      preserveFocus: !tab.group.isActive,
      background: !tab.isActive,
    });
    opened.push(moved);
    // Opening a tab makes the others' objects stale.
    const old = savedTabs().filter(
      (each) => isSame(each.uri, uri) && each.tab.group.viewColumn === viewColumn,
    );
    await tabGroups.close(
      old.map((each) => each.tab),
      true,
    );
  }
  return opened;
}

export function movedUri(uri: vscode.Uri, changes: PlannedChange[]): vscode.Uri {
  const address = parseImageUri(uri.toString());
  if (!address) return uri.with({ path: movedPath(uri.path, changes) });
  const moved = movedAddress(address, changes);
  return nameOf(moved) === nameOf(address) ? uri : uriOf(moved);
}

/** Tells whether the changes alter a document or move it. `homes` are the addresses of what they alter. */
export function isTouched(uri: vscode.Uri, changes: PlannedChange[], homes: Set<string>): boolean {
  return homes.has(uri.toString()) || !isSame(movedUri(uri, changes), uri);
}

function savedTabs(): { tab: vscode.Tab; uri: vscode.Uri }[] {
  return allTabs().flatMap((tab) =>
    !tab.isDirty && tab.input instanceof vscode.TabInputText ? { tab, uri: tab.input.uri } : [],
  );
}

const isSame = (a: vscode.Uri, b: vscode.Uri) => a.toString() === b.toString();

async function exists(uri: vscode.Uri): Promise<boolean> {
  return vscode.workspace.fs.stat(uri).then(
    () => true,
    () => false,
  );
}
