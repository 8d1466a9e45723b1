import { checkTree } from '../code';
import type { Critique } from '../image/protocol';
import { parseMethod, parseScript } from '../language';
import type { Backend } from './backend';
import { askCode, checkClass, type Sourced } from './browsing/queries';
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
  { image }: Backend,
  target: { className: string } | { package: string },
  context: CallContext,
): Promise<Critique[]> {
  const params =
    'className' in target ? { className: bareName(target.className) } : { package: bareName(target.package) };
  const found = valueOf(await image.request('critique', params, { ...context, seconds: 120 }));
  const rank = ({ severity }: Critique) => ['error', 'warning', 'information'].indexOf(severity);
  const distinct = new Map(found.map((each) => [`${each.subject} ${each.message}`, each]));
  return [...distinct]
    .sort(([a, first], [b, second]) => rank(first) - rank(second) || (a < b ? -1 : 1))
    .map(([, each]) => each);
}

/** Pharo announces no new global, so the index cannot follow them. */
async function refreshGlobals({ image, code }: Backend, context: CallContext): Promise<void> {
  const base = await code.image();
  if (!base) return;
  const names = valueOf(await image.request('globalNames', {}, context));
  base.globals.clear();
  for (const name of names) base.globals.add(name);
}
