import { withLf } from '../common/text';
import {
  type ClassEntry,
  classSideOf,
  type CommentEntry,
  instanceSideOf,
  isClassSide,
  type MethodEntry,
  type PackageEntry,
} from './entries';
import { MethodIndex } from './method-index';
import { MultiMap } from './multi-map';
import { TextPrefilter } from './text-prefilter';
import { TimeSlicer } from './time-slicer';
import { readComposition, type TraitUse } from './traits';

interface Tally {
  declarations: number;
  classes: number;
  methods: number;
  ownMethods: number;
}

/**
 * One body of code, the workspace's or an image's, and the queries over it. Files may declare a class or a
 * method twice: lists hold both, and a look-up answers the last.
 */
export class CodeBase {
  private readonly tallies = new Map<string, Tally>();
  private readonly classesByName = new MultiMap<ClassEntry>();
  private readonly classesBySuperclass = new MultiMap<ClassEntry>();
  private readonly comments = new MultiMap<CommentEntry>();
  private readonly methodsByClass = new MethodIndex(({ className }) => [className]);
  private readonly methodsBySelector = new MethodIndex(({ selector }) => [selector]);
  private readonly methodsBySend = new MethodIndex(({ summary: { sends, symbols } }) =>
    symbols.length === 0 ? sends : sends.concat(symbols.filter((each) => !sends.includes(each))),
  );
  private readonly methodsByVariable = new MethodIndex(({ summary }) => summary.variables);
  private readonly indexes = [
    this.methodsByClass,
    this.methodsBySelector,
    this.methodsBySend,
    this.methodsByVariable,
  ];
  /** Made at the second search: making it takes longer than one search without it. */
  private prefilter?: TextPrefilter;
  private hasSearched = false;

  /** Globals that are not classes. Only an image has them. */
  readonly globals = new Set<string>();
  /** The packages made since the image's code was read. */
  readonly newPackages = new Set<string>();
  /** What could not be read, and why, by file or method. Answers must mention these. */
  readonly gaps = new Map<string, string>();

  constructor(readonly origin: 'files' | 'image') {}

  // Changing. Each method adds with a step of 1 and takes away with -1.

  updatePackage(name: string, step: 1 | -1): void {
    this.count(name, 'declarations', step);
  }

  updateClass(entry: ClassEntry, step: 1 | -1): void {
    const verb = step > 0 ? 'add' : 'remove';
    this.classesByName[verb](entry.name, entry);
    if (entry.superclass) this.classesBySuperclass[verb](entry.superclass, entry);
    this.count(entry.package, 'classes', step);
  }

  updateComment(entry: CommentEntry, step: 1 | -1): void {
    this.comments[step > 0 ? 'add' : 'remove'](entry.className, entry);
  }

  updateMethod(entry: MethodEntry, step: 1 | -1): void {
    for (const index of this.indexes) index.update(entry, step);
    this.noteMethod(entry, step);
  }

  /** Quicker than one by one, for all the methods of an image. */
  addMethods(entries: MethodEntry[]): void {
    for (const index of this.indexes) index.addLater(entries);
    for (const entry of entries) this.noteMethod(entry, 1);
  }

  /** Does the work that `addMethods` put off, a little at a time, so that no later query or edit has to. */
  async catchUp(): Promise<void> {
    const slicer = new TimeSlicer();
    for (const index of this.indexes) while (index.catchUp()) if (slicer.isDue()) await slicer.pause();
  }

  /** Quicker than one by one, for methods that were added one after another and are all still here. */
  removeMethods(entries: MethodEntry[]): void {
    for (const index of this.indexes) index.removeRun(entries);
    for (const entry of entries) this.noteMethod(entry, -1);
  }

  // Packages and classes

  packages(): PackageEntry[] {
    return [...this.tallies].map(([name, { classes, methods }]) => ({
      name,
      classes,
      methods,
      isOwn: this.isOwnPackage(name),
    }));
  }

  packageNames(): Iterable<string> {
    return this.tallies.keys();
  }

  /** One edit does not make a package of Pharo's the user's. */
  isOwnPackage(name: string): boolean {
    const tally = this.tallies.get(name);
    if (!tally?.methods) return this.origin === 'files' || this.newPackages.has(name);
    return tally.ownMethods * 2 >= tally.methods;
  }

  /** Leaves out this product's packages, which are in the changes file like the user's. */
  isUsersPackage(name: string): boolean {
    return this.isOwnPackage(name) && !/^(BaselineOf)?PharoMcp(-|$)/.test(name);
  }

  classes(): Iterable<ClassEntry> {
    const classes: ClassEntry[] = [];
    for (const entries of this.classesByName.values()) for (const entry of entries) classes.push(entry);
    return classes;
  }

  /** The names of classes that are defined or extended here. */
  classNames(): Set<string> {
    return new Set([...this.classesByName.keys(), ...Array.from(this.methodsByClass.keys(), instanceSideOf)]);
  }

  classNamed(name: string): ClassEntry | undefined {
    return this.classesByName.get(instanceSideOf(name)).at(-1);
  }

  commentEntryOf(name: string): CommentEntry | undefined {
    return this.comments.get(instanceSideOf(name)).at(-1);
  }

  commentOf(name: string): string {
    return this.commentEntryOf(name)?.text ?? '';
  }

  isGlobal(name: string): boolean {
    return this.globals.has(name) || this.classesByName.get(name).length > 0;
  }

