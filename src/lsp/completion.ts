import {
  CompletionItemKind as Kind,
  InsertTextFormat,
  type CompletionItem,
  type CompletionList,
} from 'vscode-languageserver';
import { declaredBy, type MethodEntry } from '../code';
import { PSEUDO_VARIABLES, type MessageNode, type Node } from '../language';
import type { Knowledge } from './knowledge';
import { Ranking } from './ranking';
import { nodesOf, Source, touches, type Unit } from './source';
import { receiverClassOf } from './target';

const MAX_ITEMS = 100;
const ASSIGNED = /(?<![\p{L}\p{N}_])[\p{Ll}_][\p{L}\p{N}_]*(?=[ \t]*:=)/gu;

/** Offered even with no image, when no known class implements them. */
const EVERYDAY_PATTERNS = new Map(
  [
    'ifTrue: aBlock', 'ifFalse: aBlock', 'ifTrue: trueBlock ifFalse: falseBlock', 'ifNil: aBlock', 'ifNotNil: aBlock',
    'ifNil: nilBlock ifNotNil: aBlock', 'and: aBlock', 'or: aBlock', 'whileTrue: aBlock', 'to: stop do: aBlock',
    'do: aBlock', 'collect: aBlock', 'select: aBlock', 'reject: aBlock', 'detect: aBlock ifNone: noneBlock',
    'inject: initial into: aBlock', 'at: key', 'at: key put: value', 'at: key ifAbsent: aBlock', 'add: anObject',
    'includes: anObject', 'on: exception do: aBlock', 'ensure: aBlock', 'assert: actual equals: expected',
    'new', 'size', 'isEmpty', 'isNil', 'printString', 'yourself', 'subclassResponsibility',
  ].map((pattern) => [pattern.match(/\w+:/g)?.join('') ?? pattern, pattern]),
); // prettier-ignore

/** Pharo's own short words, which with no image a longer name of the files would replace at Enter. */
const EVERYDAY_WORDS = new Set(
  `abs class copy cr first key keys last lf max min name next not now reset second space sum tab value values x y
  Array Bag Color Date Error Exception File Float Form Integer Number Object Point Process Set String Symbol Time`.split(/\s+/),
); // prettier-ignore

/** What `completionItem/resolve` needs to describe an item. */
export type ItemData = { global: string } | { selector: string; receiverClass?: string };

/** Makes an item only for the few names that are chosen. */
type Offers = Ranking<(name: string) => CompletionItem>;

/**
 * A word that is whole as it stands comes first, so that accepting the first item changes nothing. `assigned` are the
 * variables that a script can read beside its own. The list is incomplete if typing must ask again.
 */
export function complete(
  written: Source,
  offset: number,
  known: Knowledge,
  assigned: string[] = [],
): CompletionList {
  const { text, uri } = written;
  const { start } = written.wordAt(offset);
  const prefix = text.slice(start, offset);
  // With nothing typed yet, a letter in the gap shows what may stand there.
  const source = prefix ? written : new Source(uri, `${text.slice(0, offset)}x${text.slice(offset)}`);
  const offers: Offers = new Ranking(MAX_ITEMS, prefix);
  if (!/^\d/.test(prefix)) gather(source, start, prefix, known, assigned, offers);
  const isSymbol = text[start - 1] === '#';
  if (prefix && !offers.isEmpty && (isSymbol || (!known.image && isInUse(prefix, written, known)))) {
    offers.add(prefix, 99, (label) => ({ label, kind: isSymbol ? Kind.Constant : Kind.Text }));
  }

  const range = written.range({ start, end: offset });
  const items = offers.best().map(([name, make], index): CompletionItem => {
    const { insertText, ...item } = make(name);
    const textEdit = { range, newText: insertText ?? item.label };
    return { ...item, textEdit, sortText: String(index).padStart(3, '0') };
  });
  return { items, isIncomplete: offers.isCut || !known.files || !known.image || !prefix || isSymbol };
}

/** Whether a word that the files do not define is most likely Pharo's. What is being typed is one use itself. */
function isInUse(word: string, source: Source, { files }: Knowledge): boolean {
  if (EVERYDAY_WORDS.has(word)) return true;
  const users = /^\p{Lu}/u.test(word) ? files?.references(word) : files?.senders(word);
  return (users?.length ?? 0) > (source.file?.methods.length ? 1 : 0);
}

