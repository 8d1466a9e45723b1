import { createHash } from 'node:crypto';
import * as vscode from 'vscode';
import type { CodeBase } from '../../code';
import { oneLine } from '../../common/text';
import { formatTime } from '../../common/wording';
import { type Change, type ChangeSet, changeSets, netChanges, subjectOf, textOf } from '../../operations';
import type { Services } from '../services';
import { LiveTree } from '../live-tree';
import { PERSON } from '../person';
import { type Row, themeIcon } from '../tree';
import { addressOf, titleOf, verbOf } from './presentation';

const SCHEME = 'pharo-change';
/** As many as the image keeps. */
const MAX_SETS = 1000;
const MAX_CHANGES_SHOWN = 500;

/** `id` is the change set's. `more` counts the changes that are not listed. */
export type ChangeNode =
  | ({ id: number } & ({ set: ChangeSet } | { change: Change } | { more: number }))
  | (Row & { journal: string });

/** The rows of ended runs whose code is in no image. */
interface Waiting {
  rows(): (Row & { journal: string })[];
  onDidChange: vscode.Event<void>;
}

/** The change sets since the image was saved, and their diffs. */
export class ChangesView extends LiveTree<ChangeNode> {
  /** The sides of the diffs that were opened, by digest. */
  private readonly texts = new Map<string, string>();

  constructor(
    services: Services,
    readonly waiting: Waiting,
  ) {
    super('pharoMcp.changes', services);
    this.add(waiting.onDidChange(() => this.redraw()));
    this.add(
      vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
        provideTextDocumentContent: ({ query }) =>
          this.texts.get(query) ?? '"Open this again from the Changes view."',
      }),
    );
  }

  /** Newest first, each with its first few changes. */
  async unsaved(): Promise<ChangeSet[]> {
    const sets = await changeSets(this.services, { last: MAX_SETS, changesEach: 4 }, PERSON);
    return sets.filter((each) => !each.isSaved);
  }

  async read(id: number, changesEach = MAX_CHANGES_SHOWN): Promise<ChangeSet> {
    const [set] = await changeSets(this.services, { id, last: 1, changesEach }, PERSON);
    if (!set) throw new Error(`There is no change set ${id}.`);
    return set;
  }

  async showDiff(id: number): Promise<void> {
    const set = await this.read(id);
    const changes = netChanges(set.changes);
    const part = set.count > set.changes.length ? `, first ${set.changes.length} of ${set.count}` : '';
    await vscode.commands.executeCommand(
      'vscode.changes',
      `Change set #${id} by ${oneLine(set.who, 40)}${part}`,
      changes.map((change) => {
        const [before, after] = this.sidesOf(change);
        return [after, change.before ? before : undefined, change.after ? after : undefined];
      }),
    );
  }

  async showChange(id: number, change: Change): Promise<void> {
    await vscode.commands.executeCommand(
      'vscode.diff',
      ...this.sidesOf(change),
      `${subjectOf(change)} (#${id})`,
    );
  }

  override async getChildren(node?: ChangeNode): Promise<ChangeNode[]> {
    const children = await super.getChildren(node);
    return node ? children : [...this.waiting.rows(), ...children];
  }

  getTreeItem(node: ChangeNode): vscode.TreeItem {
    if ('journal' in node) return node;
    if ('set' in node) return setItem(node.set);
    if ('more' in node) return { label: `and ${node.more} more` };
    const { id, change } = node;
    const [icon, colour] = !change.before
      ? ['added', 'green']
      : change.after
        ? ['modified', 'blue']
        : ['removed', 'red'];
    return {
      id: `${id} ${subjectOf(change)}`,
      label: subjectOf(change),
      description: verbOf(change),
      iconPath: themeIcon(`diff-${icon}`, `charts.${colour}`),
      contextValue: addressOf(change) ? 'change present' : 'change',
      command: { command: 'pharoMcp.showChangeSet', title: 'Show Diff', arguments: [node] },
    };
  }

  protected async children(_base: CodeBase, node?: ChangeNode): Promise<ChangeNode[]> {
    if (!node) return (await this.unsaved()).map((set) => ({ id: set.id, set }));
    if (!('set' in node)) return [];
    const { id, count, changes } =
      node.set.count > node.set.changes.length ? await this.read(node.id) : node.set;
    const more = count - changes.length;
    return [...netChanges(changes).map((change) => ({ id, change })), ...(more > 0 ? [{ id, more }] : [])];
  }

  private sidesOf(change: Change): [vscode.Uri, vscode.Uri] {
    const path = `/${subjectOf(change).replace(/[/\\]/g, encodeURIComponent)}.${change.kind === 'comment' ? 'txt' : 'st'}`;
    const side = (text = '') => {
      const query = createHash('sha256').update(text).digest('hex');
      this.texts.set(query, text);
      return vscode.Uri.from({ scheme: SCHEME, path, query });
    };
    return [side(textOf(change, 'before')), side(textOf(change, 'after'))];
  }
}

function setItem(set: ChangeSet): vscode.TreeItem {
  const { id, who, time, label, undoneBy } = set;
  const isPerson = [PERSON.who, 'Evaluation panel', 'Pharo'].includes(who);
  const facts = [
    oneLine(who, 40),
    ...(undoneBy === null ? [] : ['undone']),
    `#${id}`,
    formatTime(time * 1000),
  ].join(' · ');
  return {
    id: String(id),
    label: titleOf(set),
    description: facts,
    tooltip: `${titleOf(set)}\n${facts}\n${label}`,
    iconPath:
      undoneBy !== null
        ? themeIcon('discard', 'disabledForeground')
        : isPerson
          ? themeIcon('account')
          : themeIcon('sparkle', 'charts.purple'),
    contextValue: undoneBy === null ? 'changeSet undoable' : 'changeSet',
    collapsibleState: vscode.TreeItemCollapsibleState.Collapsed,
  };
}
