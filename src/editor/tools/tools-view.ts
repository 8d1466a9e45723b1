import * as vscode from 'vscode';
import { counted } from '../../common/wording';
import type { ToolRegistry } from '../../tools/registry';
import { themeIcon, Tree, type Row, type RowsView } from '../tree';
import { matches, type Section, sectionsOf } from './presentation';
import { toolRow, type ToolRow } from './tool-row';

const { Collapsed, Expanded } = vscode.TreeItemCollapsibleState;
const { Checked, Unchecked } = vscode.TreeItemCheckboxState;

/** The first built-in group is unfolded until the person's own rows would push a heading out of sight. */
const SPARE_ROWS = 8;

const NEW_TOOL: Row = {
  label: 'New Tool…',
  description: 'write one in Smalltalk',
  iconPath: themeIcon('add'),
  command: { command: 'pharoMcp.newTool', title: 'New Tool' },
};

/** The person's own tools, then the built-in ones by what they are for. */
export class ToolsView extends Tree {
  private query = '';

  constructor(
    view: RowsView,
    private readonly tools: ToolRegistry,
  ) {
    super(view, [tools.onDidChange]);
    this.add(
      this.view.onDidChangeCheckboxState(({ items }) => {
        for (const [row, state] of items) {
          const names = ('toolName' in row ? [row] : (row.children ?? [])) as ToolRow[];
          tools.setEnabled(
            names.map(({ toolName }) => toolName),
            state === Checked,
          );
        }
      }),
    );
    this.add(tools.onDidChange(() => this.updateHeader()));
    this.updateHeader();
  }

  /** Narrows the view as the person types. Enter keeps that, and Escape shows every tool again. */
  async search(): Promise<void> {
    await vscode.commands.executeCommand('pharoMcp.tools.focus');
    const query = await vscode.window.showInputBox({
      title: 'Search Tools',
      placeHolder: 'Words of a name, a description or an argument',
      value: this.query,
      validateInput: (typed) => void this.filter(typed),
    });
    this.filter(query ?? '');
  }

  filter(query: string): void {
    if (query.trim() === this.query) return;
    this.query = query.trim();
    void vscode.commands.executeCommand('setContext', 'pharoMcp.searchingTools', this.query !== '');
    this.updateHeader();
    this.redraw();
  }

  protected rows(): Row[] {
    const sections = sectionsOf(this.found());
    const firstBuiltIn = sections.find(({ isBuiltIn }) => isBuiltIn);
    const ownRows = sections.flatMap((section) => (section.isBuiltIn ? [] : [section, ...section.entries]));
    const sample = ownRows.length <= SPARE_ROWS ? firstBuiltIn : undefined;
    const rows = sections.map((section) =>
      this.sectionRow(section, this.query !== '' || !section.isBuiltIn || section === sample),
    );
    return this.query === '' && sections[0] === firstBuiltIn ? [NEW_TOOL, ...rows] : rows;
  }

  private found() {
    return this.tools.entries().filter(({ tool }) => matches(tool, this.query));
  }

  private sectionRow({ key, label, entries }: Section, isOpen: boolean): Row {
    const on = entries.filter(({ enabled }) => enabled).length;
    const all = entries.length;
    return {
      // VS Code keeps a row as the person folded it, by its id, and what a search finds should be seen.
      id: JSON.stringify([key, this.query, isOpen]),
      label,
      description: on === all ? counted(all, 'tool') : on === 0 ? 'off' : `${on} of ${all} on`,
      tooltip: `${label}: ${entries.map(({ tool }) => tool.name).join(', ')}`,
      checkboxState: {
        state: on > 0 ? Checked : Unchecked,
        tooltip: on > 0 ? 'Switch these off' : 'Switch these on',
      },
      // By itself, a row with a checkbox unfolds only at its arrow.
      command: { command: 'list.toggleExpand', title: 'Fold or Unfold' },
      collapsibleState: isOpen ? Expanded : Collapsed,
      children: entries.map(toolRow),
    };
  }

  private updateHeader(): void {
    const entries = this.tools.entries();
    this.view.description = this.tools.isReadOnlyMode ? 'read-only' : undefined;
    this.view.message = this.query && `${this.found().length} of ${entries.length} match "${this.query}".`;
    const value = entries.filter((entry) => entry.awaitsApproval).length;
    this.view.badge = { value, tooltip: value > 0 ? `${value} waiting for read-only approval` : '' };
  }
}
