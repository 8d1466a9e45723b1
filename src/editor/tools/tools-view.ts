import * as vscode from 'vscode';
import { oneLine, shorten } from '../../common/text';
import type { ToolEntry, ToolRegistry } from '../../tools/registry';
import { fieldsOf, type Field } from '../../webview/tool/fields';
import { themeIcon, Tree, type Row } from '../tree';
import { groupByOrigin, isApproved, marksOf, originLabel } from './presentation';

const { None, Collapsed, Expanded } = vscode.TreeItemCollapsibleState;
const { Checked, Unchecked } = vscode.TreeItemCheckboxState;

export interface ToolRow extends Row {
  toolName: string;
}

export class ToolsView extends Tree {
  constructor(private readonly tools: ToolRegistry) {
    super('pharoMcp.tools', [tools.onDidChange]);
    this.own(
      this.view.onDidChangeCheckboxState(({ items }) => {
        for (const [row, state] of items) tools.setEnabled((row as ToolRow).toolName, state === Checked);
      }),
    );
    this.own(tools.onDidChange(() => this.updateHeader()));
    this.updateHeader();
  }

  protected rows(): Row[] {
    return groupByOrigin(this.tools.entries()).map(({ origin, entries }) => ({
      id: JSON.stringify(origin),
      label: originLabel(origin),
      description: String(entries.length),
      collapsibleState: Expanded,
      children: entries.map(toolRow),
    }));
  }

  private updateHeader(): void {
    this.view.description = this.tools.isReadOnlyMode ? 'read-only' : undefined;
    const value = this.tools.entries().filter((entry) => entry.awaitsApproval).length;
    this.view.badge = { value, tooltip: value > 0 ? `${value} waiting for read-only approval` : '' };
  }
}

function toolRow(entry: ToolEntry): ToolRow {
  const { tool, enabled, readOnly, awaitsApproval } = entry;
  const marks = marksOf(entry);
  const children = fieldsOf(tool.inputSchema).map(parameterRow);
  const tooltip = new vscode.MarkdownString().appendText(
    [[tool.title ?? tool.name, ...marks].join(' · '), shorten(tool.description, 2000)].join('\n'),
  );
  if (awaitsApproval) {
    tooltip.appendMarkdown(
      '\n\n---\n\nApprove it only if it changes nothing: chat will call it without asking.',
    );
  }
  return {
    id: `tool ${tool.name}`,
    toolName: tool.name,
    label: tool.name,
    description: [...marks, oneLine(tool.description, 200)].join(' · '),
    tooltip,
    iconPath: awaitsApproval
      ? themeIcon('shield', 'list.warningForeground')
      : themeIcon(readOnly ? 'eye' : 'tools'),
    checkboxState: { state: enabled ? Checked : Unchecked, tooltip: enabled ? 'Switch off' : 'Switch on' },
    contextValue: [
      enabled ? 'on' : 'off',
      awaitsApproval ? 'awaiting' : isApproved(entry) ? 'approved' : '',
    ].join(' '),
    command: { command: 'pharoMcp.runTool', title: 'Run Tool', arguments: [tool.name] },
    collapsibleState: children.length > 0 ? Collapsed : None,
    children,
  };
}

function parameterRow(field: Field): Row {
  const children = field.control === 'group' ? field.fields.map(parameterRow) : [];
  const facts = [field.required ? `${field.type}, required` : field.type, field.description].filter(Boolean);
  return {
    label: field.name,
    description: oneLine(facts.join(' · '), 200),
    tooltip: shorten(facts.join('\n'), 2000),
    iconPath: themeIcon('symbol-field'),
    collapsibleState: children.length > 0 ? Collapsed : None,
    children,
  };
}
