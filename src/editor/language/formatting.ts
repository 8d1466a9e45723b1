import { withLf } from '../../common/text';
import { messageOf } from '../../common/wording';
import { parseScript, type Span } from '../../language';
import type { Source } from '../../lsp/source';
import { patternAndBody } from '../../operations/project/tonel-writer';

/** Pharo's formatter. It rejects what it cannot lay out. */
export type Formatter = (code: { source: string; isMethod: boolean }) => Promise<string>;

/** A method, or some statements, and how its formatted source is written back. */
interface Piece {
  name: string;
  span: Span;
  source: string;
  isMethod: boolean;
  isBroken: boolean;
  asWritten(source: string): string;
}

/** Lays out the methods that the span reaches into, or a script's statements. One with a syntax error stays. */
export async function formatted(source: Source, within: Span, format: Formatter) {
  const edits: { span: Span; text: string }[] = [];
  const skipped: { name: string; reason: string }[] = [];
  for (const piece of piecesOf(source, within)) {
    if (piece.span.end <= within.start || within.end <= piece.span.start) continue;
    try {
      if (piece.isBroken) throw new Error('It has a syntax error.');
      const result = await format({ source: piece.source, isMethod: piece.isMethod });
      if (result !== piece.source) edits.push({ span: piece.span, text: piece.asWritten(result) });
    } catch (error) {
      skipped.push({ name: piece.name, reason: messageOf(error) });
    }
  }
  return { edits, skipped };
}

function piecesOf({ file, text, units, problems, isInImage }: Source, within: Span): Piece[] {
  if (!file) {
    const method = { source: withLf(text), isMethod: true, isBroken: problems.length > 0, asWritten: String };
    return text.trim() === ''
      ? []
      : units.map(({ span, selector = '' }) => ({ ...method, span, name: selector }));
  }
  if (file.format === 'tonel') {
    return file.methods.map((method) => ({
      name: method.selector,
      span: { start: method.patternSpan.start, end: method.span.end },
      source: method.source,
      isMethod: true,
      isBroken: method.isBroken,
      asWritten: (source) => patternAndBody({ ...method, source }),
    }));
  }
  const selected = text.slice(within.start, within.end);
  const source = selected.trim();
  if (file.format !== 'script' || isInImage || source === '') return [];
  const start = within.end - selected.trimStart().length;
  // The formatter ends the last statement with no period, and another may follow the selection.
  const asWritten = (laidOut: string) =>
    endsWithPeriod(source) && !endsWithPeriod(laidOut) ? withPeriod(laidOut) : laidOut;
  const isBroken = parseScript(source).problems.length > 0;
  const span = { start, end: start + source.length };
  return [{ name: 'the script', span, source: withLf(source), isMethod: false, isBroken, asWritten }];
}

/** Whether a statement can follow it as it stands. */
function endsWithPeriod(script: string): boolean {
  const count = (text: string) => parseScript(text).body.statements.length;
  return count(`${script} nil`) > count(script);
}

const withPeriod = (script: string) => `${script.trimEnd()}.`;
