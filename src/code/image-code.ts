import { withLf } from '../common/text';
import { summarizeMethod } from '../language';
import { CodeBase } from './code-base';
import { type ClassDefinition, classSideOf, extendingPackage, type MethodEntry } from './entries';

type MethodText = Pick<MethodEntry, 'className' | 'selector' | 'protocol' | 'source'>;

export type ReadMethod = Pick<MethodEntry, 'source' | 'summary'>;

export function readMethod(text: string): ReadMethod {
  const source = withLf(text);
  return { source, summary: summarizeMethod(source) };
}

/** The bridge is in the changes file like the user's code, but is not theirs. */
const isBridge = (packageName: string) => /^PharoMcp-(Bridge|Kit)$/.test(packageName);

const sideName = (className: string) => className.replace(/ classTrait$/, ' class');

/**
 * An image's code, which has each thing once. Every update says what is true now, so one that comes again,
 * or for something unknown, does no harm.
 */
export class ImageCode {
  readonly base = new CodeBase('image');
  private readonly packages = new Set<string>();

  addPackage(name: string): void {
    if (!this.packages.has(name)) this.base.updatePackage(name, 1);
    this.packages.add(name);
  }

  removePackage(name: string): void {
    if (this.packages.delete(name)) this.base.updatePackage(name, -1);
  }

  renamePackage(from: string, to: string): void {
    this.addPackage(to);
    for (const entry of [...this.base.methods()].filter((each) => each.package === from)) {
      const protocol = entry.protocol.startsWith('*')
        ? `*${to}${entry.protocol.slice(from.length + 1)}`
        : entry.protocol;
      this.replaceMethod(entry, { protocol, package: to });
    }
    for (const entry of [...this.base.classes()].filter((each) => each.package === from)) {
      this.setClass({ ...entry, package: to });
    }
    this.removePackage(from);
  }

  setClass(definition: ClassDefinition): void {
    const old = this.base.classNamed(definition.name);
    if (old) this.base.updateClass(old, -1);
    this.base.updateClass(definition, 1);
    if (!old || old.package === definition.package) return;
    for (const entry of this.bothSidesOf(definition.name)) {
      if (!entry.protocol.startsWith('*')) this.replaceMethod(entry, { package: definition.package });
    }
  }

  removeClass(name: string): void {
    const old = this.base.classNamed(name);
    if (old) this.base.updateClass(old, -1);
    for (const entry of this.bothSidesOf(name)) this.base.updateMethod(entry, -1);
    this.setComment(name, '');
  }

  renameClass(from: string, definition: ClassDefinition): void {
    const to = definition.name;
    const renamed = (text: string | null) =>
      text?.replace(/[\p{L}\d_]+/gu, (word) => (word === from ? to : word)) ?? null;
    if (this.base.classNamed(from)) this.setComment(to, this.base.commentOf(from));
    for (const entry of this.bothSidesOf(from))
      this.replaceMethod(entry, { className: renamed(entry.className) ?? to });
    this.removeClass(from);
    this.setClass(definition);
    for (const entry of [...this.base.classes()]) {
      if (entry.superclass !== from && !entry.traits?.includes(from) && !entry.pools.includes(from)) continue;
      this.setClass({
        ...entry,
        superclass: renamed(entry.superclass),
        traits: renamed(entry.traits),
        classTraits: renamed(entry.classTraits),
        pools: entry.pools.map((pool) => (pool === from ? to : pool)),
      });
    }
  }

  setComment(className: string, text: string): void {
    const old = this.base.commentEntryOf(className);
    if (old) this.base.updateComment(old, -1);
    if (text) this.base.updateComment({ className, text: withLf(text) }, 1);
  }

  /** For a method that is known not to be here yet. */
  addMethod({ className, selector, protocol, source }: MethodText): void {
    this.base.updateMethod(this.entryMaker(className, protocol)(selector, readMethod(source), true), 1);
  }

  /** Makes the entries of one protocol's methods, once their class and all packages are known. */
  entryMaker(
    side: string,
    protocol: string,
  ): (selector: string, method: ReadMethod, isOwn: boolean) => MethodEntry {
    const className = sideName(side);
    const isNamedExactly = protocol.startsWith('*') && this.packages.has(protocol.slice(1));
    const owner =
      (isNamedExactly ? protocol.slice(1) : extendingPackage(protocol, this.packages)) ??
      this.base.classNamed(className)?.package ??
      '';
    const mayBeOwn = !isBridge(owner);
    return (selector, { source, summary }, isOwn) => ({
      className,
      selector,
      protocol,
      package: owner,
      source,
      summary,
      isOwn: isOwn && mayBeOwn,
    });
  }

  removeMethod({ className, selector }: Pick<MethodText, 'className' | 'selector'>): void {
    const old = this.base.ownMethod(sideName(className), selector);
    if (old) this.base.updateMethod(old, -1);
    this.base.gaps.delete(`${sideName(className)}>>${selector}`);
  }

  private bothSidesOf(name: string): MethodEntry[] {
    return [...this.base.methodsOf(name), ...this.base.methodsOf(classSideOf(name))];
  }

  private replaceMethod(entry: MethodEntry, changes: Partial<MethodEntry>): void {
    this.base.updateMethod(entry, -1);
    this.base.updateMethod({ ...entry, ...changes }, 1);
  }
}
