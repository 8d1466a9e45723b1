import { homedir } from 'node:os';
import * as vscode from 'vscode';
import { MAX_SECONDS } from '../image/limits';
import type { Limits } from '../image/protocol';
import { expandPath, wholeNumber } from './setting-values';

const configuration = () => vscode.workspace.getConfiguration('pharoMcp');

function text(key: string): string | undefined {
  const value = configuration().get(key);
  return (typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '') || undefined;
}

function path(key: string, variable: string, base: string): string | undefined {
  const value = text(key) ?? process.env[variable];
  return value ? expandPath(value, base, homedir()) : undefined;
}

function number(key: string, minimum: number, maximum?: number): number {
  return wholeNumber(`pharoMcp.${key}`, configuration().get(key), minimum, maximum);
}

/** Read afresh at each use. A value that cannot be used throws an error that names the setting. */
export const settings = {
  /** A relative path starts at the home folder: a workspace never gets to supply the executable. */
  vm: () => path('vmPath', 'PHARO_MCP_VM', homedir()),
  image: () =>
    path('imagePath', 'PHARO_MCP_IMAGE', vscode.workspace.workspaceFolders?.[0]?.uri.fsPath ?? homedir()),
  version: () => text('download.version') ?? '13',
  mirror: () => text('download.mirror'),
  port: () => number('server.port', 0, 65535),
  /** A workspace can turn it on, but cannot turn the user's off. A mistyped value counts as on. */
  readOnly: () =>
    Boolean(configuration().inspect('readOnly')?.globalValue || configuration().get('readOnly')),
  loadOnSave: () => vscode.workspace.isTrusted && configuration().get('loadOnSave') === true,
  launchOnOpen: () => vscode.workspace.isTrusted && configuration().get('launchOnOpen') === true,
  critiques: () => configuration().get('critiques') !== false,
  limits: (): Limits => ({
    seconds: number('limits.seconds', 1, MAX_SECONDS),
    stackDepth: number('limits.stackDepth', 1000),
    memoryMegabytes: number('limits.memoryMegabytes', 16),
  }),
};
