import type { CallLog, CallRecord } from '../../tools/call-log';
import { formatDuration, formatTime, shorten } from '../../webview/format';
import { themeIcon, Tree, type Row } from '../tree';
import { resultText } from './presentation';

export class CallsView extends Tree {
  constructor(private readonly calls: CallLog) {
    super('pharoMcp.calls', [calls.onDidChange]);
  }

  protected rows(): Row[] {
    return this.calls.recent().map(callRow);
  }
}

function callRow({ id, who, tool, arguments: args, startedAt, milliseconds, result }: CallRecord): Row {
  const duration = milliseconds === undefined ? 'running' : formatDuration(milliseconds);
  const facts = [shorten(who, 60), duration, formatTime(startedAt)].join(' · ');
  return {
    id: String(id),
    label: shorten(tool, 60),
    description: facts,
    tooltip: [facts, preview(args), result ? shorten(resultText(result), 600) : ''].join('\n\n').trim(),
    iconPath: !result
      ? themeIcon('loading~spin')
      : result.isError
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
