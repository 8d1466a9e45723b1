import { FoldingRangeKind, SymbolKind, type DocumentSymbol, type FoldingRange } from 'vscode-languageserver';
import { instanceSideOf, isClassSide } from '../code';
import type { Span } from '../language';
import { nodesOf, type Source } from './source';

/** Each class with its methods. An extended class has no definition here, and its methods stand for it. */
export function outline(source: Source): DocumentSymbol[] {
  const symbol = (
    name: string,
    detail: string,
    kind: SymbolKind,
    span: Span,
    nameSpan: Span,
  ): DocumentSymbol => ({
    name: name.trim() || '?',
    detail,
    kind,
    range: source.range(around([span, nameSpan])),
    selectionRange: source.range(nameSpan),
  });
  const { file, units } = source;
  if (!file) {
    return units.map(({ selector = '', className = '', span }) =>
      symbol(selector, className, SymbolKind.Method, span, { start: 0, end: 0 }),
    );
  }
  const names = new Set([
    ...file.classes.map(({ name }) => name),
    ...file.methods.map(({ className }) => instanceSideOf(className)),
  ]);
  return [...names].map((name) => {
    const definition = file.classes.find((each) => each.name === name);
    const methods = file.methods.filter(({ className }) => instanceSideOf(className) === name);
    const whole = around([...(definition ? [definition] : []), ...methods].map(({ span }) => span));
    const nameSpan = definition?.nameSpan ?? { start: whole.start, end: whole.start };
    const detail = definition ? (definition.superclass ?? '') : 'extension';
    return {
      ...symbol(name, detail, definition?.isTrait ? SymbolKind.Interface : SymbolKind.Class, whole, nameSpan),
      children: methods.map(({ className, selector, protocol, span, patternSpan }) =>
        isClassSide(className)
          ? symbol(selector, `class · ${protocol}`, SymbolKind.Function, span, patternSpan)
          : symbol(selector, protocol, SymbolKind.Method, span, patternSpan),
      ),
    };
  });
}

export function foldingRanges(source: Source): FoldingRange[] {
  const { file, units } = source;
  const fold = (span: Span, kind?: string): FoldingRange[] => {
    const { start, end } = source.range(span);
    // A closing bracket that has a line to itself stays in sight.
    const lastLine = source.text.slice(span.end - end.character, span.end);
    const endLine = /^\s*[\])}]?$/.test(lastLine) ? end.line - 1 : end.line;
    return endLine > start.line ? [{ startLine: start.line, endLine, kind }] : [];
  };
  const nested = units
    .flatMap((unit) => nodesOf(unit.root()))
    .filter((node) => ['block', 'array', 'bytes'].includes(node.kind === 'literal' ? node.type : node.kind));
  return [
    ...(file?.comments ?? []).flatMap(({ span }) => fold(span, FoldingRangeKind.Comment)),
    ...(file?.classes ?? []).flatMap(({ span }) => fold(span)),
    ...(file?.methods ?? []).flatMap(({ span, patternSpan }) =>
      fold({ start: patternSpan.start, end: span.end }),
    ),
    ...nested.flatMap((node) => fold(node)),
  ];
}

function around(spans: Span[]): Span {
  return spans.reduce((a, b) => ({ start: Math.min(a.start, b.start), end: Math.max(a.end, b.end) }));
}
