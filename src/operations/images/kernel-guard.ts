import { messageOf, someOf } from '../../common/wording';
import type { CodeTarget, Requests } from '../../image/protocol';
import { parseMethod } from '../../language';
import type { Backend } from '../backend';
import type { Checkpoints } from './checkpoints';

type Finders = { [Name in keyof Requests]?: (params: Requests[Name]['params']) => CodeTarget[] };

const CLASS = String.raw`\b(\p{Lu}[\p{L}\p{N}_]*(?: class)?)\)?\s+`;
/** `Point compile: 'x ^ 0'` */
const COMPILES = new RegExp(String.raw`${CLASS}compile\w*:\s*'((?:[^']|'')*)`, 'gu');
/** `Point removeSelector: #x` */
const REMOVES = new RegExp(String.raw`${CLASS}removeSelector:\s*#([^\s.;)\]]+)`, 'gu');
/** `Point addSlot: #z`, and `Object << #Point` */
const RESHAPES = new RegExp(
  String.raw`${CLASS}(?:(?:add|remove)(?:Slot|InstVarNamed|ClassVarNamed):|removeFromSystem|superclass:|rename:)|<<\s*#(\w+)`,
  'gu',
);

const methodIn = (className: string, source: string): CodeTarget => ({
  className,
  selector: parseMethod(source).method.selector,
});

const named = ({ className, selector }: Partial<CodeTarget>) => (className ? [{ className, selector }] : []);

const FINDERS: Finders = {
  compileMethods: ({ methods }) => methods.map(({ className, source }) => methodIn(className, source)),
  defineClass: ({ name }) => [{ className: name }],
  removeCode: (target) => ('className' in target ? named(target) : []),
  refactor: (refactoring) => (refactoring.apply ? named(refactoring) : []),
  importPackages: ({ packages }) =>
    packages.flatMap(({ keys }) =>
      keys
        .map((key) => key.split(/>>(.+)/))
        .flatMap(([className, selector]) => named({ className, selector })),
    ),
  evaluate: ({ source }) => [
    ...Array.from(source.matchAll(COMPILES), ([, className = '', text = '']) => methodIn(className, text)),
    ...Array.from(source.matchAll(REMOVES), ([, className = '', selector]) => ({ className, selector })),
    ...Array.from(source.matchAll(RESHAPES), ([, receiver, defined]) => ({
      className: receiver ?? defined ?? '',
    })),
  ],
};

/** The classes and methods that a request is about to change, as far as its arguments show. */
export function targetsOf<Name extends keyof Requests>(
  name: Name,
  params: Requests[Name]['params'],
): CodeTarget[] {
  return FINDERS[name]?.(params) ?? [];
}

/** Takes a checkpoint before a request changes the kernel, or what the bridge needs. The change is made either way. */
export function guardKernel({ image }: Backend, checkpoints: Checkpoints): void {
  image.wrapRequests(async (name, { who, signal }, send, params) => {
    const targets = targetsOf(name, params);
    if (targets.length === 0) return send();
    const found = await image.request('findKernelCode', { targets }, { who, signal }).catch(() => undefined);
    if (!found?.value?.length) return send();

    const names = found.value.map(({ className, selector }) =>
      selector ? `${className}>>${selector}` : className,
    );
    const what = `Pharo depends on ${someOf(names, 3)}`;
    const isLoading = name === 'importPackages';
    const notice = await checkpoints
      .takeAutomatic('before-kernel-change', { who, signal }, { isLoading })
      .then(
        ({ name }) => `${what}, so the checkpoint ${name} was taken first.`,
        (error: unknown) => `${what}, but no checkpoint could be taken first. ${messageOf(error)}`,
      );
    const outcome = await send();
    return { ...outcome, notices: [...(outcome.notices ?? []), notice] };
  });
}
