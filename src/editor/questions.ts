import * as vscode from 'vscode';
import { DisposableStore } from './disposable-store';

interface Question extends Partial<Pick<vscode.InputBox, 'title' | 'prompt' | 'placeholder' | 'value'>> {
  whyNot: (answer: string) => string | undefined;
}

/**
 * Questions in a row. Each stays open until the next takes its place: one that closed would give the focus to the
 * editor in front, and a webview takes it late, from the next question.
 */
export async function inARow<Result>(work: (questions: Questions) => Promise<Result>): Promise<Result> {
  const questions = new Questions();
  return work(questions).finally(() => questions.dispose());
}

class Questions extends DisposableStore {
  /** Answers the trimmed text, or nothing if the person cancels. */
  ask({ whyNot, value = '', ...texts }: Question): Promise<string | undefined> {
    const box = Object.assign(this.add(vscode.window.createInputBox()), texts, {
      value,
      ignoreFocusOut: true,
    });
    const check = () => (box.validationMessage = whyNot(box.value.trim()));
    box.onDidChangeValue(check);
    box.show();
    return new Promise((resolve) => {
      box.onDidAccept(() => {
        if (check() !== undefined) return;
        box.busy = true;
        resolve(box.value.trim());
      });
      box.onDidHide(() => resolve(undefined));
    });
  }
}
