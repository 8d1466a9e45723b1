import * as vscode from 'vscode';
import { version } from '../../../package.json';
import type { Commands } from '../commands';
import type { DiagnosisServices } from './chat-checks';
import { diagnose } from './diagnose';
import type { Help } from './help';
import { reportText } from './report';
import { openWalkthrough } from './walkthrough';

export const helpCommands: Commands<DiagnosisServices & { help: Help }> = {
  getStarted: { untrusted: true, run: openWalkthrough },
  openExample: { untrusted: true, run: openExample },
  diagnose: {
    untrusted: true,
    async run(services) {
      const findings = await vscode.window.withProgress(
        { location: vscode.ProgressLocation.Notification, title: 'Diagnosing Pharo MCP' },
        (progress) => diagnose(services, (message) => progress.report({ message })),
      );
      const editor = `${vscode.env.appName} ${vscode.version}`;
      await services.help.show(
        reportText(findings, `Pharo MCP ${version}, ${editor}, ${process.platform} ${process.arch}`),
      );
      return findings;
    },
  },
};

/** Opens the code on a page of the walkthrough in a new editor, selected and ready to evaluate. */
async function openExample({ extension }: DiagnosisServices, step: unknown): Promise<void> {
  const page = vscode.Uri.joinPath(
    extension.extensionUri,
    `media/walkthrough/${step === 'tool' ? 'tool' : 'evaluate'}.md`,
  );
  const text = Buffer.from(await vscode.workspace.fs.readFile(page)).toString();
  const content = /```smalltalk\r?\n(.*?)\r?\n```/s.exec(text)?.[1] ?? '';
  // The value is drawn on the empty last line, as an editor beside the walkthrough is narrow.
  const document = await vscode.workspace.openTextDocument({
    language: 'smalltalk',
    content: `${content}\n`,
  });
  const selection = new vscode.Range(document.positionAt(0), document.positionAt(content.length));
  await vscode.window.showTextDocument(document, { viewColumn: vscode.ViewColumn.Beside, selection });
}
