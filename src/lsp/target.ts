import { classSideOf, instanceSideOf, isClassSide, resolveNames } from '../code';
import {
  PSEUDO_VARIABLES,
  type Expression,
  type LiteralNode,
  type MessageNode,
  type Span,
  type VariableNode,
} from '../language';
import { parseImageUri } from './image-uri';
import type { Knowledge } from './knowledge';
import { nodesOf, touches, type Source, type Unit } from './source';

/** What a name or selector in the text stands for. */
export type Target = { span: Span } & (
  | { kind: 'local'; unit: Unit; declaration: VariableNode }
  /** `side` is the owner, or its class side if that is where the variable is defined. */
  | { kind: 'member'; name: string; owner: string; side: string; sort: 'instance' | 'class' | 'pool' }
  | { kind: 'global'; name: string }
  | { kind: 'selector'; selector: string; receiverClass?: string }
);

export function targetAt(source: Source, offset: number, known: Knowledge): Target | undefined {
  const span = source.wordAt(offset);
  const name = source.text.slice(span.start, span.end);
  const declarer = declaringClass(source, span);
  const unit = source.unitAt(offset);
  const found =
    (declarer ? member(declarer, name, span, known) : undefined) ??
    (unit && targetInUnit(unit, offset, known));
  // A class is also named in definitions, method headers, strings and comments.
  return found ?? (known.classNamed(name) && { kind: 'global', name, span });
}

/** The class or class side whose list of variables has this word, in a file's definition or the image's. */
function declaringClass({ uri, file, text }: Source, word: Span): string | undefined {
  const address = parseImageUri(uri);
  const definition = address
    ? address.selector === undefined && { name: address.className, span: { start: 0 } }
    : file?.classes.find((each) => touches(each.span, word.start));
  if (!definition) return undefined;
  const before = text.slice(definition.span.start, word.start);
  const key = [...before.matchAll(/(\w+)"?\s*:/g)].at(-1)?.[1] ?? '';
  if (!/var|slots/i.test(key)) return undefined;
  const isOfClass = /^classInst/i.test(key) || /\w (class|classTrait)\b/.test(before.replace(/"[^"]*"/g, ''));
  return isOfClass ? classSideOf(definition.name) : definition.name;
}

function targetInUnit(unit: Unit, offset: number, known: Knowledge): Target | undefined {
  const found: Target[] = [];
  for (const node of nodesOf(unit.root())) {
    if ('selectorParts' in node) {
      const span = node.selectorParts.find((part) => touches(part, offset));
      if (!span) continue;
      const isSend = node.kind === 'message';
      const receiverClass = isSend
        ? receiverClassOf(node, unit, known)
        : node.kind === 'method'
          ? unit.className
          : undefined;
      found.push({ kind: 'selector', selector: node.selector, receiverClass, span });
    } else if (node.kind === 'variable' && touches(node, offset)) {
      const target = variableTarget(node, unit, known);
      if (target) found.push(target);
    } else if (node.kind === 'literal' && node.type === 'symbol' && touches(node, offset)) {
      const { value } = node;
      found.push(
        known.classNamed(value)
          ? { kind: 'global', name: value, span: node }
          : { kind: 'selector', selector: value, span: node },
      );
    }
  }
  // Between `a` and `+` in `a+b`, the cursor is on what follows.
  return found.find(({ span }) => offset < span.end) ?? found[0];
}

function variableTarget(node: VariableNode, unit: Unit, known: Knowledge): Target | undefined {
  const { name } = node;
  const { declarations, uses } = resolveNames(unit.root());
  const declaration = declarations.includes(node) ? node : uses.get(node);
  if (declaration) return { kind: 'local', unit, declaration, span: node };
  if (PSEUDO_VARIABLES.has(name)) {
    const className = classOf(node, unit, known);
    return className ? { kind: 'global', name: instanceSideOf(className), span: node } : undefined;
  }
  if (unit.className)
    return member(unit.className, name, node, known) ?? { kind: 'global', name, span: node };
  // A script's variable is declared by its first assignment.
  const [first] = assignmentsTo(name, unit);
  return first
    ? { kind: 'local', unit, declaration: first.variable, span: node }
    : { kind: 'global', name, span: node };
}

function member(className: string, name: string, span: Span, known: Knowledge): Target | undefined {
  const variable = known.variablesOf(className).get(name);
  if (!variable) return undefined;
  const { owner, kind: sort } = variable;
  const side = sort === 'instance' && isClassSide(className) ? classSideOf(owner) : owner;
  return { kind: 'member', name, owner, side, sort, span };
}

/** The class of a message's receiver, where the text makes it plain. */
export function receiverClassOf(message: MessageNode, unit: Unit, known: Knowledge): string | undefined {
  const receiver =
    message.receiver ??
    nodesOf(unit.root())
      .filter((node) => node.kind === 'cascade')
      .find(({ messages }) => messages.includes(message))?.receiver;
  return receiver && classOf(receiver, unit, known);
}

const LITERAL_CLASSES: Record<LiteralNode['type'], string | undefined> = {
  string: 'ByteString',
  symbol: 'ByteSymbol',
  character: 'Character',
  array: 'Array',
  bytes: 'ByteArray',
  number: undefined,
  constant: undefined,
};

function classOf(node: Expression, unit: Unit, known: Knowledge, depth = 0): string | undefined {
  if (depth > 4) return undefined;
  switch (node.kind) {
    case 'literal':
      return node.type === 'number' && /^-?\d{1,17}$/.test(node.value)
        ? 'SmallInteger'
        : LITERAL_CLASSES[node.type];
    case 'block':
      return 'BlockClosure';
    case 'array':
      return 'Array';
    case 'variable': {
      if (node.name === 'self') return unit.className;
      if (node.name === 'super') return unit.className && known.chain(unit.className)[1];
      if (known.classNamed(node.name)) return classSideOf(node.name);
      const [only, another] = assignmentsTo(node.name, unit);
      return only && !another ? classOf(only.value, unit, known, depth + 1) : undefined;
    }
    case 'message': {
      const receiver = node.receiver && classOf(node.receiver, unit, known, depth + 1);
      if (!receiver) return undefined;
      if (!isClassSide(receiver)) return node.selector === 'class' ? classSideOf(receiver) : undefined;
      return /^(new|basicNew):?$/.test(node.selector) ? instanceSideOf(receiver) : undefined;
    }
    default:
      return undefined;
  }
}

function assignmentsTo(name: string, unit: Unit) {
  return nodesOf(unit.root())
    .filter((node) => node.kind === 'assignment')
    .filter(({ variable }) => variable.name === name);
}
