import { classSideOf, type CodeBase, describeClass as definitionOf, instanceSideOf } from '../../code';
import { byText } from '../../common/text';
import type { MethodSource, MethodSummary, Outcome } from '../../image/protocol';
import type { Supervisor } from '../../image/supervisor';
import type { Backend } from '../backend';
import { type CallContext, valueOf } from '../call';
import { bareName, nameMatcher } from '../names';
import { askCode, checkClass, checkPackage, noSuch, type Sourced } from './queries';

export interface ClassDescription {
  name: string;
  /** Absent for a class that the files only extend. */
  definition?: string;
  comment: string;
  superclasses: string[];
  subclasses: string[];
  /** For a trait. */
  users: string[];
  sides: { className: string; protocols: { name: string; selectors: string[] }[] }[];
}

export function listClasses(
  backend: Backend,
  name: string,
  context: CallContext,
): Promise<Sourced<string[]>> {
  return askDirectly(
    backend,
    context,
    (image) => image.request('listClasses', { package: bareName(name) }, context),
    (base) => {
      const wanted = checkPackage(base, name);
      return [...base.classes()].flatMap((each) => (each.package === wanted ? each.name : [])).sort();
    },
  );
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

export function describeClass(backend: Backend, className: string): Promise<Sourced<ClassDescription>> {
  return askCode(backend, (base) => {
    const asked = checkClass(base, className);
    const name = instanceSideOf(asked);
    const entry = base.classNamed(name);
    const usesIt = (user: string) => base.traitsOf(user).some((trait) => trait.name === name);
    return {
      name,
      definition: entry && definitionOf(entry),
      comment: base.commentOf(name),
      superclasses: base.superclassesOf(name),
      subclasses: base.subclassesOf(name),
      users: entry?.isTrait
        ? [...base.classes()].flatMap((each) => (usesIt(each.name) ? each.name : [])).sort()
        : [],
      sides: [...new Set([classSideOf(name), asked])].map((side) => ({
        className: side,
        protocols: protocolsOf(base, side),
      })),
    };
  });
}

/** Extensions come last. */
export function protocolsOf(base: CodeBase, className: string): { name: string; selectors: string[] }[] {
  const methods = base.methodsOf(className);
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
  return { value: valueOf(await request(backend.image)), origin: 'image', gaps: [] };
}
