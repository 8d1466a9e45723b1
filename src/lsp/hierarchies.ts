import {
  SymbolKind,
  type CallHierarchyIncomingCall,
  type CallHierarchyItem,
  type CallHierarchyOutgoingCall,
  type Range,
  type TypeHierarchyItem,
} from 'vscode-languageserver';
import type { ClassEntry, MethodEntry } from '../code';
import { nameOf } from '../common/notation';
import { counted } from '../common/wording';
import type { MessageNode } from '../language';
import type { Knowledge } from './knowledge';
import { type Navigation, usesIn } from './navigation';
import { nodesOf, type Source, type Unit } from './source';
import { receiverClassOf, targetAt } from './target';

/** A send with more implementors than this is one row among the calls of a method. */
const MAX_CALLEES = 5;

/** Who calls a method and what it calls; what a class inherits from and what inherits from it. */
export class Hierarchies {
  constructor(
    private readonly known: Knowledge,
    private readonly navigation: Navigation,
  ) {}

  /** The methods that the selector here may mean, or else the method that the cursor is in. */
  methodsAt(source: Source, offset: number): Promise<CallHierarchyItem[]> {
    const [target, unit] = [targetAt(source, offset, this.known), source.unitAt(offset)];
    if (target?.kind === 'selector')
      return this.items(this.navigation.limit(this.known.meanings(target.selector, target.receiverClass)));
    return this.items([unit && this.methodOf(unit)]);
  }

  async callers({ data }: CallHierarchyItem): Promise<CallHierarchyIncomingCall[]> {
    const callee = this.methodOf(data as Unit);
    if (!callee) return [];
    const { selector } = callee;
    const calls: CallHierarchyIncomingCall[] = [];
    const senders = this.known.methods((base) => base.senders(selector));
    for await (const { method, source, unit } of this.navigation.open(senders)) {
      const strangers = sendsIn(unit).filter(
        (send) => send.selector === selector && !this.mayRun(callee, receiverClassOf(send, unit, this.known)),
      );
      const fromRanges = usesIn(unit, { kind: 'selector', selector, span: unit.span })
        .filter((span) => !strangers.some(({ selectorParts }) => selectorParts[0] === span))
        .map((span) => source.range(span));
      const [from] = fromRanges.length > 0 ? await this.items([method]) : [];
      if (from) calls.push({ from, fromRanges });
    }
    return calls;
  }

  async callees({ data }: CallHierarchyItem): Promise<CallHierarchyOutgoingCall[]> {
    const caller = this.methodOf(data as Unit);
    const calls = new Map<string, { to: CallHierarchyItem; fromRanges: Range[] }>();
    for await (const { source, unit } of this.navigation.open(caller ? [caller] : [])) {
      for (const send of sendsIn(unit).sort(
        (a, b) => a.selectorParts[0]!.start - b.selectorParts[0]!.start,
      )) {
        const all = this.known.meanings(send.selector, receiverClassOf(send, unit, this.known));
        const isMany = all.length > MAX_CALLEES;
        for (const to of await this.items(isMany ? [this.known.mostGeneral(all)] : all)) {
          if (isMany) to.detail = `${to.detail} and ${counted(all.length - 1, 'other')}`;
          const key = nameOf(to.data as MethodEntry);
          if (!calls.has(key)) calls.set(key, { to, fromRanges: [] });
          calls.get(key)?.fromRanges.push(source.range(send.selectorParts[0]!));
        }
      }
    }
    return [...calls.values()];
  }

  /** The class that is named here, or else the one that the cursor is in. */
  classesAt(source: Source, offset: number): Promise<TypeHierarchyItem[]> {
    const target = targetAt(source, offset, this.known);
    const named = target?.kind === 'global' ? this.known.classNamed(target.name) : undefined;
    const around = source.unitAt(offset)?.className ?? source.file?.classes[0]?.name;
    return this.items([named ?? this.known.classNamed(around ?? '')]);
  }

  /** Its superclass and its traits. */
  supertypes({ name }: TypeHierarchyItem): Promise<TypeHierarchyItem[]> {
    const names = [this.known.classNamed(name)?.superclass ?? '', ...this.traitsOf(name)];
    return this.items(names.map((each) => this.known.classNamed(each)));
  }

  /** A class's subclasses, or a trait's users. */
  subtypes({ name, kind }: TypeHierarchyItem): Promise<TypeHierarchyItem[]> {
    if (kind !== SymbolKind.Interface) return this.items(this.known.subclassesOf(name));
    const names = new Set(
      this.known.bases.flatMap((base) => Array.from(base.classes(), (each) => each.name)),
    );
    const users = [...names].filter((each) => this.traitsOf(each).includes(name));
    return this.items(users.sort().map((each) => this.known.classNamed(each)));
  }

  private traitsOf(className: string): string[] {
    const base = this.known.bases.find((each) => each.classNamed(className));
    return base?.traitsOf(className).map(({ name }) => name) ?? [];
  }

  private methodOf({ className = '', selector = '' }: Pick<Unit, 'className' | 'selector'>) {
    return this.known.first((base) => base.ownMethod(className, selector));
  }

  /** False only if the receiver plainly runs another method, and is of no subclass that runs this one. */
  private mayRun(method: MethodEntry, receiverClass: string | undefined): boolean {
    const found = receiverClass && this.known.lookup(receiverClass, method.selector);
    if (!found || found.className === method.className) return true;
    const isTrait = (name: string) => this.known.classNamed(name)?.isTrait;
    if (isTrait(receiverClass) || isTrait(method.className)) return true;
    return this.known.chain(method.className).includes(receiverClass);
  }

  private async items(entries: (ClassEntry | MethodEntry | undefined)[]): Promise<CallHierarchyItem[]> {
    const items: CallHierarchyItem[] = [];
    for (const entry of entries) {
      const [place] = await this.navigation.locateAll([entry]);
      if (!entry || !place) continue;
      const looks =
        'selector' in entry
          ? {
              name: entry.selector,
              detail: entry.className,
              kind: SymbolKind.Method,
              data: { className: entry.className, selector: entry.selector },
            }
          : {
              name: entry.name,
              detail: entry.package,
              kind: entry.isTrait ? SymbolKind.Interface : SymbolKind.Class,
            };
      items.push({ ...looks, ...place, selectionRange: place.range });
    }
    return items;
  }
}

function sendsIn(unit: Unit): MessageNode[] {
  return nodesOf(unit.root()).filter((node) => node.kind === 'message');
}
