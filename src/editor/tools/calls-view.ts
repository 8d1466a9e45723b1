import { shorten } from '../../common/text';
import { formatDuration, formatTime } from '../../common/wording';
import type { CallRecord } from '../../tools/call-log';
import type { ToolRegistry } from '../../tools/registry';
import { themeIcon, Tree, type Row, type RowsView } from '../tree';
import { resultText } from './presentation';
import { hasFailed, repeatOf, seedOf } from './repeat';

export class CallsView extends Tree {
  constructor(
    view: RowsView,
    private readonly tools: ToolRegistry,
  ) {
    super(view, [tools.calls.onDidChange, tools.onDidChange]);
  }

  protected rows(): Row[] {
    return this.tools.calls.recent().map((call) => ({
      ...callRow(call),
      callId: call.id,
      contextValue: [
        hasFailed(call) && repeatOf(this.tools, call.tool, call.arguments) ? 'debuggable' : '',
        seedOf(this.tools, call) ? 'reusable' : '',
      ].join(' '),
    }));
  }
}

function callRow(call: CallRecord): Row {
  const { id, who, tool, arguments: args, startedAt, milliseconds, result } = call;
  const duration = milliseconds === undefined ? 'running' : formatDuration(milliseconds);
  const facts = [shorten(who, 60), duration, formatTime(startedAt)].join(' · ');
  return {
    id: String(id),
    label: shorten(tool, 60),
    description: facts,
    tooltip: [facts, preview(args), result ? shorten(resultText(result), 600) : ''].join('\n\n').trim(),
    iconPath: !result
      ? themeIcon('loading~spin')
      : hasFailed(call)
        ? themeIcon('error', 'list.errorForeground')
        : themeIcon('pass', 'testing.iconPassed'),
    command: { command: 'pharoMcp.showCall', title: 'Show Call', arguments: [id] },
  };
}

function preview(args: unknown): string {
  try {
    return shorten(JSON.stringify(args), 600);
  } catch {
    return 'The arguments are nested too deeply to show.';
  }
}
