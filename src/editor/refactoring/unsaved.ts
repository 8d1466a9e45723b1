import path from 'node:path';
import type * as vscode from 'vscode';
import { nameOf } from '../../common/notation';
import { parseImageUri } from '../../lsp/image-uri';
import { confirm, listed } from '../dialogs';

/** The image knows only saved text, and no file is written under unsaved text. Answers whether all are saved now. */
export async function saveFirst(what: string, unsaved: vscode.TextDocument[]): Promise<boolean> {
  if (unsaved.length === 0) return true;
  const names = unsaved.map(({ uri }) => {
    const address = parseImageUri(uri.toString());
    return address ? nameOf(address) : path.posix.basename(uri.path);
  });
  const detail = `${what} works on saved code. These have unsaved text:\n${listed(names)}`;
  if (!(await confirm('Save first?', detail, 'Save and Continue'))) return false;
  for (const each of unsaved) if (each.isDirty && !(await each.save())) return false;
  return true;
}
