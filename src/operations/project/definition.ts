import { createHash } from 'node:crypto';
import { instanceSideOf } from '../../code';
import type { Change, ClassState, MethodState } from '../../image/protocol';

export type Difference = Pick<Change, 'kind' | 'before' | 'after'>;

/**
 * A class with its comment, a method, or the bare fact of a package. Its key is `Point`, `Point>>x`,
 * `Point class>>x:y:` or `package Kernel`. Its digest is a hash of what it says, a space, and its package.
 */
export type Definition = { key: string; package: string; digest: string } & (
  | { kind: 'class'; state: ClassState; comment: string }
  | { kind: 'method'; state: MethodState }
  | { kind: 'package'; state: { name: string } }
);

const HASH_LENGTH = 12;

export const classOfKey = (key: string): string => instanceSideOf(key.split('>>')[0] ?? '');
export const methodKey = (method: { className: string; selector: string }): string =>
  `${method.className}>>${method.selector}`;
export const packageKey = (name: string): string => `package ${name}`;
export const hashIn = (digest: string): string => digest.slice(0, HASH_LENGTH);
export const packageIn = (digest: string): string => digest.slice(HASH_LENGTH + 1);
export const isExtension = (each: Definition): boolean =>
  each.kind === 'method' && each.state.protocol.startsWith('*');
/** Whether it is a method whose package is that of its class, wherever that goes. */
export const followsItsClass = (each: Definition): boolean => each.kind === 'method' && !isExtension(each);

export function classDefinition(declared: ClassState, comment: string): Definition {
  // Stored hashes depend on the order of these fields.
  const { name, superclass, isTrait, layout, slots, classSlots, pools, traits, classTraits, tag } = declared;
  const classVariables = declared.classVariables.toSorted();
  const head = { name, superclass, isTrait, layout, slots, classSlots, classVariables, pools };
  const state = { ...head, traits, classTraits, package: declared.package, tag };
  // Pharo derives the class side's traits where a file leaves them out.
  const derived = traits?.replace(/[\p{L}\p{N}_]+/gu, '$& classTrait') ?? null;
  const digest = digestOf([{ ...state, classTraits: classTraits ?? derived }, comment], state.package);
  return { kind: 'class', key: name, package: state.package, digest, state, comment };
}

export function methodDefinition(method: MethodState, packageName: string): Definition {
  const { className, selector, protocol, source } = method;
  const digest = digestOf([protocol.startsWith('*') ? '*' : protocol, source], packageName);
  const state = { className, selector, protocol, source };
  return { kind: 'method', key: methodKey(state), package: packageName, digest, state };
}

export function packageDefinition(name: string): Definition {
  return {
    kind: 'package',
    key: packageKey(name),
    package: name,
    digest: digestOf('', name),
    state: { name },
  };
}

export function differencesBetween(before?: Definition, after?: Definition): Difference[] {
  const either = before ?? after;
  if (!either) return [];
  const change = { kind: either.kind, before: before?.state ?? null, after: after?.state ?? null };
  const [was, is] = [before, after].map((each) => (each?.kind === 'class' ? each.comment : ''));
  const comment = (text = '') => ({ className: either.key, text });
  return [
    ...(JSON.stringify(change.before) === JSON.stringify(change.after) ? [] : [change]),
    ...(was === is ? [] : [{ kind: 'comment' as const, before: comment(was), after: comment(is) }]),
  ];
}

function digestOf(value: unknown, packageName: string): string {
  const hash = createHash('sha256').update(JSON.stringify(value)).digest('base64url');
  return `${hashIn(hash)} ${packageName}`;
}
