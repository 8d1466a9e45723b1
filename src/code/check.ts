import {
  PSEUDO_VARIABLES,
  slotName,
  walk,
  type MethodNode,
  type Node,
  type PragmaNode,
  type SequenceNode,
  type Span,
  type VariableNode,
} from '../language';
import type { CodeBase } from './code-base';
import { instanceSideOf } from './entries';
import { nearestNames } from './spelling';
import { readComposition } from './traits';

export interface Finding {
  kind: 'variable' | 'global' | 'selector';
  message: string;
  span: Span;
  /** Worked out when it is first read, as that means comparing with every known name. */
  readonly suggestions: string[];
}

export interface CheckScope {
  /** `Point` or `Point class`. */
  className?: string;
  /** Where two define a class, the first is believed. */
  bases: CodeBase[];
  /** Whether an image is among the bases. Without one, any global or selector may be the system's. */
  knowsSystem: boolean;
}

/** The variables that a class gives its methods, across several bodies of code. */
export interface ClassVariables {
  byName: Map<string, { kind: 'instance' | 'class' | 'pool'; owner: string }>;
  /** False if a superclass or trait is unknown. */
  hasAllSlots: boolean;
  /** False if a superclass or pool is unknown. */
  hasAllShared: boolean;
}

/** The system's roots have no instance variables, which can be relied on without an image. */
const ROOTS = ['Object', 'ProtoObject'];

/** Finds the names and selectors that certainly exist nowhere. In a script, variables need no declaration. */
export function checkTree(root: MethodNode | SequenceNode, scope: CheckScope): Finding[] {
  const { className, bases, knowsSystem } = scope;
  const ofClass = className === undefined ? undefined : classVariables(className, bases);
  const { declarations, uses } = resolveNames(root);
  const findings: Finding[] = [];
  const report = (kind: Finding['kind'], name: string, span: Span, known: () => Iterable<string>) => {
    let suggestions: string[] | undefined;
    findings.push({
      kind,
      message: kind === 'selector' ? `No class implements #${name}.` : `Unknown ${NOUNS[kind]} ${name}.`,
      span: { start: span.start, end: span.end },
      get suggestions() {
        return (suggestions ??= nearestNames(name, new Set(known())));
      },
    });
  };

  const assigned = new Set<string>();
  walk(root, (node: Node) => {
    if (node.kind === 'assignment' && root.kind === 'sequence') assigned.add(node.variable.name);
    if (node.kind !== 'message' || !knowsSystem) return;
    const { selector, selectorParts } = node;
    const [first, last] = [selectorParts[0], selectorParts.at(-1)];
    if (!first || !last || bases.some((base) => base.implementors(selector).length > 0)) return;
    report('selector', selector, { start: first.start, end: last.end }, () =>
      bases.flatMap((base) => [...base.selectors()]),
    );
  });

  const inScope = () => [...declarations.map(({ name }) => name), ...(ofClass?.byName.keys() ?? [])];
  for (const [use, declaration] of uses) {
    const { name } = use;
    if (declaration || PSEUDO_VARIABLES.has(name) || assigned.has(name)) continue;
    if (ofClass?.byName.has(name) || bases.some((base) => base.isGlobal(name))) continue;
    if (!/^\p{Lu}/u.test(name)) {
      if (ofClass?.hasAllSlots) report('variable', name, use, () => [...inScope(), ...PSEUDO_VARIABLES]);
    } else if (knowsSystem && (ofClass?.hasAllShared ?? true)) {
      const classNames = () => bases.flatMap((base) => [...base.classes()].map((entry) => entry.name));
      report('global', name, use, () => [...inScope(), ...classNames()]);
    }
  }
  return findings.sort((a, b) => a.span.start - b.span.start);
}

const NOUNS = { variable: 'variable', global: 'class or global' };

/** The arguments and temporaries, and every use of a name with the one of them that it means, if any. */
export function resolveNames(root: MethodNode | SequenceNode) {
  const scopes = new Map<string, { declaration: VariableNode; span: Span }[]>();
  const declarations = new Set<VariableNode>();
  const variables: VariableNode[] = [];
  walk(root, (node: Node) => {
    if (node.kind === 'variable') variables.push(node);
    for (const declaration of declaredBy(node)) {
      declarations.add(declaration);
      const named = scopes.get(declaration.name) ?? [];
      named.push({ declaration, span: node });
      scopes.set(declaration.name, named);
    }
  });

  const uses = new Map<VariableNode, VariableNode | undefined>();
  for (const use of variables) {
    const isAround = (span: Span) => span.start <= use.start && use.end <= span.end;
    if (declarations.has(use)) continue;
    uses.set(use, scopes.get(use.name)?.findLast(({ span }) => isAround(span))?.declaration);
  }
  return { declarations: [...declarations], uses };
}

export function declaredBy(node: Node): VariableNode[] {
  if (node.kind === 'sequence') return node.temporaries;
  if (node.kind === 'block') return node.parameters;
  return node.kind === 'method' ? [...node.parameters, ...node.pragmas.flatMap(errorCodeOf)] : [];
}

/** `<primitive: 60 error: code>` declares `code`, and so does `error: #code`. */
function errorCodeOf({ selector, arguments: values }: PragmaNode): VariableNode[] {
  const value = selector.startsWith('primitive:') ? values[selector.split(':').indexOf('error')] : undefined;
  if (value?.kind === 'literal')
    return [{ kind: 'variable', name: value.value, start: value.start, end: value.end }];
  return value?.kind === 'variable' ? [value] : [];
}

export function classVariables(className: string, bases: CodeBase[]): ClassVariables {
  const result: ClassVariables = { byName: new Map(), hasAllSlots: true, hasAllShared: true };
  const seen = new Set<string>();

  const collect = (name: string, what: 'slots' | 'classSlots' | 'class' | 'pool'): void => {
    if (seen.has(`${what} ${name}`)) return;
    seen.add(`${what} ${name}`);
    const isShared = what === 'class' || what === 'pool';
    const entry = bases.map((base) => base.classNamed(name)).find(Boolean);
    if (!entry) {
      if (isShared) result.hasAllShared = false;
      else if (!ROOTS.includes(name)) result.hasAllSlots = false;
      return;
    }
    for (const definition of isShared ? entry.classVariables : entry[what]) {
      const variable = slotName(definition);
      if (!result.byName.has(variable)) {
        result.byName.set(variable, { kind: isShared ? what : 'instance', owner: name });
      }
    }
    if (isShared) for (const pool of entry.pools) collect(pool, 'pool');
    else for (const trait of readComposition(entry.traits)) collect(trait.name, what);
    if (entry.superclass && !entry.isTrait) collect(entry.superclass, what);
  };

  const name = instanceSideOf(className);
  collect(name, name === className ? 'slots' : 'classSlots');
  if (name !== className) collect('Class', 'slots');
  collect(name, 'class');
  return result;
}