  /** Nearest first. The last may be unknown here. A class side goes on into `Class`, as in Pharo. */
  superclassesOf(className: string): string[] {
    const names = new Set([instanceSideOf(className)]);
    let entry = this.classNamed(className);
    for (; entry?.superclass && !names.has(entry.superclass); entry = this.classNamed(entry.superclass)) {
      names.add(entry.superclass);
    }
    const superclasses = [...names].slice(1);
    if (!isClassSide(className)) return superclasses;
    const endsAtRoot = entry?.superclass === null && !entry.isTrait;
    return [
      ...superclasses.map(classSideOf),
      ...(endsAtRoot ? ['Class', ...this.superclassesOf('Class')] : []),
    ];
  }

  subclassesOf(name: string): string[] {
    return [...new Set(this.classesBySuperclass.get(instanceSideOf(name)).map((each) => each.name))].sort();
  }

  /** The class and all below it, with the traits that they use. For a trait, its users count as below it. */
  hierarchyOf(name: string): Set<string> {
    const names = new Set([instanceSideOf(name)]);
    for (const each of names) {
      for (const below of [...this.subclassesOf(each), ...this.usersOf(each)]) names.add(below);
    }
    for (const each of names) for (const trait of this.traitsOf(each)) names.add(trait.name);
    return names;
  }

  /** The classes and traits that use a trait. */
  usersOf(name: string): string[] {
    if (!this.classNamed(name)?.isTrait) return [];
    const usesIt = (user: ClassEntry) =>
      user.traits?.includes(name) && this.traitsOf(user.name).some((trait) => trait.name === name);
    return [...this.classes()].flatMap((each) => (usesIt(each) ? each.name : [])).sort();
  }

  traitsOf(className: string): TraitUse[] {
    const entry = this.classNamed(className);
    if (!entry) return [];
    if (!isClassSide(className)) return readComposition(entry.traits);
    return entry.classTraits
      ? readComposition(entry.classTraits)
      : readComposition(entry.traits).map(({ name }) => ({
          name: classSideOf(name),
          excluded: [],
          aliases: new Map(),
        }));
  }

  /** The class, its superclasses and all their traits: everywhere that its methods come from. */
  behaviorsOf(className: string): Set<string> {
    const names = new Set([className, ...this.superclassesOf(className)]);
    for (const name of names) for (const trait of this.traitsOf(name)) names.add(trait.name);
    return names;
  }

  // Methods

  *methods(): Iterable<MethodEntry> {
    for (const entries of this.methodsByClass.values()) yield* entries;
  }

  /** Its own and its extensions, but not those from traits. */
  methodsOf(className: string): MethodEntry[] {
    return [...this.methodsByClass.get(className)];
  }

  ownMethod(className: string, selector: string): MethodEntry | undefined {
    return this.methodsByClass.get(className).findLast((each) => each.selector === selector);
  }

  /** Looks in traits and superclasses too. */
  lookup(className: string, selector: string): MethodEntry | undefined {
    for (const name of [className, ...this.superclassesOf(className)]) {
      const found = this.lookupWithTraits(name, selector, []);
      if (found) return found;
    }
    return undefined;
  }

  selectors(): Iterable<string> {
    return this.methodsBySelector.keys();
  }

  implementors(selector: string): MethodEntry[] {
    return [...this.methodsBySelector.get(selector)];
  }

  /** As in Pharo, a method that holds the selector as a symbol counts. */
  senders(selector: string): MethodEntry[] {
    return [...this.methodsBySend.get(selector)];
  }

  /** The methods that name this class, global, or instance or class variable. */
  references(name: string): MethodEntry[] {
    return [...this.methodsByVariable.get(name)];
  }

  /** Every selector that is sent, or held as a symbol. */
  sentSelectors(): Iterable<string> {
    return this.methodsBySend.keys();
  }

  /** What the query of that name answers, in the order of `byOwnerAndName`, and with no copy made. */
  sorted(query: 'implementors' | 'senders' | 'references', name: string): readonly MethodEntry[] {
    const { methodsBySelector: implementors, methodsBySend: senders, methodsByVariable: references } = this;
    return { implementors, senders, references }[query].sorted(name);
  }

  senderCount(selector: string): number {
    return this.methodsBySend.get(selector).length;
  }

  /** The methods whose source holds the text. */
  search(text: string, matchCase = false): MethodEntry[] {
    const pattern = literalPattern(text, matchCase);
    if (this.hasSearched) this.prefilter ??= new TextPrefilter([...this.methods()]);
    this.hasSearched = true;
    return (this.prefilter?.candidates(text) ?? [...this.methods()]).filter(({ source }) =>
      pattern.test(source),
    );
  }

  private noteMethod(entry: MethodEntry, step: 1 | -1): void {
    this.prefilter?.update(entry, step);
    if (this.prefilter?.isStale) this.prefilter = undefined;
    this.count(entry.package, 'methods', step);
    if (entry.isOwn) this.count(entry.package, 'ownMethods', step);
  }

  private lookupWithTraits(className: string, selector: string, users: string[]): MethodEntry | undefined {
    const own = this.ownMethod(className, selector);
    if (own || users.includes(className)) return own;
    for (const { name, excluded, aliases } of this.traitsOf(className)) {
      const original = aliases.get(selector) ?? (excluded.includes(selector) ? undefined : selector);
      const found = original && this.lookupWithTraits(name, original, [...users, className]);
      if (found) return found;
    }
    return undefined;
  }

  private count(name: string, what: keyof Tally, step: number): void {
    let tally = this.tallies.get(name);
    if (!tally) this.tallies.set(name, (tally = { declarations: 0, classes: 0, methods: 0, ownMethods: 0 }));
    tally[what] += step;
    if (step < 0 && Object.values(tally).every((amount) => amount <= 0)) this.tallies.delete(name);
  }
}

/** Matches the text as it stands, whatever its line ends. */
export function literalPattern(text: string, matchCase = false): RegExp {
  const escaped = withLf(text).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return new RegExp(escaped, matchCase ? '' : 'i');
}
