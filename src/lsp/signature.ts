import type { SignatureHelp, SignatureInformation } from 'vscode-languageserver';
import type { MethodEntry } from '../code';
import { nameOf } from '../common/notation';
import { byText, oneLine } from '../common/text';
import { nodeAt, parseMethod, type MessageNode } from '../language';
import type { Knowledge } from './knowledge';
import { Source } from './source';
import { receiverClassOf } from './target';

const MAX_SIGNATURES = 20;

/** For the keyword message that is being typed: its method, and then those whose selectors go on from it. */
export function signatureHelp(written: Source, cursor: number, known: Knowledge): SignatureHelp | undefined {
  const before = written.text.slice(0, cursor).trimEnd();
  // With no argument yet, a letter in the gap stands for it.
  const isGap = before.endsWith(':');
  const source = isGap ? new Source(written.uri, `${before} x ${written.text.slice(cursor)}`) : written;
  const offset = before.length + (isGap ? 1 : -1);
  const unit = source.unitAt(offset);
  const message = unit && keywordMessageIn(nodeAt(unit.root(), offset), offset);
  if (!unit || !message) return undefined;

  const receiverClass = receiverClassOf(message, unit, known);
  const selectors = new Set<string>();
  for (const base of known.bases)
    for (const selector of base.selectors())
      if (selector.startsWith(message.selector)) selectors.add(selector);
  const signatures: SignatureInformation[] = [];
  for (const selector of [...selectors].sort((a, b) => a.length - b.length || byText(a, b))) {
    const method = receiverClass
      ? known.lookup(receiverClass, selector)
      : known.mostGeneral(known.methods((base) => base.implementors(selector)));
    if (method && signatures.push(signatureOf(method)) === MAX_SIGNATURES) break;
  }
  const activeParameter = message.selectorParts.findLastIndex(({ end }) => end <= offset + 1);
  return signatures.length > 0 ? { signatures, activeSignature: 0, activeParameter } : undefined;
}

/** The innermost one, unless a block is nearer: the statements in that are no argument. */
function keywordMessageIn(path: ReturnType<typeof nodeAt>, offset: number): MessageNode | undefined {
  for (const node of path.toReversed()) {
    if (offset >= node.end) continue;
    if (node.kind === 'block' && offset < node.end - 1) return undefined;
    if (node.kind === 'message' && node.selector.endsWith(':') && node.selectorParts[0]!.end <= offset)
      return node;
  }
  return undefined;
}

function signatureOf(entry: MethodEntry): SignatureInformation {
  const { parameters } = parseMethod(entry.source).method;
  const parts = (entry.selector.match(/[^:]+:/g) ?? []).map(
    (keyword, index) => `${keyword} ${parameters[index]?.name ?? 'argument'}`,
  );
  const rest = entry.source.slice(parameters.at(-1)?.end);
  const comment = /^\s*"((?:[^"]|"")*)"/.exec(rest)?.[1]?.replaceAll('""', '"');
  let start = 0;
  return {
    label: parts.join(' '),
    parameters: parts.map((part) => ({ label: [start, (start += part.length + 1) - 1] })),
    documentation: [nameOf(entry), comment && oneLine(comment, 400)].filter(Boolean).join('\n'),
  };
}
