import { checkTree, instanceSideOf } from '../code';
import type { CodeName, Critique, Requests } from '../image/protocol';
import { parseMethod, parseScript } from '../language';
import type { Backend } from './backend';
import { askCode, checkClass, somePackagesNamed, type Sourced } from './browsing/queries';
import { packageMatcher } from './browsing/search';
import { type CallContext, valueOf } from './call';
import { type Range, withoutMark } from './evaluation';
import { bareName } from './names';

export interface SourceProblem {
  message: string;
  range: Range;
  suggestions: string[];
}

/** Checks a method of `className`, or a script if there is none. Nothing is compiled or run. */
export async function checkSource(
  backend: Backend,
  { source, className }: { source: string; className?: string },
  context: CallContext,
): Promise<Sourced<SourceProblem[]>> {
  await refreshGlobals(backend, context);
  return askCode(backend, (base) => {
    const text = withoutMark(source);
    const parsed = className === undefined ? parseScript(text) : parseMethod(text);
    if (parsed.problems.length > 0) {
      return parsed.problems.map(({ message, span }) => ({
        message: `Syntax error: ${message}`,
        range: span,
        suggestions: [],
      }));
    }
    const knowsSystem = base.origin === 'image';
    const name = className && (knowsSystem ? checkClass(base, className) : bareName(className));
    const findings = checkTree('body' in parsed ? parsed.body : parsed.method, {
      className: name,
      bases: [base],
      knowsSystem,
    });
    return findings.map(({ message, span, suggestions }) => ({ message, range: span, suggestions }));
  });
}

/** What Pharo's own critics say, worst first. */
export async function critique(
  backend: Backend,
  target: Requests['critique']['params'],
  context: CallContext,
): Promise<Critique[]> {
  const targets =
    'methods' in target
      ? [target]
      : 'className' in target
        ? [{ className: bareName(target.className) }]
        : (await packagesMeant(backend, target.package)).map((name) => ({ package: name }));
  const found: Critique[] = [];
  for (const params of targets)
    found.push(...valueOf(await backend.image.request('critique', params, { ...context, seconds: 120 })));
  const rank = ({ severity }: Critique) => ['error', 'warning', 'information'].indexOf(severity);
  const distinct = new Map(found.map((each) => [`${each.subject} ${each.message}`, each]));
  return [...distinct]
    .sort(([a, first], [b, second]) => rank(first) - rank(second) || (a < b ? -1 : 1))
    .map(([, each]) => each);
}

/**
 * The methods and definitions that have changed from the change set `since` on, or by default those that are not
 * saved, apart from the loading of a project. `className` or `package` narrows that.
 */
export async function changedCode(
  backend: Backend,
  { since, className, package: pattern }: { since?: number; className?: string; package?: string },
  context: CallContext,
): Promise<CodeName[]> {
  const changed = valueOf(await backend.image.request('changedCode', { since }, context));
  if (className === undefined && pattern === undefined) return changed;
  const { value } = await askCode(backend, (base) => {
    const name = className && instanceSideOf(checkClass(base, className));
    const inScope = packageMatcher(base, { package: pattern });
    return changed.filter(
      (each) => inScope(each.package) && (!name || instanceSideOf(each.className) === name),
    );
  });
  return value;
}

/** What the critics say of these methods and definitions, once for each place that they say it of. */
export async function critiquesInPlace(
  { image }: Backend,
  methods: CodeName[],
  context: CallContext,
): Promise<Critique[]> {
  return valueOf(await image.request('critique', { methods }, context));
}

/** A plain name needs no index. */
async function packagesMeant(backend: Backend, pattern: string): Promise<string[]> {
  if (!pattern.includes('*')) return [bareName(pattern)];
  return (await askCode(backend, (base) => somePackagesNamed(base, pattern))).value;
}

/** Pharo announces no new global, so the index cannot follow them. */
async function refreshGlobals({ image, code }: Backend, context: CallContext): Promise<void> {
  const base = await code.image();
  if (!base) return;
  const names = valueOf(await image.request('globalNames', {}, context));
  base.globals.clear();
  for (const name of names) base.globals.add(name);
}
