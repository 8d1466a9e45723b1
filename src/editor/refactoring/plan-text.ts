import { diffWordsWithSpace } from 'diff';
import type { Span } from '../../language';
import type { ImageAddress } from '../../lsp/image-uri';
import { withLf } from '../../common/text';
import { classText, commentText, patternAndBody } from '../../operations/project/tonel-writer';
import { asStringLiteral } from '../../common/notation';
import { addressOf, methodMoves, type PlannedChange } from './moves';

/** The definitions that a plan changes in one class or file, as they are and as they will be. */
export interface PlanPage {
  name: string;
  before: string;
  after: string;
  edits: { span: Span; text: string }[];
}

/** `homeOf` names the page that a definition belongs on. */
export function pagesOf(changes: PlannedChange[], homeOf: (address: ImageAddress) => string): PlanPage[] {
  const pages = new Map<string, PlanPage>();
  for (const change of paired(changes)) {
    const address = addressOf(change);
    const name = address ? homeOf(address) : 'package.st';
    const page = pages.get(name) ?? { name, before: '', after: '', edits: [] };
    pages.set(name, page);
    const [before, after] = [asTonel(change.before), asTonel(change.after)];
    // Past this many edits, finding the shortest diff takes too long.
    const parts = diffWordsWithSpace(before, after, { maxEditLength: 1000 }) ?? [
      { value: before, removed: true, added: false },
      { value: after, removed: false, added: true },
    ];
    for (const { value, added, removed } of parts) {
      const start = page.before.length;
      if (!added) page.before += value;
      if (!removed) page.after += value;
      if (!added && !removed) continue;
      const last = page.edits.at(-1);
      const edit = last?.span.end === start ? last : { span: { start, end: start }, text: '' };
      if (edit !== last) page.edits.push(edit);
      edit.span.end = page.before.length;
      if (added) edit.text += value;
    }
  }
  return [...pages.values()].filter(({ edits }) => edits.length > 0);
}

/** A method that only gets another selector is one change, so that its diff is of the words that differ. */
function paired(changes: PlannedChange[]): PlannedChange[] {
  const renames = methodMoves(changes).filter(({ from, to }) => from.className === to.className);
  const [gone, earlier] = [
    new Set<unknown>(renames.map(({ from }) => from)),
    new Map<unknown, PlannedChange['before']>(renames.map(({ from, to }) => [to, from])),
  ];
  return changes
    .filter(({ before }) => !gone.has(before))
    .map((change) => ({ ...change, before: earlier.get(change.after) ?? change.before }));
}

function asTonel(state: PlannedChange['before']): string {
  if (!state) return '';
  if ('text' in state) return commentText(withLf(state.text));
  if ('slots' in state) return `${classText(state, '3.0', { withCategory: false })}\n\n`;
  if ('name' in state) return `Package { #name : ${asStringLiteral(state.name)} }\n\n`;
  return `{ #category : ${asStringLiteral(state.protocol)} }\n${state.className} >> ${patternAndBody(state)}\n\n`;
}
