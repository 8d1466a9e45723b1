import { classVariables, type CheckScope, type ClassEntry, type CodeBase, type MethodEntry } from '../code';

/** The workspace's code and the image's as one. Where both have a class or method, the first base is believed. */
export class Knowledge {
  readonly bases: CodeBase[];

  constructor(
    readonly files: CodeBase | undefined,
    readonly image: CodeBase | undefined,
    imageFirst = false,
  ) {
    this.bases = (imageFirst ? [image, files] : [files, image]).filter((base) => base !== undefined);
  }

  scope(className: string | undefined): CheckScope {
    return { className, bases: this.bases, knowsSystem: this.image !== undefined };
  }

  classNamed(name: string): ClassEntry | undefined {
    return this.first((base) => base.classNamed(name));
  }

  commentOf(name: string): string {
    return this.first((base) => base.commentOf(name)) ?? '';
  }

  variablesOf(className: string) {
    return classVariables(className, this.bases).byName;
  }

  /** The class and its superclasses, which may go on from the files into the image. */
  chain(className: string): string[] {
    const names = new Set([className]);
    for (const name of names) {
      const base = this.bases.find((each) => each.classNamed(name));
      const [superclass] = base?.superclassesOf(name) ?? [];
      if (superclass) names.add(superclass);
    }
    return [...names];
  }

  subclassesOf(name: string): ClassEntry[] {
    const names = new Set(this.bases.flatMap((base) => base.subclassesOf(name)));
    return [...names].flatMap((each) => this.classNamed(each) ?? []);
  }

  lookup(className: string, selector: string): MethodEntry | undefined {
    const chain = this.chain(className);
    for (const name of chain) {
      const own = this.first((base) => base.ownMethod(name, selector));
      if (own) return own;
      const inherited = this.first((base) => base.lookup(name, selector));
      // A trait's method counts here. A superclass's waits its turn, as the other base may override it.
      if (inherited && !chain.includes(inherited.className)) return inherited;
    }
    return undefined;
  }

  /** The method that a send runs if its receiver's class is known, and otherwise every implementor. */
  meanings(selector: string, receiverClass: string | undefined): MethodEntry[] {
    const found = receiverClass && this.lookup(receiverClass, selector);
    return found ? [found] : this.methods((base) => base.implementors(selector));
  }

  /** The one to stand for them all: the workspace's before the image's, and the nearest to the root. */
  mostGeneral(methods: MethodEntry[]): MethodEntry | undefined {
    const own = methods.filter(({ place }) => place);
    const ranked = (own.length > 0 ? own : methods).map((method) => ({
      method,
      depth: this.classNamed(method.className)?.isTrait ? Infinity : this.chain(method.className).length,
    }));
    return ranked.sort((a, b) => a.depth - b.depth)[0]?.method;
  }

  /** A method that is in both bases is answered once. */
  methods(query: (base: CodeBase) => MethodEntry[]): MethodEntry[] {
    const [first, second] = this.bases;
    if (!first) return [];
    const isHidden = ({ className, selector }: MethodEntry) => first.ownMethod(className, selector);
    return [...query(first), ...(second ? query(second).filter((each) => !isHidden(each)) : [])];
  }

  first<Value>(query: (base: CodeBase) => Value | undefined): Value | undefined {
    for (const base of this.bases) {
      const value = query(base);
      if (value) return value;
    }
    return undefined;
  }
}
