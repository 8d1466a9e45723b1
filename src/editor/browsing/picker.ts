import * as vscode from 'vscode';
import type { CodeBase } from '../../code';
import { nameOf } from '../../common/notation';
import { literalLabel } from '../text';
import { themeIcon } from '../tree';
import { findCode, type Match } from './fuzzy';

/** Opens at once, and fills when the image's code is read. */
export function pickCode(reading: Promise<CodeBase>): Promise<Match | undefined> {
  const picker = vscode.window.createQuickPick<vscode.QuickPickItem & { match: Match }>();
  // Without `sortByLabel`, which the typings lack, VS Code would sort the matches again by its own rules.
  Object.assign(picker, { sortByLabel: false });
  picker.placeholder = 'Go to a class or method, such as OrdCol, inject:into: or Point>>dist';
  picker.busy = true;
  picker.show();

  const fill = (base: CodeBase) => {
    picker.busy = false;
    picker.items = findCode(base, picker.value).map((match) => ({
      match,
      label: literalLabel(nameOf(match)),
      description: literalLabel(match.package),
      iconPath: themeIcon(match.selector ? 'symbol-method' : 'symbol-class'),
      alwaysShow: true,
    }));
  };
  return new Promise<Match | undefined>((resolve, reject) => {
    picker.onDidAccept(() => picker.selectedItems[0] && resolve(picker.selectedItems[0].match));
    picker.onDidHide(() => resolve(undefined));
    reading.then((base) => {
      picker.onDidChangeValue(() => fill(base));
      fill(base);
    }, reject);
  }).finally(() => picker.dispose());
}

/** Picks one of `names`, or takes what was typed as a new one. */
export function pickOrName(title: string, names: string[]): Promise<string | undefined> {
  const picker = vscode.window.createQuickPick<vscode.QuickPickItem & { name: string }>();
  const items = names.map((name) => ({ name, label: literalLabel(name) }));
  Object.assign(picker, { title, items, ignoreFocusOut: true, placeholder: 'Pick one, or type a new name' });
  picker.onDidChangeValue((value) => {
    const name = value.trim();
    const isNew = name !== '' && !names.includes(name);
    picker.items = isNew ? [...items, { name, label: literalLabel(name), description: 'new' }] : items;
  });
  picker.show();
  return new Promise<string | undefined>((resolve) => {
    picker.onDidAccept(() => picker.selectedItems[0] && resolve(picker.selectedItems[0].name));
    picker.onDidHide(() => resolve(undefined));
  }).finally(() => picker.dispose());
}
