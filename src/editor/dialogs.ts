import * as vscode from 'vscode';
import { literalMessage } from './text';

export type Report = (progress: { message: string; fraction?: number }) => void;

/** Runs work under a notification with a Cancel button. Work that is called off answers `undefined`. */
export async function cancellable<Result>(
  title: string,
  work: (signal: AbortSignal, report: Report) => Promise<Result>,
): Promise<Result | undefined> {
  const options = {
    title: literalMessage(title),
    location: vscode.ProgressLocation.Notification,
    cancellable: true,
  };
  return vscode.window.withProgress(options, async (progress, token) => {
    const signal = signalOf(token);
    let shown = 0;
    const report: Report = ({ message, fraction = shown }) => {
      const increment = Math.max(0, fraction - shown);
      shown += increment;
      progress.report({ message: literalMessage(message), increment: increment * 100 || undefined });
    };
    try {
      return await work(signal, report);
    } catch (error) {
      if (signal.aborted || (error as Error).name === 'AbortError') return undefined;
      throw error;
    }
  });
}

export function withProgress<Result>(title: string, work: () => Promise<Result>): Thenable<Result> {
  return vscode.window.withProgress({ title, location: vscode.ProgressLocation.Notification }, work);
}

export function signalOf(token: vscode.CancellationToken): AbortSignal {
  const controller = new AbortController();
  if (token.isCancellationRequested) controller.abort();
  token.onCancellationRequested(() => controller.abort());
  return controller.signal;
}

export async function confirm(question: string, detail: string, action: string): Promise<boolean> {
  return (await vscode.window.showWarningMessage(question, { modal: true, detail }, action)) === action;
}

/** For a question's detail: the first few, a line each. */
export function listed(lines: string[], limit = 12): string {
  const more = lines.length - limit;
  return [...lines.slice(0, limit), ...(more > 0 ? [`and ${more} more`] : [])].join('\n');
}

export async function confirmUnlessForced(
  argument: unknown,
  question: string,
  detail: string,
  yes: string,
): Promise<boolean> {
  if ((argument as { force?: unknown } | null | undefined)?.force === true) return true;
  return confirm(question, detail, yes);
}
