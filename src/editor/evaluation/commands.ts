import * as vscode from 'vscode';
import type { Entry, Mode } from '../../webview/evaluation/messages';
import type { Commands } from '../commands';
import type { Context } from '../context';

export const evaluationCommands: Commands = {
  openPanel: { untrusted: true, run: ({ panel }) => panel.show() },
  doIt: { run: (context) => evaluateHere(context, 'do') },
  printIt: { run: (context) => evaluateHere(context, 'print') },
  inspectIt: { run: (context) => evaluateHere(context, 'inspect') },
  stop: { untrusted: true, run: ({ evaluator }) => evaluator.stop() },
  clearHistory: { untrusted: true, run: ({ evaluator }) => evaluator.clear() },
};

async function evaluateHere({ panel, inline }: Context, mode: Mode): Promise<Entry | undefined> {
  if (panel.active) return void panel.run(mode);
  const editor = vscode.window.activeTextEditor;
  if (!editor) throw new Error('Open a Smalltalk file or the evaluation panel first.');
  const entry = await inline.run(editor, mode);
  if (mode === 'inspect' && entry?.value) panel.show(true);
  return entry;
}
