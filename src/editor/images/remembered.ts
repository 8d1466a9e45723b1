import type * as vscode from 'vscode';

const KEY = 'image';

/** What a workspace remembers of its last image. */
interface Remembered {
  version: 1;
  /** Set while the image is one that outlives the window. */
  attachTo?: string;
}

/** Nothing, if no image was ever used in this workspace. */
export function rememberedImage({ workspaceState }: vscode.ExtensionContext): Remembered | undefined {
  const saved = workspaceState.get<Remembered>(KEY);
  return saved?.version === 1 ? saved : undefined;
}

export function rememberImage({ workspaceState }: vscode.ExtensionContext, attachTo?: string) {
  return workspaceState.update(KEY, { version: 1, attachTo } satisfies Remembered);
}
