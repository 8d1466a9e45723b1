import { isDeepStrictEqual } from 'node:util';
import { isSet, type SetStep, type Step } from '../../image/journal-steps';
import type { Change, ClassState } from '../../image/protocol';
import { checkSetIds } from '../../image/recovery';
import { type Replay, replay } from '../../image/replay';
import type { Backend } from '../backend';
import { type CallContext, valueOf } from '../call';
import { netChanges, textOf } from '../history/changes';
import { keyOfState, linksOf } from '../project';
import type { Copy } from './copy';

type Difference = Pick<Change, 'kind' | 'before' | 'after'>;

export interface Merged extends Pick<Replay, 'applied' | 'restored' | 'missing'> {
  /** `conflicts` go from what the main image has to what the copy has. */
  left: { set: SetStep; reason: string; conflicts: Difference[] }[];
}

/** Brings a copy's change sets into the main image, each whole or not at all. Only `force` replaces newer code. */
export async function mergeCopy(
  main: Backend,
  copy: Copy,
  { changeSets, force }: { changeSets?: number[]; force?: boolean },
  context: CallContext,
): Promise<Merged> {
  const whole = await copy.journal();
  const steps = (whole?.steps ?? []).filter((step) => !isSet(step) || !copy.settled.has(step.id));
  const journal = whole && { ...whole, steps };
  checkSetIds(journal, changeSets ?? []);
  if (!journal) return { applied: [], restored: [], missing: [], left: [] };

  const { image } = main;
  const takes = (step: Step) => {
    if (step.kind === 'offering')
      return !changeSets && !image.tools.tools.some(({ name }) => name === step.name);
    return !isSet(step) || (changeSets?.includes(step.id) ?? true);
  };
  await linksOf(main).sync(context);
  const result = await replay(journal, {
    home: image.home,
    mode: force ? 'force' : 'check',
    send: (name, params, options) => image.request(name, params, { ...options, signal: context.signal }),
    takes,
    async around(step, run) {
      if (isSet(step)) await rebaseClasses(main, step, context);
      await run();
    },
  });
  const waiting = new Set(result.left.map(({ set }) => set.id));
  for (const { id } of steps.filter(isSet)) if (!waiting.has(id)) copy.settled.add(id);
  await linksOf(main).look({ who: context.who });

  const left: Merged['left'] = [];
  for (const { set, reason, isConflict } of result.left)
    if (reason)
      left.push({ set, reason, conflicts: isConflict ? await conflictsIn(main, set, context) : [] });
  return { ...result, left };
}

/** Two who add a slot each to one class are in no conflict, so such a change is moved onto the present definition. */
async function rebaseClasses(main: Backend, { changes }: SetStep, context: CallContext): Promise<void> {
  const edits = changes.filter((each) => each.kind === 'class');
  if (edits.length === 0) return;
  const present = await presentStates(main, edits, context);
  for (const change of edits) {
    const { before, after } = change;
    if (!before || after?.name !== before.name) continue;
    const ours = present(change) as ClassState | null;
    const earlier = edits.slice(0, edits.indexOf(change)).findLast((each) => each.after?.name === after.name);
    const now = earlier?.after ?? ours;
    const merged = now && mergeClass(before, now, after);
    if (merged) Object.assign(change, { before: now, after: merged });
  }
}

/** Answers nothing if the two sides changed one part in different ways. */
export function mergeClass(base: ClassState, ours: ClassState, theirs: ClassState): ClassState | undefined {
  const merged: Record<string, unknown> = { ...ours };
  for (const part of Object.keys(base) as (keyof ClassState)[]) {
    const [was, mine, other] = [base[part], ours[part], theirs[part]];
    if (isDeepStrictEqual(was, other) || isDeepStrictEqual(mine, other)) continue;
    if (isDeepStrictEqual(was, mine)) merged[part] = other;
    else if (Array.isArray(was) && Array.isArray(mine) && Array.isArray(other)) {
      const kept = mine.filter((each) => other.includes(each) || !was.includes(each));
      const all = [...kept, ...other.filter((each) => !was.includes(each) && !mine.includes(each))];
      if (new Set(all.map((each) => /\w+/.exec(each)?.[0])).size < all.length) return undefined;
      merged[part] = part === 'classVariables' ? all.toSorted() : all;
    } else return undefined;
  }
  return merged as unknown as ClassState;
}

async function conflictsIn(main: Backend, { changes }: SetStep, context: CallContext): Promise<Difference[]> {
  const net = netChanges(changes).filter(({ kind }) => kind !== 'package');
  const present = await presentStates(main, net, context);
  return net.flatMap((change) => {
    const difference = { kind: change.kind, before: present(change), after: change.after };
    const ours = textOf(difference, 'before');
    return ours === textOf(change, 'before') || ours === textOf(change, 'after') ? [] : [difference];
  });
}

/** Answers a function that gives what the main image has now for the subject of one of these changes. */
async function presentStates({ image }: Backend, changes: Change[], context: CallContext) {
  const keyOf = (change: Change) => keyOfState((change.before ?? change.after)!);
  const { classes, methods } = valueOf(
    await image.request('readDefinitions', { packages: [], keys: changes.map(keyOf) }, context),
  );
  return (change: Change): Change['after'] => {
    const key = keyOf(change);
    const [state, text] = classes.find(([{ name }]) => name === key) ?? [];
    if (change.kind === 'class') return state ?? null;
    if (change.kind === 'comment') return text === undefined ? null : { className: key, text };
    const states = methods.map(([className, selector, protocol, source]) => ({
      className,
      selector,
      protocol,
      source,
    }));
    return states.find((each) => keyOfState(each) === key) ?? null;
  };
}
