import * as vscode from 'vscode';
import { nameOf } from '../../common/notation';
import { oneLine } from '../../common/text';
import { counted } from '../../common/wording';
import { compileMethods, describeFailure, methodVersions, type MethodSummary } from '../../operations';
import { DisposableStore } from '../disposable-store';
import { uriOf } from '../documents';
import { PERSON } from '../person';
import type { Services } from '../services';
import { literalLabel, literalMessage } from '../text';
import { backendOf, provide } from './needs';
import { sourceOf } from './source-of';

const SCHEME = 'pharo-version';

/** An earlier version beside the source that the method had when the diff was opened. */
interface Comparison {
  method: MethodSummary;
  document: vscode.Uri;
  earlier: string;
  now: string | undefined;
}

/** Lists a method's earlier versions, shows one as a diff, and brings it back. */
export class Versions extends DisposableStore {
  private readonly comparisons: Comparison[] = [];

  constructor(private readonly services: Services) {
    super();
    const provideTextDocumentContent = (uri: vscode.Uri) =>
      this.comparisonAt(uri)?.[uri.authority === 'now' ? 'now' : 'earlier'] ?? '';
    this.add(vscode.workspace.registerTextDocumentContentProvider(SCHEME, { provideTextDocumentContent }));
  }

  /** For a row of the browser, or else for the method at the cursor. */
  showFor(argument: unknown): Promise<void> {
    const row = (argument ?? {}) as Record<string, unknown>;
    if (typeof row.className === 'string' && typeof row.selector === 'string') {
      const method = { className: row.className, selector: row.selector };
      return this.show(method, uriOf({ ...method, image: this.services.focus.copyName }));
    }
    const { document, selection } = vscode.window.activeTextEditor ?? {};
    const { className, selector } =
      (document && selection && sourceOf(document).unitAt(document.offsetAt(selection.active))) ?? {};
    if (!document || !className || !selector) throw new Error('Put the cursor in a method first.');
    return this.show({ className, selector }, document.uri);
  }

  private async show(method: MethodSummary, document: vscode.Uri): Promise<void> {
    if (!(await provide(this.services, { feature: "A method's history", document, linked: true }))) return;
    const backend = backendOf(this.services, document);
    const { versions } = await methodVersions(backend, method, PERSON);
    const now = versions.find(({ isCurrent }) => isCurrent)?.source;
    const items = versions
      .filter(({ isCurrent }) => !isCurrent)
      .map(({ source, stamp }, index) => ({
        source,
        label: `${counted(index + 1, 'version')} ago`,
        description: literalLabel(stamp),
        detail: literalLabel(oneLine(firstDifference(source, now), 160)),
      }));
    const name = nameOf(method);
    if (items.length === 0) return this.services.log.inform(`The image has no earlier version of ${name}.`);
    const picked = await vscode.window.showQuickPick(items, {
      title: `Earlier Versions of ${name}`,
      placeHolder: 'Newest first. Choose one to compare',
      matchOnDetail: true,
    });
    if (!picked) return;
    const query = String(this.comparisons.push({ method, document, earlier: picked.source, now }) - 1);
    const path = `/${name.replace(/[/\\]/g, encodeURIComponent)}.st`;
    const sides = ['earlier', 'now'].map((authority) =>
      vscode.Uri.from({ scheme: SCHEME, authority, path, query }),
    );
    await vscode.commands.executeCommand('vscode.diff', ...sides, `${name} (${picked.label} ↔ Now)`);
  }

  /** Compiles the earlier side of the diff in front, unless the method has changed since that was opened. */
  async restore(): Promise<void> {
    const tab = vscode.window.tabGroups.activeTabGroup.activeTab;
    const comparison = tab?.input instanceof vscode.TabInputTextDiff && this.comparisonAt(tab.input.original);
    if (!comparison) throw new Error('Open a version with Show Earlier Versions first.');
    const { method, document, earlier, now = null } = comparison;
    const edit = { className: method.className, source: earlier, replaces: { ...method, source: now } };
    const { problems, changeSet: id } = await compileMethods(
      backendOf(this.services, document),
      [edit],
      PERSON,
    );
    if (problems[0]) throw new Error(`That version was not restored. ${describeFailure(problems[0])}`);
    await vscode.window.tabGroups.close(tab);
    void vscode.window
      .showInformationMessage(literalMessage(`Restored ${nameOf(method)}.`), 'Undo')
      .then((choice) => choice && vscode.commands.executeCommand('pharoMcp.undoChangeSet', { id }));
  }

  private comparisonAt({ scheme, query }: vscode.Uri): Comparison | undefined {
    return scheme === SCHEME ? this.comparisons[Number(query)] : undefined;
  }
}

/** The text from the first line that the method no longer has, which is what tells versions apart. */
function firstDifference(earlier: string, now = ''): string {
  const [lines, current] = [earlier.split('\n'), new Set(now.split('\n'))];
  return lines
    .slice(
      Math.max(
        0,
        lines.findIndex((line) => !current.has(line)),
      ),
    )
    .join('\n');
}
