import { instanceSideOf } from '../code';
import { withLf } from '../common/text';
import type { Outcome, Refactoring, RefactoringPlan } from '../image/protocol';
import type { Backend } from './backend';
import { type CallContext, valueOf } from './call';
import { bareName } from './names';
import { linksOf } from './project';

const SECONDS = 300;
const MAX_PREVIEWS = 50;

/** `token` applies a plan that was only previewed. */
export type Refactored = Outcome<RefactoringPlan & { token?: string }>;

type Field = Exclude<keyof Refactoring, 'kind' | 'packages' | 'textBefore'>;

const FIELDS: Record<Refactoring['kind'], { needs: Field[]; takes?: Field[] }> = {
  'rename-method': { needs: ['className', 'selector', 'newName'], takes: ['scope'] },
  'rename-class': { needs: ['className', 'newName'] },
  'rename-variable': { needs: ['className', 'variable', 'newName'], takes: ['selector'] },
  'rename-package': { needs: ['package', 'newName'] },
  'rename-protocol': { needs: ['className', 'protocol', 'newName'] },
  'add-parameter': { needs: ['className', 'selector', 'newName'], takes: ['variable', 'source', 'scope'] },
  'remove-parameter': { needs: ['className', 'selector', 'variable'], takes: ['newName', 'scope'] },
  'extract-method': { needs: ['className', 'selector', 'source', 'newName'] },
  'inline-method': { needs: ['className', 'selector'], takes: ['source'] },
  'extract-temporary': { needs: ['className', 'selector', 'source', 'newName'] },
  'inline-temporary': { needs: ['className', 'selector', 'variable'] },
  'move-method': { needs: ['className', 'selector', 'target'], takes: ['variable', 'newName'] },
  'extract-superclass': { needs: ['className', 'newName'], takes: ['siblings'] },
  'push-up': { needs: ['className'], takes: ['selector', 'variable'] },
  'push-down': { needs: ['className'], takes: ['selector', 'variable'] },
  rewrite: { needs: ['source', 'replacement'], takes: ['className', 'selector'] },
  format: { needs: [], takes: ['className', 'selector', 'package'] },
};

const previews = new WeakMap<Backend['image'], Map<string, Refactoring & { digest: string }>>();

/** Previews a refactoring. With `apply` it also applies it, unless Pharo warns of something. */
export async function refactor(
  backend: Backend,
  { apply = false, ...request }: Refactoring & { apply?: boolean },
  context: CallContext,
): Promise<Refactored> {
  const refactoring = tidy(request);
  checkFields(refactoring);
  refactoring.packages ??= await defaultPackages(backend, refactoring, context);
  const { image } = backend;
  const outcome = await image.request(
    'refactor',
    { ...refactoring, apply },
    { ...context, seconds: SECONDS },
  );
  if (outcome.failure || outcome.value.isApplied) return outcome;

  const { digest } = outcome.value;
  const token = digest.slice(0, 8);
  const kept = [...(previews.get(image) ?? [])].filter(([each]) => each !== token).slice(1 - MAX_PREVIEWS);
  previews.set(image, new Map(kept).set(token, { ...refactoring, digest }));
  return { ...outcome, value: { ...outcome.value, token } };
}

/** Applies just what was previewed, or fails. */
export async function applyRefactoring(
  { image }: Backend,
  token: string,
  context: CallContext,
): Promise<Refactored> {
  const preview = previews.get(image)?.get(token);
  if (!preview) {
    throw new Error(
      `No preview has the token ${token}. A token works once, and the last ${MAX_PREVIEWS} are kept. Preview it again.`,
    );
  }
  const outcome = await image.request(
    'refactor',
    { ...preview, apply: true },
    { ...context, seconds: SECONDS },
  );
  if (!outcome.failure) previews.get(image)?.delete(token);
  return outcome;
}

/** Lays out a method, or else statements, with Pharo's formatter, and answers it with LF line ends. Changes nothing. */
export async function formatSource(
  { image }: Backend,
  { source }: { source: string; isMethod: boolean },
  context: CallContext,
): Promise<string> {
  const { others } = valueOf(
    await image.request('refactor', { kind: 'format', source, apply: false }, context),
  );
  return withLf(others.join(''));
}

function tidy(request: Refactoring): Refactoring {
  const name = (text?: string) => (text && bareName(text)) || undefined;
  const code = (text?: string) => text?.trim().replace(/\r?\n/g, '\r') || undefined;
  return {
    kind: request.kind,
    className: name(request.className),
    selector: name(request.selector),
    variable: name(request.variable),
    newName: name(request.newName),
    source: code(request.source),
    textBefore: request.textBefore,
    replacement: code(request.replacement),
    protocol: name(request.protocol),
    package: name(request.package),
    target: name(request.target),
    siblings: request.siblings?.length ? request.siblings.map(bareName) : undefined,
    scope: request.scope,
    packages: request.packages?.length ? request.packages.map(bareName) : undefined,
  };
}

function checkFields({ kind, ...fields }: Refactoring): void {
  const { needs, takes = [] } = FIELDS[kind];
  const missing = needs.filter((field) => !fields[field]);
  if (missing.length > 0) throw new Error(`${kind} needs ${missing.join(', ')}.`);
  const extra = (Object.keys(fields) as (keyof typeof fields)[]).filter(
    (field) => fields[field] && ![...needs, ...takes, 'packages', 'textBefore'].includes(field),
  );
  if (extra.length > 0)
    throw new Error(`${kind} takes ${[...needs, ...takes].join(', ')}, not ${extra.join(', ')}.`);
  if (kind.startsWith('push') && !fields.selector === !fields.variable) {
    throw new Error(`${kind} needs either selector or variable.`);
  }
  if (fields.selector && !fields.className) throw new Error('A selector needs a className.');
}

/** A selector or a pattern can match anywhere, so those two stay out of Pharo's own code unless aimed at it. */
async function defaultPackages(
  backend: Backend,
  { kind, className, selector }: Refactoring,
  context: CallContext,
): Promise<string[] | undefined> {
  if (kind !== 'rename-method' && (kind !== 'rewrite' || className)) return undefined;
  // The files may have a package that the image is about to get.
  await linksOf(backend).sync(context);
  const base = await backend.code.image();
  if (!base) return undefined;
  const own = [...base.packageNames()].filter((name) => base.isUsersPackage(name));
  if (!className) return own;
  const home = base.ownMethod(className, selector ?? '') ?? base.classNamed(instanceSideOf(className));
  return home && own.includes(home.package) ? own : undefined;
}
