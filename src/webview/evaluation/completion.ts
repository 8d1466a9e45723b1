import { autocompletion, type CompletionContext, snippetCompletion } from '@codemirror/autocomplete';
import { icon } from '../dom';
import { MAX_SOURCE_LENGTH } from './messages';
import { ask } from './questions';

async function suggest(context: CompletionContext) {
  const { state, pos: offset, explicit } = context;
  if (state.doc.length > MAX_SOURCE_LENGTH) return null;
  const word = state.sliceDoc(Math.max(0, offset - 100), offset).match(/[\p{L}\p{N}_]*$/u)?.[0];
  if (!word && !explicit) return null;
  const { from, suggestions } = await ask({ kind: 'completions', text: state.doc.toString(), offset });
  // With the word already whole, Enter should start a new line.
  if (!explicit && suggestions[0]?.snippet === word) return null;
  const options = suggestions.map(({ snippet, label, detail, kind }) =>
    snippetCompletion(snippet, { label, detail, type: kind }),
  );
  return { from, options, filter: false, getMatch: () => [0, offset - from] };
}

/** Class names, selectors and variables, in the order that the extension ranks them. */
export const completion = autocompletion({
  override: [suggest],
  defaultKeymap: false,
  icons: false,
  addToOptions: [{ position: 20, render: ({ type }) => icon(`symbol-${type}`) }],
});
