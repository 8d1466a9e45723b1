import * as vscode from 'vscode';

export const allTabs = (): vscode.Tab[] => vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs);

/** Tells whether a tab is a text editor of that document. */
export function isTabOf({ input }: vscode.Tab, uri: vscode.Uri | string): boolean {
  return input instanceof vscode.TabInputText && input.uri.toString() === uri.toString();
}

export async function closeTabs(which: (tab: vscode.Tab) => boolean): Promise<void> {
  await vscode.window.tabGroups.close(allTabs().filter(which));
}
