import {
  autocompletion,
  closeCompletion,
  type Completion,
  type CompletionContext,
  selectedCompletion,
  snippetCompletion,
} from '@codemirror/autocomplete';
import type { EditorView } from '@codemirror/view';
import { icon } from '../dom';
import { MAX_SOURCE_LENGTH } from './messages';
import { ask } from './questions';

/** First options that Enter does not accept, because the word is whole already, or may be. */
const notForEnter = new WeakSet<Completion>();

async function suggest(context: CompletionContext) {
  const { state, pos: offset, explicit } = context;
  if (state.doc.length > MAX_SOURCE_LENGTH) return null;
  const word = state.sliceDoc(Math.max(0, offset - 100), offset).match(/[\p{L}\p{N}_]*$/u)?.[0];
  if (!word && !explicit) return null;
  const { from, suggestions, knowsAllNames } = await ask({
    kind: 'completions',
    text: state.doc.toString(),
    offset,
  });
  const isWhole = suggestions[0]?.snippet === word;
  if (isWhole && suggestions.length === 1 && !explicit) return null;
  const options = suggestions.map(({ snippet, label, detail, kind }) =>
    snippetCompletion(snippet, { label, detail, type: kind }),
  );
  if (options[0] && (isWhole || !(knowsAllNames || explicit))) notForEnter.add(options[0]);
  return { from, options, filter: false, getMatch: () => [0, offset - from] };
}

/** Closes the list if Enter should start a new line, and leaves the key to the bindings that follow. */
export function keepWordAtEnter(view: EditorView): boolean {
  const selected = selectedCompletion(view.state);
  if (selected && notForEnter.has(selected)) closeCompletion(view);
  return false;
}

/** Class names, selectors and variables, in the order that the extension ranks them. */
export const completion = autocompletion({
  override: [suggest],
  defaultKeymap: false,
  icons: false,
  addToOptions: [{ position: 20, render: ({ type }) => icon(`symbol-${type}`) }],
});
