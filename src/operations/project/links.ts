import type { Disposable, Emitter } from 'vscode-jsonrpc';
import type { Backend } from '../backend';
import type { CallContext } from '../call';
import type { Side } from './agreement';
import type { ProjectStatus, SyncReport } from './status';

export interface Links {
  readonly folders: string[];
  readonly current: ProjectStatus[];
  readonly onDidChange: Emitter<void>['event'];
  onDidSync(listener: (report: SyncReport) => unknown): Disposable;
  link(folder: string, context: CallContext, options?: { packages?: string[] }): Promise<ProjectStatus>;
  unlink(folder: string, context: CallContext): Promise<void>;
  sync(context: CallContext): Promise<SyncReport[]>;
  status(context: CallContext): Promise<ProjectStatus[]>;
  resolve(key: string, keep: Side, context: CallContext): Promise<SyncReport>;
  setUnsavedFiles(files: string[]): void;
  checkLoadable(folder: string, packages: string[]): Promise<void>;
  noteLoaded(folder: string, packages: string[], context: CallContext): Promise<void>;
}

export function linksOf(backend: Backend): Links {
  throw new Error(`${backend.code.folders.join(', ')} cannot be linked yet.`);
}
