import * as vscode from 'vscode';
import type { Entry, Mode } from '../../webview/evaluation/messages';
import type { Commands } from '../commands';
import type { Services } from '../services';
import type { Evaluator } from './evaluator';
import type { InlineEvaluation } from './inline';
import type { EvaluationPanel } from './panel';

interface EvaluationServices extends Services {
  evaluator: Evaluator;
  panel: EvaluationPanel;
  inline: InlineEvaluation;
}

export const evaluationCommands: Commands<EvaluationServices> = {
  openPanel: { untrusted: true, run: ({ panel }) => panel.show() },
  doIt: { run: (services) => evaluateHere(services, 'do') },
  printIt: { run: (services) => evaluateHere(services, 'print') },
  inspectIt: { run: (services) => evaluateHere(services, 'inspect') },
  stop: { untrusted: true, run: ({ evaluator }) => evaluator.stop() },
  clearHistory: { untrusted: true, run: ({ evaluator }) => evaluator.clear() },
};

async function evaluateHere({ panel, inline }: EvaluationServices, mode: Mode): Promise<Entry | undefined> {
  if (panel.active) return void panel.run(mode);
  const editor = vscode.window.activeTextEditor;
  if (!editor) throw new Error('Open a Smalltalk file or the evaluation panel first.');
  const entry = await inline.run(editor, mode);
  if (mode === 'inspect' && entry?.value) panel.show(true);
  return entry;
}
