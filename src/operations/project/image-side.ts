import { withLf } from '../../common/text';
import type { Change, ClassState, ImagePackage, MethodState } from '../../image/protocol';
import type { Supervisor } from '../../image/supervisor';
import { type CallContext, valueOf } from '../call';
import {
  classDefinition,
  type Definition,
  hashIn,
  methodDefinition,
  methodKey,
  packageDefinition,
  packageKey,
} from './definition';
import { splitSource } from './tonel-writer';

export const TRANSFER_SECONDS = 600;
/** Keeps a request and its answer under their size limits. */
const KEYS_A_REQUEST = 5000;

export type ImageDefinition = Definition & { fingerprint?: number; methodKeys?: string[] };

/** Definitions of the image, each asked for once, in the form in which a Tonel file would hold them. */
export class ImageReading {
  readonly definitions = new Map<string, ImageDefinition>();
  readonly packages = new Map<string, ImagePackage>();
  private readonly asked = new Set<string>();

  constructor(
    private readonly image: Supervisor,
    private readonly context: CallContext,
  ) {}

  /** Answers what the image has in that package. */
  async readPackage(name: string): Promise<ImageDefinition[]> {
    this.asked.add(packageKey(name));
    return (await this.ask([name], [])).filter((each) => each.package === name);
  }

  async readKeys(keys: Iterable<string>): Promise<void> {
    const due = [...new Set(keys)].filter((key) => !this.asked.has(key) && !this.definitions.has(key));
    for (const key of due) this.asked.add(key);
    while (due.length > 0) await this.ask([], due.splice(0, KEYS_A_REQUEST));
  }

  private async ask(packages: string[], keys: string[]): Promise<ImageDefinition[]> {
    const { who, signal } = this.context;
    const options = { who, signal, seconds: TRANSFER_SECONDS };
    const found = valueOf(await this.image.request('readDefinitions', { packages, keys }, options));
    const definitions: ImageDefinition[] = [
      ...found.packages.map(({ name }) => packageDefinition(name)),
      ...found.classes.map(([state, comment, fingerprint, methodKeys]) => ({
        ...ofClass(state, comment),
        fingerprint,
        methodKeys,
      })),
      ...found.methods.map(([className, selector, protocol, source, packageName, fingerprint]) => ({
        ...ofMethod({ className, selector, protocol, source }, packageName),
        fingerprint,
      })),
    ];
    for (const each of found.packages) this.packages.set(each.name, each);
    for (const each of definitions) this.definitions.set(each.key, each);
    return definitions;
  }
}

export function ofMethod(state: MethodState, packageName: string): Definition {
  const { pattern, body } = splitSource(state.source);
  return methodDefinition({ ...state, source: pattern + body }, packageName);
}

function ofClass(state: ClassState, comment: string): Definition {
  const trait = state.isTrait && { superclass: null, layout: 'FixedLayout', classVariables: [], pools: [] };
  return classDefinition({ ...state, pools: state.pools.toSorted(), ...trait }, withLf(comment));
}

export function keyOfState(state: NonNullable<Change['after']>): string {
  if ('selector' in state) return methodKey(state);
  if ('text' in state) return state.className;
  return 'slots' in state ? state.name : packageKey(state.name);
}

/** The hashes that each definition has had through the changes since the last save. No definition is ''. */
export async function hashesSinceSave(
  image: Supervisor,
  { who }: CallContext,
): Promise<Map<string, Set<string>>> {
  const options = { who, seconds: TRANSFER_SECONDS };
  const sets = valueOf(await image.request('changeSets', { last: 1000, changesEach: 0 }, options));
  const hashes = new Map<string, Set<string>>();
  const add = (key: string, digest: string) =>
    hashes.set(key, (hashes.get(key) ?? new Set()).add(hashIn(digest)));
  const comments = new Map<string, string>();
  const classes = new Map<string, ClassState>();
  for (const { id, count } of sets.filter((each) => !each.isSaved).reverse()) {
    // A set that is too large to send proves nothing, and then the files count as newer.
    const { value } = await image.request('changeSets', { id, last: 1, changesEach: count }, options);
    for (const { before, after } of value?.[0]?.changes ?? []) {
      if (!after) {
        if (before) add(keyOfState(before), '');
        continue;
      }
      const key = keyOfState(after);
      if ('selector' in after) add(key, ofMethod(after, '').digest);
      else if ('text' in after) comments.set(key, after.text);
      else if ('slots' in after) classes.set(key, after);
      else add(key, packageDefinition(after.name).digest);
      const state = classes.get(key);
      if (state) add(key, ofClass(state, comments.get(key) ?? '').digest);
    }
  }
  return hashes;
}
