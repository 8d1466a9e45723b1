import { CodeActionKind, DiagnosticSeverity, type CodeAction, type Diagnostic } from 'vscode-languageserver';
import { checkTree, type Finding } from '../code';
import type { Span } from '../language';
import type { Knowledge } from './knowledge';
import { nodesOf, type Source, type Unit } from './source';

const MAX_DIAGNOSTICS = 500;
const SOURCE = 'Smalltalk';

/** Syntax errors, and once the workspace is read, unknown names in the methods that have none. */
export function diagnose(source: Source, known: Knowledge): Diagnostic[] {
  // A new method's document is blank, and VS Code may keep it open long after its tab has gone.
  if (source.text.trim() === '') return [];
  const errors = source.problems.map(({ message, span }) => ({
    message,
    range: source.range(span),
    severity: DiagnosticSeverity.Error,
    source: SOURCE,
  }));
  const warnings = source.units
    .flatMap((unit) => findingsIn(source, unit, known))
    .map((finding) => warning(source, finding));
  return [...errors, ...warnings].slice(0, MAX_DIAGNOSTICS);
}

/** Offers the nearest real names for the unknown ones in a span. */
export function quickFixes(source: Source, span: Span, known: Knowledge): CodeAction[] {
  const unit = source.unitAt(span.start);
  if (!unit) return [];
  const findings = findingsIn(source, unit, known).filter((finding) => overlap(finding.span, span));
  return findings.slice(0, 3).flatMap((finding) => {
    const message = nodesOf(unit.root())
      .filter((node) => node.kind === 'message')
      .find(({ selectorParts }) => selectorParts[0]?.start === finding.span.start);
    const spans = message?.selectorParts ?? [finding.span];
    return finding.suggestions.flatMap((name) => {
      const parts = name.match(/[^:]+:?/g) ?? [];
      if (parts.length !== spans.length || (message && shapeOf(name) !== shapeOf(message.selector)))
        return [];
      const edits = spans.map((each, index) => ({ range: source.range(each), newText: parts[index]! }));
      return {
        title: `Change to ${name}`,
        kind: CodeActionKind.QuickFix,
        diagnostics: [warning(source, finding)],
        edit: { changes: { [source.uri]: edits } },
      };
    });
  });
}

function findingsIn(source: Source, unit: Unit, known: Knowledge): Finding[] {
  // A file-out's do-its speak the dialect that wrote them.
  const isDoIt = !unit.className && source.file?.format === 'chunk';
  if (!known.files || isDoIt || source.problems.some(({ span }) => overlap(span, unit.span))) return [];
  return checkTree(unit.root(), known.scope(unit.className));
}

function warning(source: Source, { kind, message, span }: Finding): Diagnostic {
  return {
    message,
    range: source.range(span),
    severity: DiagnosticSeverity.Warning,
    source: SOURCE,
    code: `unknown-${kind}`,
  };
}

const overlap = (a: Span, b: Span) => a.start <= b.end && b.start <= a.end;

const shapeOf = (selector: string) =>
  selector.endsWith(':') ? 'keyword' : /^[\p{L}_]/u.test(selector) ? 'unary' : 'binary';
