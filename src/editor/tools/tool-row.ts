import * as vscode from 'vscode';
import { nameOf } from '../../common/notation';
import { oneLine, withLf } from '../../common/text';
import type { ToolEntry } from '../../tools/registry';
import type { Tool } from '../../tools/tool';
import { fieldsOf, type Field } from '../../webview/tool/fields';
import { themeIcon, type Row } from '../tree';
import { allFields, hasSource, isApproved, marksOf, originLabel, summaryOf, wrap } from './presentation';

const { None, Collapsed } = vscode.TreeItemCollapsibleState;
const { Checked, Unchecked } = vscode.TreeItemCheckboxState;

/** How many characters a row under a tool shows in a sidebar of the default width. */
const ROW_CHARACTERS = 34;
const DESCRIPTION_ROWS = 12;

export interface ToolRow extends Row {
  toolName: string;
}

/** Unfolded, it shows the description and the arguments. */
export function toolRow(entry: ToolEntry): ToolRow {
  const { tool, enabled, readOnly, awaitsApproval, replacesBuiltIn } = entry;
  const tooltip = hoverOf(entry);
  const lines = wrap(tool.description, ROW_CHARACTERS, DESCRIPTION_ROWS);
  const children = [
    ...lines.map((line) => ({ label: '', description: line, tooltip })),
    ...fieldsOf(tool.inputSchema).map(parameterRow),
  ];
  return {
    id: `tool ${tool.name}`,
    toolName: tool.name,
    label: tool.name,
    description: [!enabled && 'off', replacesBuiltIn && 'replaces the built-in', summaryOf(tool)]
      .filter(Boolean)
      .join(' · '),
    tooltip,
    accessibilityInformation: { label: [tool.name, ...marksOf(entry), summaryOf(tool)].join(', ') },
    iconPath: awaitsApproval
      ? themeIcon('shield', 'list.warningForeground')
      : themeIcon(readOnly ? 'eye' : 'tools'),
    checkboxState: { state: enabled ? Checked : Unchecked, tooltip: enabled ? 'Switch off' : 'Switch on' },
    contextValue: [
      enabled ? 'on' : 'off',
      awaitsApproval ? 'awaiting' : isApproved(entry) ? 'approved' : '',
      hasSource(entry) ? 'source' : '',
    ].join(' '),
    command: { command: 'pharoMcp.runTool', title: 'Run Tool', arguments: [tool.name] },
    collapsibleState: children.length > 0 ? Collapsed : None,
    children,
  };
}

function hoverOf(entry: ToolEntry): vscode.MarkdownString {
  const { tool, awaitsApproval } = entry;
  const hover = new vscode.MarkdownString();
  // `appendText` makes spaces unbreakable, and a description must wrap.
  const plain = (text: string) =>
    withLf(text)
      .replace(/[!-/:-@[-`{-~]/g, '\\$&')
      .replace(/\n\s*/g, '  \n');
  const facts = [tool.title, whereFrom(tool), ...marksOf(entry)].filter(Boolean).join(' · ');
  hover.appendMarkdown(`**${plain(tool.name)}** · ${plain(facts)}\n\n${plain(tool.description.trim())}\n\n`);
  for (const field of allFields(tool))
    hover.appendMarkdown(`- **${plain(field.path)}** ${plain(oneLine(factsOf(field).join(': '), 2000))}\n`);
  if (awaitsApproval)
    hover.appendMarkdown('\n---\n\nApprove it only if it changes nothing: chat will call it without asking.');
  return hover;
}

function whereFrom({ method, origin }: Tool): string {
  return method ? nameOf({ ...method, className: `${method.className} class` }) : originLabel(origin);
}

function factsOf({ required, type, description }: Field): string[] {
  return [required ? `${type}, required` : type, ...(description ? [description] : [])];
}

function parameterRow(field: Field): Row {
  const children = field.control === 'group' ? field.fields.map(parameterRow) : [];
  return {
    label: field.name,
    description: oneLine(factsOf(field).join(' · '), 200),
    tooltip: withLf(factsOf(field).join('\n')),
    iconPath: themeIcon('symbol-field'),
    collapsibleState: children.length > 0 ? Collapsed : None,
    children,
  };
}
