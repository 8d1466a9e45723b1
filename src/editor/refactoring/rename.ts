import { declaredBy, type MethodEntry } from '../../code';
import { PSEUDO_VARIABLES, type Span } from '../../language';
import type { Knowledge } from '../../lsp/knowledge';
import { usesIn } from '../../lsp/navigation';
import { nodesOf, type Source, touches } from '../../lsp/source';
import { type Target, targetAt } from '../../lsp/target';
import type { Refactoring } from '../../operations';

type Local = Extract<Target, { kind: 'local' }>;
export type Shared = Exclude<Target, Local>;

const IDENTIFIER = /^[\p{L}_][\p{L}\p{N}_]*$/u;
const RESERVED = new Set([...PSEUDO_VARIABLES, 'nil', 'true', 'false']);

/** What Rename Symbol means at this place, or else why it means nothing. */
export function renameableAt(source: Source, offset: number, known: Knowledge): Target {
  const [target, unit] = [targetAt(source, offset, known), source.unitAt(offset)];
  if (!target || RESERVED.has(source.text.slice(target.span.start, target.span.end)))
    throw new Error('Only a class, a selector or a variable can be renamed.');
  if (unit && source.problems.some(({ span }) => touches(unit.span, span.start)))
    throw new Error('Fix the syntax error here first.');
  if (target.kind !== 'local' && !source.isInImage && source.file?.format !== 'tonel')
    throw new Error(`Rename ${nameOfTarget(target)} in a Tonel file, or in a method of the image.`);
  return target;
}

export function nameOfTarget(target: Target): string {
  if (target.kind === 'local') return target.declaration.name;
  return target.kind === 'selector' ? target.selector : target.name;
}

/** As a person may type it: `#at:put:`, or `at: put:`. */
export function tidyName(typed: string): string {
  return typed.trim().replace(/^#/, '').replace(/:\s+/g, ':');
}

/** The places to write the new name of an argument or a temporary. It needs no image. */
export function placesOfLocal(target: Local, newName: string, known: Knowledge): Span[] {
  const { unit, declaration } = target;
  if (!IDENTIFIER.test(newName) || RESERVED.has(newName))
    throw new Error(`${newName} cannot be the name of a variable.`);
  const nodes = nodesOf(unit.root());
  const scope = nodes.find((node) => declaredBy(node).some(({ start }) => start === declaration.start));
  const { start, end } = scope ?? unit.span;
  const isTaken = nodes.some((node) =>
    node.kind === 'variable'
      ? node.name === newName && start <= node.start && node.end <= end
      : touches(node, start) && declaredBy(node).some(({ name }) => name === newName),
  );
  if (isTaken || (unit.className && known.variablesOf(unit.className).has(newName)))
    throw new Error(`${newName} has another meaning here already.`);
  // A primitive's error code may be declared as a symbol.
  const declared = { start: declaration.end - declaration.name.length, end: declaration.end };
  return [declared, ...usesIn(unit, target)];
}

/**
 * The ways to rename it. A selector that unrelated classes implement has several: the first renames them all, and
 * each of the others one class's hierarchy.
 */
export function waysToRename(target: Shared, source: Source, known: Knowledge): Refactoring[] {
  const name = nameOfTarget(target);
  const isOwn = (entry: { package: string; place?: unknown }) =>
    entry.place !== undefined || known.image?.isUsersPackage(entry.package);
  // From a file, F2 on a name of Pharo's is a slip. In the image's own documents it may be meant.
  const allow = <Entry extends { package: string }>(entry: Entry | undefined): Entry => {
    if (!entry) throw new Error(`No ${target.kind === 'selector' ? 'method' : 'class'} is named ${name}.`);
    if (source.isInImage || isOwn(entry)) return entry;
    throw new Error(`${name} belongs to Pharo's package ${entry.package}, not to this project.`);
  };

  if (target.kind === 'global')
    return [{ kind: 'rename-class', className: allow(known.classNamed(name)).name }];
  if (target.kind === 'member') {
    allow(known.classNamed(target.owner));
    return [{ kind: 'rename-variable', className: target.side, variable: name }];
  }

  const meant = known.meanings(name, target.receiverClass);
  const first = allow(meant.find(isOwn) ?? meant[0]);
  const rootsOf = (methods: MethodEntry[]) =>
    new Set(methods.filter(isOwn).map((each) => rootOf(each, known)));
  const rename = (className: string): Refactoring => ({ kind: 'rename-method', className, selector: name });
  const narrow = rootsOf(known.meanings(name, undefined)).size > 1 ? [...rootsOf(meant)].sort() : [];
  return [
    rename(first.className),
    ...narrow.map((each) => ({ ...rename(each), scope: 'hierarchy' as const })),
  ];
}

/** The highest of the user's classes whose method this one overrides, or its own. */
function rootOf({ className, selector }: MethodEntry, known: Knowledge): string {
  const has = (name: string) => known.first((base) => base.ownMethod(name, selector))?.isOwn;
  return known.chain(className).findLast(has) ?? className;
}
