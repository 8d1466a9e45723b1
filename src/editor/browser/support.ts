import * as vscode from 'vscode';
import type { CodeBase } from '../../code';
import { type ImageAddress, imageUri } from '../../lsp/image-uri';
import type { CallContext, Workbench } from '../../operations';

/** Marks the changes that the person makes through the editor. */
export const PERSON: CallContext = { who: 'Editor' };

export const uriOf = (address: ImageAddress): vscode.Uri => vscode.Uri.parse(imageUri(address));

export async function imageCode({ code }: Workbench): Promise<CodeBase> {
  const base = await code.image();
  if (!base) throw new Error('No Pharo image is connected. Launch or attach to one in the Pharo sidebar.');
  return base;
}

export async function confirm(question: string, detail: string, action: string): Promise<boolean> {
  return (await vscode.window.showWarningMessage(question, { modal: true, detail }, action)) === action;
}

/** The first few, a line each. */
export function listed(lines: string[], limit = 12): string {
  const more = lines.length - limit;
  return [...lines.slice(0, limit), ...(more > 0 ? [`and ${more} more`] : [])].join('\n');
}
