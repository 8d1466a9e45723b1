import { quote } from '../support/live';
import {
  type Code,
  isSamePlace,
  type Method,
  type ModelClass,
  namesOf,
  sideName,
  sourceOf,
  variablesIn,
} from './code';
import { type Call, type Draft, type Edits, evaluation } from './edit';

const PROTOCOLS = ['accessing', 'private', 'tests - é'];

export interface Written {
  owner: ModelClass;
  method: Method;
}

/** Adds or replaces a method. */
export function write(draft: Draft, owner = draft.someClass(), place: Partial<Method> = {}): Written {
  const { code, random } = draft;
  const { isClassSide = random.oneIn(3), selector = draft.selector() } = place;
  const variables = variablesIn(code, owner, isClassSide);
  const method = {
    isClassSide,
    selector,
    protocol: someProtocol(draft),
    version: draft.fresh(),
    reads: draft.pick(['Object', draft.pick(namesOf(code.classes)), ...variables]),
  };
  owner.methods = [...owner.methods.filter((each) => !isSamePlace(each, method)), method];
  return { owner, method };
}

export function compileMethods(written: Written[]): Call {
  const methods = written.map(({ owner, method }) => ({
    className: sideName(owner, method.isClassSide),
    source: sourceOf(method),
    protocol: method.protocol,
  }));
  return { tool: 'compile-methods', args: { methods } };
}

export function compilation({ owner, method }: Written): string {
  const source = `${quote(sourceOf(method))} withInternalLineEndings`;
  return `${sideName(owner, method.isClassSide)} compile: ${source} classified: ${quote(method.protocol)}`;
}

export function someMethod(draft: Draft): Written & { side: string } {
  const { owner, method } = draft.pick(
    draft.code.classes.flatMap((owner) => owner.methods.map((method) => ({ owner, method }))),
  );
  return { owner, method, side: sideName(owner, method.isClassSide) };
}

function someProtocol(draft: Draft): string {
  return draft.random.oneIn(5) ? `*${draft.ensuredPackage()}` : draft.pick(PROTOCOLS);
}

const several = (draft: Draft) => Array.from({ length: 2 + draft.random.below(3) }, () => write(draft));

const inProtocol = ({ owner, method }: Written) =>
  owner.methods.filter(
    (each) => each.isClassSide === method.isClassSide && each.protocol === method.protocol,
  );

/** When a trait's protocol is merged into another, Pharo also moves what overrides a method of that other one. */
function dragsOverride({ classes }: Code, { owner, method }: Written, target: string): boolean {
  const namesakes = classes.flatMap((each) => (each.traits.length > 0 ? each.methods : []));
  return (
    owner.kind === 'trait' &&
    inProtocol({ owner, method: { ...method, protocol: target } }).some((merged) =>
      namesakes.some((each) => isSamePlace(each, merged) && each.protocol === method.protocol),
    )
  );
}

export const METHOD_EDITS: Edits = {
  'compile by tool': [20, (draft) => compileMethods([write(draft)])],
  'compile several by tool': [5, (draft) => compileMethods(several(draft))],
  compile: [40, (draft) => evaluation(compilation(write(draft)))],
  'compile silently': [
    4,
    (draft) => evaluation(compilation(write(draft)).replace(' compile: ', ' compileSilently: ')),
  ],
  'compile several': [6, (draft) => evaluation(several(draft).map(compilation).join('. '))],
  'remove method': [
    16,
    (draft) => {
      const { owner, method, side } = someMethod(draft);
      owner.methods = owner.methods.filter((each) => each !== method);
      return draft.random.oneIn(10)
        ? { tool: 'remove-code', args: { className: side, selector: method.selector, force: true } }
        : evaluation(`${side} removeSelector: #${method.selector}`);
    },
  ],
  'classify method': [
    16,
    (draft) => {
      const { method, side } = someMethod(draft);
      method.protocol = someProtocol(draft);
      return evaluation(`${side} classify: #${method.selector} under: ${quote(method.protocol)}`);
    },
  ],
  'rename protocol': [
    6,
    (draft) => {
      const found = someMethod(draft);
      const [before, after] = [found.method.protocol, draft.pick(PROTOCOLS)];
      if (dragsOverride(draft.code, found, after)) return undefined;
      for (const each of inProtocol(found)) each.protocol = after;
      return evaluation(`${found.side} renameProtocol: ${quote(before)} as: ${quote(after)}`);
    },
  ],
  'remove protocol': [
    3,
    (draft) => {
      const found = someMethod(draft);
      const doomed = inProtocol(found);
      found.owner.methods = found.owner.methods.filter((each) => !doomed.includes(each));
      return evaluation(`${found.side} removeProtocol: ${quote(found.method.protocol)}`);
    },
  ],
  'rename method by tool': [
    1,
    (draft) => {
      const { code } = draft;
      const { method, side } = someMethod(draft);
      const [selector, newName] = [method.selector, `renamed${draft.fresh()}${draft.prefix}`];
      // With one implementor, what the rename covers is beyond dispute.
      const namesakes = code.classes.flatMap((each) => each.methods.filter((m) => m.selector === selector));
      if (namesakes.length > 1 || code.classes.some((each) => each.traits.length > 0)) return undefined;
      method.selector = newName;
      const args = { kind: 'rename-method', className: side, selector, newName, packages: code.packages };
      return { tool: 'refactor', args: { ...args, apply: true } };
    },
  ],
};