function gather(
  source: Source,
  start: number,
  prefix: string,
  known: Knowledge,
  assigned: string[],
  offers: Offers,
): void {
  const unit = source.unitAt(start);
  const matches = startingWith(prefix);
  if (!unit) {
    const isComment = source.file?.comments.some(({ span }) => touches(span, start));
    const before = source.text.slice(Math.max(0, start - 40), start);
    if (!isComment && /(#(superclass|traits|name)\s*:\s*['#]|\n)$/.test(before))
      offerClasses(matches, known, offers);
    return;
  }
  const nodes = nodesOf(unit.root());
  const here = nodes.findLast((node) => node.kind === 'variable' && node.start === start);
  const message = nodes
    .filter((node) => node.kind === 'message')
    .find((node) => node.selectorParts.some((part) => part.start === start));
  const isSymbol = (node: Node) =>
    node.kind === 'literal' && node.type === 'symbol' && node.start === start - 1;

  if (message) {
    const index = message.selectorParts.findIndex((part) => part.start === start);
    const receiverClass = receiverClassOf(message, unit, known);
    offerSelectors(
      source,
      keywordsOf(message).slice(0, index).join(''),
      prefix,
      receiverClass,
      known,
      offers,
    );
    // In `a at: 1 pu`, the word may be the next keyword rather than a message to 1.
    const open = message.arguments.length === 0 ? openKeywordMessage(source, nodes, message) : undefined;
    if (open) {
      const typed = keywordsOf(open)
        .filter((_, at) => open.selectorParts[at]!.start < start)
        .join('');
      offerSelectors(source, typed, prefix, receiverClassOf(open, unit, known), known, offers);
    }
  } else if (here && !nodes.some((node) => declaredBy(node).some((each) => each === here))) {
    offerVariables(source, unit, nodes, here, matches, known, offers);
    if (!unit.className) {
      // A playground seldom parses as a whole, so its assignments are found in the text.
      const inText = Array.from(source.text.matchAll(ASSIGNED)).filter(({ index }) => index !== start);
      const names = [...assigned, ...inText.map(([name]) => name)];
      offers.addAll(names, matches, 0, (label) => ({ label, kind: Kind.Variable }));
    }
  } else if (nodes.some(isSymbol)) {
    const make = (label: string) => ({ label, kind: Kind.Constant, data: { selector: label } });
    known.bases.forEach((base, tier) => offers.addAll(base.selectors(), matches, tier, make));
  }
}

function offerVariables(
  source: Source,
  unit: Unit,
  nodes: Node[],
  here: Node,
  matches: Matcher,
  known: Knowledge,
  offers: Offers,
): void {
  const locals = nodes.flatMap((node) => {
    if (node.kind === 'assignment' && !unit.className) return node.variable === here ? [] : node.variable;
    return touches(node, here.start) ? declaredBy(node) : [];
  });
  const local = (label: string) => ({ label, kind: Kind.Variable });
  offers.addAll(
    locals.map(({ name }) => name),
    matches,
    0,
    local,
  );
  for (const [name, { kind, owner }] of unit.className ? known.variablesOf(unit.className) : []) {
    offers.addAll([name], matches, 1, (label) => ({
      label,
      kind: Kind.Field,
      detail: `${kind} variable of ${owner}`,
    }));
  }
  const reserved = [...PSEUDO_VARIABLES, 'nil', 'true', 'false'];
  offers.addAll(reserved, matches, 2, (label) => ({ label, kind: Kind.Keyword }));
  offerClasses(matches, known, offers);
  const usedNearby = othersThan(source, here.start).flatMap(({ summary }) => summary.variables);
  offers.addAll(
    usedNearby.filter((name) => /^\p{Lu}/u.test(name)),
    matches,
    5,
    (label) => ({ label, kind: Kind.Class }),
  );
}

function offerClasses(matches: Matcher, known: Knowledge, offers: Offers): void {
  const make = (label: string): CompletionItem => {
    const entry = known.classNamed(label);
    const labelDetails = { description: entry?.package };
    return { label, labelDetails, kind: entry ? Kind.Class : Kind.Variable, data: { global: label } };
  };
  known.bases.forEach((base, index) => {
    offers.addAll(
      Array.from(base.classes(), ({ name }) => name),
      matches,
      3 + index,
      make,
    );
    offers.addAll(base.globals, matches, 3 + index, make);
  });
}

/** `typed` is the keywords that the message already has. Only the rest is inserted. */
function offerSelectors(
  source: Source,
  typed: string,
  prefix: string,
  receiverClass: string | undefined,
  known: Knowledge,
  offers: Offers,
): void {
  const start = startingWith(typed + prefix);
  const matches: Matcher = (selector) =>
    start(selector) &&
    selector.length > typed.length &&
    selector.startsWith(typed) &&
    /^[\p{L}_]/u.test(selector);
  const making =
    (found?: MethodEntry) =>
    (selector: string): CompletionItem => {
      const method =
        found ??
        (EVERYDAY_PATTERNS.has(selector) ? undefined : known.first((base) => base.implementors(selector)[0]));
      const pattern = method?.source.slice(0, 400) ?? EVERYDAY_PATTERNS.get(selector) ?? '';
      return {
        label: selector.slice(typed.length),
        labelDetails: { description: typed ? selector : found?.className },
        kind: Kind.Method,
        insertText: snippet(selector, typed, pattern),
        // VS Code takes any snippet for a change, and would spend Enter on accepting a word that is whole.
        insertTextFormat: selector.endsWith(':') ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
        data: { selector, receiverClass } satisfies ItemData,
      };
    };

  // The next keyword of a message outranks any new message.
  const top = typed ? -100 : 0;
  const chain = receiverClass ? known.chain(receiverClass) : [];
  chain.forEach((className, depth) => {
    for (const base of known.bases) {
      for (const name of [className, ...base.traitsOf(className).map((trait) => trait.name)]) {
        for (const method of base.methodsOf(name)) {
          if (matches(method.selector))
            offers.add(method.selector, top + Math.min(depth, 40), making(method));
        }
      }
    }
  });
  offers.addAll(EVERYDAY_PATTERNS.keys(), matches, top + 50, making());
  known.bases.forEach((base, index) =>
    offers.addAll(base.selectors(), matches, top + 51 + index * 2, making()),
  );
  const sentNearby = (source.file?.methods ?? []).flatMap(({ summary }) => summary.sends);
  offers.addAll(
    sentNearby,
    (selector) => matches(selector) && selector.length > (typed + prefix).length,
    top + 52,
    making(),
  );
}

function snippet(selector: string, typed: string, pattern: string): string {
  const keywords = selector.match(/[^:]+:/g);
  if (!keywords) return selector;
  const names = Array.from(pattern.matchAll(/:\s*([\p{L}\p{N}_]+)/gu), ([, name]) => name);
  const done = typed.split(':').length - 1;
  return keywords
    .slice(done)
    .map((keyword, index) => `${keyword} \${${index + 1}:${names[done + index] ?? 'argument'}}`)
    .join(' ');
}

/** The keyword message whose argument ends with this unary one, outside any parentheses. */
function openKeywordMessage(source: Source, nodes: Node[], unary: MessageNode): MessageNode | undefined {
  return nodes
    .filter((node) => node.kind === 'message')
    .findLast((node) => {
      const isLast = node.selector.endsWith(':') && node.arguments.some(({ end }) => end === unary.end);
      return isLast && !(node.end > unary.end && /^\s*\)/.test(source.text.slice(unary.end, node.end)));
    });
}

function othersThan(source: Source, offset: number) {
  return (source.file?.methods ?? []).filter(({ span }) => !touches(span, offset));
}

const keywordsOf = ({ selector }: MessageNode) => selector.match(/[^:]+:/g) ?? [];

type Matcher = (name: string) => boolean;

/** The prefix has only letters, digits, underscores and colons. */
function startingWith(prefix: string): Matcher {
  const pattern = new RegExp(`^${prefix}`, 'i');
  if (!/^[a-z]/i.test(prefix)) return (name) => pattern.test(name);
  // Most names fail at their first letter, which is far quicker to look at.
  const lowerCase = (text: string) => text.charCodeAt(0) | 0x20;
  const first = lowerCase(prefix);
  return (name) => lowerCase(name) === first && pattern.test(name);
}
