import * as vscode from 'vscode';
import { oneLine } from '../../common/text';
import type { ToolEntry } from '../../tools/registry';
import type { Command, Commands } from '../commands';
import type { Services } from '../services';
import { literalLabel } from '../text';
import type { ToolForm } from './form';
import { newTool } from './new-tool';
import { hasSource, isApproved, marksOf, sectionsOf } from './presentation';
import type { ToolSources } from './sources';
import type { ToolRow } from './tool-row';
import type { ToolsView } from './tools-view';

interface ToolServices extends Services {
  form: ToolForm;
  toolsView: ToolsView;
  toolSources: ToolSources;
}

export const toolCommands: Commands<ToolServices> = {
  runTool: onTool(
    'Run a Tool',
    () => true,
    ({ form }, name) => form.show(name),
  ),
  disableTool: onTool(
    'Switch a Tool Off',
    (entry) => entry.enabled,
    ({ tools }, name) => tools.setEnabled(name, false),
  ),
  enableTool: onTool(
    'Switch a Tool On',
    (entry) => !entry.enabled,
    ({ tools }, name) => tools.setEnabled(name, true),
  ),
  approveReadOnly: onTool(
    'Approve a Tool as Read-Only: chat will call it without asking',
    (entry) => entry.awaitsApproval,
    ({ tools }, name) => tools.setReadOnlyApproved(name, true),
  ),
  revokeReadOnly: onTool('Withdraw a Read-Only Approval', isApproved, ({ tools }, name) =>
    tools.setReadOnlyApproved(name, false),
  ),
  openToolSource: onTool("Go to a Tool's Source", hasSource, ({ toolSources }, name) =>
    toolSources.open(name),
  ),
  newTool: { run: newTool },
  makeTool: { run: newTool },
  searchTools: { untrusted: true, run: ({ toolsView }) => toolsView.search() },
  clearToolSearch: { untrusted: true, run: ({ toolsView }) => toolsView.filter('') },
  showCall: {
    untrusted: true,
    run({ tools, form }, id) {
      const call = tools.calls.recent().find((record) => record.id === id);
      if (call) form.show(call.tool, call);
    },
  },
  clearCalls: { untrusted: true, run: ({ tools }) => tools.calls.clear() },
};

/** A command that takes a tool's name or its row, or else asks which of the fitting tools is meant. */
function onTool(
  title: string,
  fits: (entry: ToolEntry) => boolean,
  act: (services: ToolServices, name: string) => unknown,
): Command<ToolServices> {
  return {
    untrusted: true,
    async run(services, argument) {
      const given =
        typeof argument === 'string' ? argument : (argument as Partial<ToolRow> | undefined)?.toolName;
      const name = given ?? (await pick(title, services.tools.entries().filter(fits)));
      if (name !== undefined) await act(services, name);
    },
  };
}

async function pick(title: string, entries: ToolEntry[]): Promise<string | undefined> {
  const items = sectionsOf(entries).flatMap((section): vscode.QuickPickItem[] => [
    { label: section.label, kind: vscode.QuickPickItemKind.Separator },
    ...section.entries.map((entry) => ({
      label: entry.tool.name,
      description: marksOf(entry).join(' · '),
      detail: literalLabel(oneLine(entry.tool.description, 200)),
    })),
  ]);
  const placeHolder = items.length > 0 ? 'Which tool?' : 'No tool fits this command.';
  return (await vscode.window.showQuickPick(items, { title, placeHolder, matchOnDetail: true }))?.label;
}
