import type { Random } from '../support/random';
import { classNamed, type Code, type ModelClass } from './code';

export interface Call {
  tool: string;
  args: Record<string, unknown>;
}

/** Changes the draft's code, and answers the call that should do the same to the image. */
export type Edit = (draft: Draft) => Call | undefined;

/** Kinds of edit by name, each with its share of all edits. */
export type Edits = Record<string, [share: number, edit: Edit]>;

export const evaluation = (expression: string): Call => ({ tool: 'evaluate', args: { expression } });

/** An edit needed something, such as a trait, of which there is none. */
export class NothingToPick extends Error {}

/** A copy of the code to edit, with random choices from it. Class and package names are few, so they come again. */
export class Draft {
  readonly code: Code;

  constructor(
    code: Code,
    readonly prefix: string,
    readonly random: Random,
    /** Answers a number that this caller has not used. */
    readonly fresh: () => number,
  ) {
    this.code = structuredClone(code);
  }

  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new NothingToPick();
    return this.random.pick(items);
  }

  someClass(...kinds: ModelClass['kind'][]): ModelClass {
    return this.pick(this.code.classes.filter(({ kind }) => kinds.length === 0 || kinds.includes(kind)));
  }

  unusedName(kind: ModelClass['kind']): string {
    const stem = { class: 'Class', trait: 'Trait', pool: 'Pool' }[kind];
    const numbers = kind === 'class' ? [1, 2, 3, 4] : [1, 2];
    return this.pick(
      numbers.map((n) => `${this.prefix}${stem}${n}`).filter((n) => !classNamed(this.code, n)),
    );
  }

  packageName(): string {
    return `${this.prefix}${this.pick(['Core', 'Extra', 'Tools'])}`;
  }

  /** Pharo makes a package when a class or an extension first names it. */
  ensuredPackage(): string {
    const name = this.packageName();
    if (!this.code.packages.includes(name)) this.code.packages.push(name);
    return name;
  }

  tag(): string {
    return this.pick(['Base', 'More', 'Rest']);
  }

  selector(): string {
    return `${this.pick(['one', 'two', 'three', 'four'])}${this.prefix}`;
  }

  remove(classes: ModelClass[]): void {
    this.code.classes = this.code.classes.filter((each) => !classes.includes(each));
  }
}
