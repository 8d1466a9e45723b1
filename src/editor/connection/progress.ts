import * as vscode from 'vscode';
import { literalMessage } from '../text';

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
    const controller = new AbortController();
    token.onCancellationRequested(() => controller.abort());
    let shown = 0;
    const report: Report = ({ message, fraction = shown }) => {
      const increment = Math.max(0, fraction - shown);
      shown += increment;
      progress.report({ message: literalMessage(message), increment: increment * 100 || undefined });
    };
    try {
      return await work(controller.signal, report);
    } catch (error) {
      if (controller.signal.aborted || (error as Error).name === 'AbortError') return undefined;
      throw error;
    }
  });
}
