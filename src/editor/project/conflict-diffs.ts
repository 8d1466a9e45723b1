import * as vscode from 'vscode';
import { type Divergence, linksOf, type Side } from '../../operations';
import { DisposableStore } from '../disposable-store';
import { PERSON } from '../person';
import type { Services } from '../services';
import { closeTabs } from '../tabs';

const SCHEMES = { conflict: 'pharo-conflict', difference: 'pharo-difference' };

/** Shows one definition as the image and the files have it. A conflict's diff has the buttons that resolve it. */
export class ConflictDiffs extends DisposableStore {
  private readonly changed = this.add(new vscode.EventEmitter<vscode.Uri>());
  private readonly shown = new Map<string, Divergence>();

  constructor(private readonly services: Services) {
    super();
    const provider = {
      onDidChange: this.changed.event,
      provideTextDocumentContent: (uri: vscode.Uri) => this.textOf(uri),
    };
    for (const scheme of Object.values(SCHEMES))
      this.add(vscode.workspace.registerTextDocumentContentProvider(scheme, provider));
    const links = linksOf(services);
    this.add(links.onDidChange(() => this.update(links.current.flatMap(({ conflicts }) => conflicts))));
  }

  async show(key: string): Promise<void> {
    const statuses = await linksOf(this.services).status(PERSON);
    const conflict = statuses.flatMap(({ conflicts }) => conflicts).find((each) => each.key === key);
    const others = statuses.flatMap(({ filesAhead, imageAhead }) => [...filesAhead, ...imageAhead]);
    const divergence = conflict ?? others.find((each) => each.key === key);
    if (!divergence) return this.services.log.inform(`${key} is the same in the files and the image.`);
    this.update([divergence]);
    this.shown.set(key, divergence);
    const scheme = conflict ? SCHEMES.conflict : SCHEMES.difference;
    const sides = [uriOf(scheme, key, 'image'), uriOf(scheme, key, 'files')];
    await vscode.commands.executeCommand('vscode.diff', ...sides, `${key} (Image ↔ Files)`);
  }

  async close(key: string): Promise<void> {
    await closeTabs(({ input }) => input instanceof vscode.TabInputTextDiff && keyOf(input.modified) === key);
  }

  /** What is resolved must be what is on the screen, so an open diff follows later edits. */
  private update(divergences: Divergence[]): void {
    for (const each of divergences) if (this.shown.has(each.key)) this.shown.set(each.key, each);
    for (const { uri } of vscode.workspace.textDocuments) if (keyOf(uri)) this.changed.fire(uri);
  }

  private textOf(uri: vscode.Uri): string {
    const divergence = this.shown.get(uri.query);
    if (!divergence) return '"Open this again from the Project view."';
    return (uri.authority === 'files' ? divergence.filesText : divergence.imageText) ?? '';
  }
}

export function keyOf({ scheme, query }: vscode.Uri): string | undefined {
  return Object.values(SCHEMES).includes(scheme) ? query : undefined;
}

function uriOf(scheme: string, key: string, side: Side): vscode.Uri {
  return vscode.Uri.from({
    scheme,
    authority: side,
    path: `/${key.replace(/[/\\]/g, encodeURIComponent)}.st`,
    query: key,
  });
}
