import { CompletionItemKind as Kind } from 'vscode-languageserver';
import { complete } from '../../lsp/completion';
import type { Knowledge } from '../../lsp/knowledge';
import { Source } from '../../lsp/source';
import type { Completions, Suggestion } from '../../webview/evaluation/messages';

const KINDS = new Map<Kind | undefined, Suggestion['kind']>([
  [Kind.Class, 'class'],
  [Kind.Method, 'method'],
  [Kind.Constant, 'constant'],
  [Kind.Keyword, 'keyword'],
]);

/** What the language server would offer. As lines are evaluated one by one, an unindented one starts afresh. */
export function completeInPanel(
  text: string,
  offset: number,
  known: Knowledge,
  assigned?: string[],
): Completions {
  let start = lineStart(text, offset);
  while (start > 0 && /[ \t]/.test(text.charAt(start))) start = lineStart(text, start - 1);
  const period = start > 0 && !/[.[|]$/.test(text.slice(0, start).trimEnd()) ? '.' : '';
  const source = new Source('untitled:panel', text.slice(0, start) + period + text.slice(start));
  const at = offset + period.length;
  const word = source.wordAt(at);
  return {
    from: word.start - period.length,
    knowsAllNames: known.image !== undefined && assigned !== undefined && word.end === at,
    suggestions: complete(source, at, known, assigned).items.map(
      ({ label, kind, labelDetails, textEdit }) => ({
        label,
        kind: KINDS.get(kind) ?? 'variable',
        detail: labelDetails?.description,
        snippet: textEdit?.newText ?? label,
      }),
    ),
  };
}

const lineStart = (text: string, offset: number) => text.slice(0, offset).lastIndexOf('\n') + 1;
