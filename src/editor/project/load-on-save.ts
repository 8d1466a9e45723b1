import { basename } from 'node:path';
import * as vscode from 'vscode';
import { messageOf, someOf } from '../../common/wording';
import { describeFailure, loadFile } from '../../operations';
import { conflictsIn } from '../history/presentation';
import type { Services } from '../services';
import { DisposableStore } from '../disposable-store';
import { PERSON } from '../person';
import { settings } from '../settings';
import { literalLabel } from '../text';
import { isLinkedFile } from './linked-files';

/** Loads a Tonel file into the connected image when it is saved, if the setting asks for that. A linked one needs no setting. */
export class LoadOnSave extends DisposableStore {
  constructor(private readonly services: Services) {
    super();
    this.add(
      vscode.workspace.onDidSaveTextDocument(({ uri }) => {
        const isOurs =
          uri.scheme === 'file' && uri.path.endsWith('.st') && vscode.workspace.getWorkspaceFolder(uri);
        if (
          isOurs &&
          'info' in services.image.state &&
          settings.loadOnSave() &&
          !isLinkedFile(services, uri.fsPath)
        )
          void this.load(uri.fsPath);
      }),
    );
  }

  private async load(file: string): Promise<void> {
    const name = basename(file);
    try {
      const loaded = await loadFile(this.services, file, PERSON);
      if (!loaded) return;
      if (loaded.failure) throw new Error(describeFailure(loaded.failure));
      if (loaded.notices?.length) this.services.log.warn(loaded.notices.join(' '));
      const conflicts = conflictsIn(loaded.value);
      if (conflicts.length === 0) {
        vscode.window.setStatusBarMessage(`$(check) Loaded ${literalLabel(name)} into Pharo`, 5000);
        return;
      }
      const subjects = someOf(conflicts, 1);
      this.services.log.warn(`${name} was not loaded, as the image changed ${subjects} too.`, {
        'Show Conflict': 'pharoMcp.showConflict',
      });
    } catch (error) {
      this.services.log.error(`${name} was not loaded. ${messageOf(error)}`);
    }
  }
}
