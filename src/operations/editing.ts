import type { ClassDefinition } from '../code';
import type {
  ClassParts,
  Failure,
  MethodEdit,
  MethodSummary,
  RemovalTarget,
  Requests,
  Review,
} from '../image/protocol';
import type { Backend } from './backend';
import { type CallContext, type Edited, edited, valueOf } from './call';
import { type Range, toRange } from './evaluation';
import { bareName } from './names';
import { usersPackages } from './refactoring/reach';

export interface MethodProblem extends Failure {
  /** Which of the methods. */
  index: number;
  range?: Range;
}

export async function defineClass(
  { image }: Backend,
  name: string,
  parts: ClassParts,
  context: CallContext,
): Promise<Edited<Requests['defineClass']['value']>> {
  const clean: ClassParts = {
    ...parts,
    superclass: parts.superclass === undefined ? undefined : bareName(parts.superclass),
    package: parts.package === undefined ? undefined : bareName(parts.package),
    slots: parts.slots?.map(bareName),
    classSlots: parts.classSlots?.map(bareName),
    classVariables: parts.classVariables?.map(bareName),
    traits: parts.traits?.map(bareName),
  };
  return edited(await image.request('defineClass', { name: bareName(name), parts: clean }, context));
}

/** All or nothing: if there are `problems`, nothing was compiled. */
export async function compileMethods(
  { image }: Backend,
  edits: MethodEdit[],
  context: CallContext,
): Promise<Edited<{ problems: MethodProblem[]; compiled: (MethodSummary & { isNew: boolean })[] }>> {
  // Pharo drops what comes before the pattern when it reads a source back.
  const leads = edits.map(({ source }) => source.length - source.trimStart().length);
  const methods = edits.map((edit) => ({
    replaces: edit.replaces,
    className: bareName(edit.className),
    source: edit.source.trimStart(),
    protocol: edit.protocol?.trim() || undefined,
  }));
  const { failures, ...rest } = edited(await image.request('compileMethods', { methods }, context));
  const problems = failures.flatMap((list, index) =>
    list.map((failure): MethodProblem => {
      const lead = leads[index] ?? 0;
      const range = failure.position && toRange(methods[index]?.source ?? '', failure.position);
      return { ...failure, index, range: range && { start: range.start + lead, end: range.end + lead } };
    }),
  );
  return { ...rest, problems };
}

export async function reviewMethods(
  { image }: Backend,
  methods: MethodSummary[],
  findTests: boolean,
  context: CallContext,
): Promise<Review> {
  return valueOf(await image.request('reviewMethods', { methods, findTests }, context));
}

/** Removes nothing if other code depends on it, unless forced. A class goes with its subclasses. */
export async function removeCode(
  backend: Backend,
  target: RemovalTarget,
  force: boolean,
  context: CallContext,
): Promise<Edited<Requests['removeCode']['value']>> {
  const names =
    'package' in target
      ? { package: bareName(target.package) }
      : {
          className: bareName(target.className),
          selector: target.selector === undefined ? undefined : bareName(target.selector),
        };
  const isMethod = 'selector' in target && target.selector !== undefined;
  const ownPackages = isMethod ? [] : await usersPackages(backend, context);
  return edited(await backend.image.request('removeCode', { ...names, force, ownPackages }, context));
}

/** What a class of the image has now, or `undefined` if there is no such class. */
export async function currentClass(
  { code }: Backend,
  name: string,
): Promise<(ClassDefinition & { comment: string }) | undefined> {
  const base = await code.image();
  const entry = base?.classNamed(bareName(name));
  return base && entry && { ...entry, comment: base.commentOf(entry.name) };
}
