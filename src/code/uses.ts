import { type Node, parseMethod, patternSpanOf, type Span, walk } from '../language';
import { oneLine } from '../common/text';
import type { MethodEntry } from './entries';

const MAX_WIDTH = 140;
/** How much of a long line is kept before the use. */
const MAX_LEAD = 60;

/** The code around a method's first send of a selector, or else its first mention as a symbol, on one line. */
export function sendingLine({ source, summary }: MethodEntry, selector: string): string {
  const isSent = summary.sends.includes(selector);
  const span = (isSent && onlyPlaceOf(source, selector)) || findSend(source, selector, isSent);
  return lineAround(source, span, isSent);
}

/** The line where a method first uses a class, a global or a variable that it does not declare. */
export function referringLine({ source }: MethodEntry, name: string): string {
  return lineAround(source, onlyPlaceOf(source, name) ?? findVariable(source, name));
}

/** The lines that a span touches, as one short line. With `wantsReceiver`, also the line that they go on from. */
export function lineAround(source: string, { start, end }: Span, wantsReceiver = false): string {
  const lineStart = (at: number) => (at > 0 ? source.lastIndexOf('\n', at - 1) + 1 : 0);
  let from = lineStart(start);
  if (wantsReceiver && from > 0 && source.slice(from, start).trim() === '') from = lineStart(from - 1);
  const lead = source.slice(from, start).replace(/\s+/g, ' ').trimStart();
  const kept = lead.length > MAX_LEAD ? `…${lead.slice(-MAX_LEAD).replace(/^[\udc00-\udfff]/, '')}` : lead;
  const lineEnd = source.indexOf('\n', end);
  const to = Math.min(lineEnd < 0 ? source.length : lineEnd, start + 4 * MAX_WIDTH);
  return oneLine(kept + source.slice(start, to), MAX_WIDTH);
}

const NAME_PART = /[\p{L}\d_]/u;

/**
 * Where a use that is known to exist must be, if the body has each of its words just once. That holds for most
 * methods, and is many times quicker than parsing them.
 */
function onlyPlaceOf(source: string, name: string): Span | undefined {
  const body = patternSpanOf(source).end;
  let span: Span | undefined;
  for (const word of name.split(/(?<=:)/)) {
    let found = -1;
    for (let at = source.indexOf(word, body); at >= 0; at = source.indexOf(word, at + 1)) {
      const isInLongerName =
        NAME_PART.test(word.charAt(0)) &&
        (/\p{L}/u.test(source.charAt(at - 1)) ||
          (!word.endsWith(':') && NAME_PART.test(source.charAt(at + word.length))));
      if (isInLongerName) continue;
      if (found >= 0) return undefined;
      found = at;
    }
    if (found < 0) return undefined;
    span = { start: span?.start ?? found, end: found + word.length };
  }
  return span;
}

function findSend(source: string, selector: string, isSent: boolean): Span {
  return firstOf(source, (node) => {
    if (node.kind === 'literal') return !isSent && node.type === 'symbol' && node.value === selector && node;
    if (node.kind !== (isSent ? 'message' : 'pragma') || node.selector !== selector) return false;
    const [first = node, last = first] = [node.selectorParts[0], node.selectorParts.at(-1)];
    return { start: first.start, end: last.end };
  });
}

function findVariable(source: string, name: string): Span {
  const declares = (node: Node) =>
    (node.kind === 'block' ? node.parameters : node.kind === 'sequence' ? node.temporaries : []).some(
      (each) => each.name === name,
    );
  return firstOf(
    source,
    (node) => node.kind === 'variable' && node.name === name && node,
    (node) => !declares(node),
  );
}

function firstOf(
  source: string,
  spanOf: (node: Node) => Span | false,
  enters: (node: Node) => boolean = () => true,
): Span {
  let first: Span | undefined;
  walk(parseMethod(source).method, (node) => {
    const span = spanOf(node);
    if (span && (!first || span.start < first.start)) first = span;
    return enters(node) && !(first && node.start > first.start);
  });
  return first ?? { start: 0, end: 0 };
}
