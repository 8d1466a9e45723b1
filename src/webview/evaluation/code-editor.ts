import {
  acceptCompletion,
  closeBrackets,
  closeBracketsKeymap,
  closeCompletion,
  completionKeymap,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { bracketMatching, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { EditorState, Transaction } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { completion, keepWordAtEnter } from './completion';
import type { Entry } from './messages';
import { highlighter, smalltalk } from './smalltalk';
import { errorSpan } from './spans';

interface Options {
  parent: HTMLElement;
  nonce: string;
  keys: Record<string, () => void>;
  onChange(text: string): void;
}

/** The Smalltalk editor. It follows evaluated text through later edits, so that an error lands on its cause. */
export class CodeEditor {
  private readonly view: EditorView;
  private readonly evaluated = new Map<string, { from: number; source: string }>();

  private isKeyHeld = false;

  constructor(options: Options) {
    // A key that is held down evaluates once.
    options.parent.addEventListener('keydown', ({ repeat }) => (this.isKeyHeld = repeat), true);
    const ownKeys = Object.entries(options.keys).map(([key, action]) => ({
      key,
      run: () => (this.isKeyHeld || action(), true),
    }));
    // VS Code acts on every key that bubbles out of a webview, so a key that we handle must stop here.
    const bindings = [
      ...ownKeys,
      { key: 'Enter', run: keepWordAtEnter },
      ...completionKeymap,
      { key: 'Tab', run: acceptCompletion },
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...historyKeymap,
      indentWithTab,
    ];
    this.view = new EditorView({
      parent: options.parent,
      extensions: [
        EditorView.cspNonce.of(options.nonce),
        EditorView.contentAttributes.of({ 'aria-label': 'Smalltalk code' }),
        EditorView.lineWrapping,
        EditorState.tabSize.of(4),
        indentUnit.of('\t'),
        lineNumbers(),
        highlightSpecialChars(),
        history(),
        bracketMatching(),
        closeBrackets(),
        completion,
        smalltalk,
        syntaxHighlighting(highlighter),
        placeholder('Write Smalltalk here, then evaluate the selection or the line.'),
        keymap.of(bindings.map((binding) => ({ ...binding, stopPropagation: true }))),
        EditorView.updateListener.of((update) => {
          if (!update.docChanged) return;
          for (const place of this.evaluated.values()) place.from = update.changes.mapPos(place.from, 1);
          options.onChange(update.state.doc.toString());
        }),
      ],
    });
  }

  focus(): void {
    this.view.focus();
  }

  /** Puts back the saved text, ahead of anything typed while it was on its way. */
  restore(text: string): void {
    this.view.dispatch({
      changes: { from: 0, insert: text },
      annotations: Transaction.addToHistory.of(false),
    });
  }

  /** Adds source on a line of its own at the end, and selects it. */
  append(source: string): void {
    const { state } = this.view;
    const from = state.doc.length;
    const gap = state.doc.lineAt(from).length > 0 ? '\n' : '';
    const insert = state.toText(gap + source);
    this.view.dispatch({
      changes: { from, insert },
      selection: { anchor: from + gap.length, head: from + insert.length },
      scrollIntoView: true,
    });
    this.focus();
  }

  /** The selection, or else the cursor's line, noted under `id`. Nothing if that is blank. */
  take(id: string): string | undefined {
    const { state } = this.view;
    const selection = state.selection.main;
    const { from, to } = selection.empty ? state.doc.lineAt(selection.head) : selection;
    const source = state.sliceDoc(from, to);
    if (!source.trim()) return undefined;
    this.evaluated.set(id, { from, source });
    this.view.dispatch(setDiagnostics(state, []));
    closeCompletion(this.view);
    return source;
  }

  /** Marks the error of a finished evaluation, if its source is still there. */
  finish({ id, error }: Entry): void {
    const place = this.evaluated.get(id);
    this.evaluated.delete(id);
    if (!place || !error?.range) return;
    const { from, source } = place;
    if (this.view.state.sliceDoc(from, from + source.length) !== source) return;
    const { start, end } = errorSpan(source, error.range);
    this.view.dispatch(
      setDiagnostics(this.view.state, [
        { from: from + start, to: from + end, severity: 'error', message: error.message },
      ]),
    );
  }
}
