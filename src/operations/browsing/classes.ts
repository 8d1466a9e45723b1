import {
  type ClassDefinition,
  classSideOf,
  type CodeBase,
  describeClass as definitionOf,
  instanceSideOf,
} from '../../code';
import { byText, withLf } from '../../common/text';
import type { ClassOutline, MethodSource, MethodSummary, Outcome } from '../../image/protocol';
import { OlderBridgeError } from '../../image/session';
import type { Supervisor } from '../../image/supervisor';
import type { Backend } from '../backend';
import { type CallContext, valueOf } from '../call';
import { bareName, nameMatcher } from '../names';
import { askCode, checkClass, noSuch, packagesNamed, type Sourced } from './queries';

export interface ClassDescription {
  name: string;
  /** Absent for a class that the files only extend. */
  definition?: string;
  comment: string;
  superclasses: string[];
  subclasses: string[];
  /** For a trait. */
  users: string[];
  sides: { className: string; protocols: Protocol[] }[];
}

interface Protocol {
  name: string;
  selectors: string[];
}

export function listClasses(
  backend: Backend,
  name: string,
  context: CallContext,
): Promise<Sourced<string[]>> {
  const query = (base: CodeBase) => {
    const wanted = new Set(packagesNamed(base, name));
    return [...base.classes()].flatMap((each) => (wanted.has(each.package) ? each.name : [])).sort();
  };
  if (name.includes('*')) return askCode(backend, query);
  const params = { package: bareName(name) };
  return askDirectly(backend, context, (image) => image.request('listClasses', params, context), query);
}

export async function searchMethods(
  backend: Backend,
  {
    className,
    pattern,
    includeSuper = false,
  }: { className: string; pattern: string; includeSuper?: boolean },
  context: CallContext,
): Promise<Sourced<MethodSummary[]>> {
  const params = { className: bareName(className), pattern: '', includeSuper } as const;
  const all = await askDirectly(
    backend,
    context,
    (image) => image.request('searchMethods', params, context),
    (base): MethodSummary[] => {
      const name = checkClass(base, className);
      const owners = includeSuper
        ? [...base.behaviorsOf(name)]
        : [name, ...base.traitsOf(name).map((each) => each.name)];
      return owners.flatMap((owner) =>
        base.methodsOf(owner).toSorted((a, b) => byText(a.selector, b.selector)),
      );
    },
  );
  const matches = nameMatcher(pattern);
  return { ...all, value: all.value.filter(({ selector }) => matches(selector)) };
}

/** Finds an inherited method too. */
export function methodSource(
  backend: Backend,
  query: MethodSummary,
  context: CallContext,
): Promise<Sourced<MethodSource>> {
  const params = { className: bareName(query.className), selector: bareName(query.selector) };
  return askDirectly(
    backend,
    context,
    (image) => image.request('methodSource', params, context),
    (base) => {
      const name = checkClass(base, query.className);
      const method = base.lookup(name, params.selector);
      if (method) return method;
      const known = [...base.behaviorsOf(name)].flatMap((each) =>
        base.methodsOf(each).map(({ selector }) => selector),
      );
      throw noSuch(base, `method in ${name}`, params.selector, known);
    },
  );
}

export async function describeClass(
  backend: Backend,
  className: string,
  context: CallContext,
): Promise<Sourced<ClassDescription>> {
  const asked = bareName(className);
  const name = instanceSideOf(asked);
  const sides = [...new Set([classSideOf(name), asked])];
  const answer = await askDirectly<Omit<ClassOutline, 'definition'> & { definition?: ClassDefinition }>(
    backend,
    context,
    (image) => image.request('describeClass', { sides }, context),
    (base) => ({
      definition: base.classNamed(checkClass(base, asked)),
      comment: base.commentOf(name),
      superclasses: base.superclassesOf(name),
      subclasses: base.subclassesOf(name),
      users: base.usersOf(name),
      methods: sides.map((side) => base.methodsOf(side)),
    }),
  );
  const { definition, comment, methods, ...relatives } = answer.value;
  const value = {
    ...relatives,
    name,
    definition: definition && definitionOf(definition),
    comment: withLf(comment),
    sides: sides.map((side, index) => ({ className: side, protocols: byProtocol(methods[index] ?? []) })),
  };
  return { ...answer, value };
}

export function protocolsOf(base: CodeBase, className: string): Protocol[] {
  return byProtocol(base.methodsOf(className));
}

/** Extensions come last. */
function byProtocol(methods: { selector: string; protocol: string }[]): Protocol[] {
  return [...new Set(methods.map((each) => each.protocol))]
    .sort((a, b) => Number(a.startsWith('*')) - Number(b.startsWith('*')) || byText(a, b))
    .map((name) => ({
      name,
      selectors: methods.flatMap((each) => (each.protocol === name ? each.selector : [])).sort(),
    }));
}

/** For what an image answers at once, so that the first look at a class does not wait for the index. */
async function askDirectly<Value>(
  backend: Backend,
  context: CallContext,
  request: (image: Supervisor) => Promise<Outcome<Value>>,
  query: (base: CodeBase) => Value,
): Promise<Sourced<Value>> {
  if (!(await backend.image.isAvailable(context))) return askCode(backend, query);
  try {
    return { value: valueOf(await request(backend.image)), origin: 'image', gaps: [] };
  } catch (error) {
    if (error instanceof OlderBridgeError) return askCode(backend, query);
    throw error;
  }
}
