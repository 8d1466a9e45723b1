import type { ClassEntry, CodeBase, MethodEntry } from '../../src/code';
import { byText } from '../../src/common/text';
import type { Refactoring } from '../../src/image/protocol';
import { type Node, parseMethod, type Span, walk } from '../../src/language';
import type { Random } from '../../test/support/random';

type Kind = Refactoring['kind'];
type Choice = Omit<Refactoring, 'kind'>;

/** Each replacement does what its pattern does. */
const REWRITES = [
  ['`@a isNil ifTrue: [ `@.b ] ifFalse: [ `@.c ]', '`@a notNil ifTrue: [ `@.c ] ifFalse: [ `@.b ]'],
  ['`@a ifTrue: [ `@.b ] ifFalse: [ `@.c ]', '`@a ifFalse: [ `@.c ] ifTrue: [ `@.b ]'],
  ['`@a ifFalse: [ `@.b ]', '`@a not ifTrue: [ `@.b ]'],
  ['`@a isNil', '`@a == nil'],
] as const;

/** Draws the arguments of a refactoring from a project's code. Many of them make no sense, and are to be refused. */
export class Chooser {
  private names = 0;
  private classes: ClassEntry[] = [];
  private methods: MethodEntry[] = [];
  private readonly trees = new Map<string, Node>();
  private base!: CodeBase;

  constructor(private readonly random: Random) {}

  look(base: CodeBase, packages: string[]): void {
    this.base = base;
    this.classes = [...base.classes()].filter((each) => packages.includes(each.package));
    this.classes.sort((a, b) => byText(a.name, b.name));
    this.methods = [...base.methods()].filter((each) => packages.includes(each.package));
    this.methods.sort((a, b) => byText(a.className, b.className) || byText(a.selector, b.selector));
  }

  choose(kind: Kind): Choice | undefined {
    return this.choices[kind]();
  }

  private readonly choices: Record<Kind, () => Choice | undefined> = {
    'rename-method': () =>
      this.inMethod(({ selector }) => ({
        newName: selector.replace(/^\w+|^.*/, (word) =>
          /^\w/.test(word) ? this.fresh(word) : `${this.fresh('op')}:`,
        ),
        scope: this.scope(),
      })),
    'rename-class': () => this.inClass(({ name }) => ({ newName: this.fresh(name) })),
    'rename-variable': () =>
      this.random.oneIn(2)
        ? this.withNode(locals, (variable) => ({ variable, newName: this.fresh(variable) }))
        : this.withVariable((variable) => ({ variable, newName: this.fresh(variable) })),
    'rename-package': () => {
      const name = this.random.pick(this.classes).package;
      return { package: name, newName: this.fresh(name) };
    },
    'rename-protocol': () => {
      const { className, protocol } = this.random.pick(this.methods);
      return {
        className,
        protocol,
        newName: this.random.pick(['accessing', 'private', this.fresh('other')]),
      };
    },
    'add-parameter': () =>
      this.inMethod(({ selector }) => {
        const keywords: string[] = selector.match(/\w+:/g) ?? [];
        const added = keywords.toSpliced(this.random.below(keywords.length + 1), 0, `${this.fresh('with')}:`);
        return {
          newName: /^\w+$/.test(selector)
            ? `${this.fresh(selector)}:`
            : added.join('').replace(/^(\w+:)$/, '$1and:'),
          source: this.random.pick([undefined, '-1', '#(1 2) copyWith: 3', "'it''s'"]),
          scope: this.scope(),
        };
      }),
    'remove-parameter': () =>
      this.withNode(
        (node, source) =>
          node.kind === 'method'
            ? node.parameters.filter(({ name }) => this.random.oneIn(200) || source.split(name).length === 2)
            : [],
        (variable) => ({ variable, scope: this.scope() }),
      ),
    'extract-method': () =>
      this.withNode(this.random.oneIn(2) ? expressions : (node) => this.statements(node), (source) => ({
        source,
        newName: this.fresh('part'),
      })),
    'inline-method': () =>
      this.random.oneIn(2)
        ? this.inMethod(() => ({}))
        : this.withNode(
            (node) => (node.kind === 'message' && this.isOwn(node.selector) ? [node] : []),
            (source) => ({ source }),
          ),
    'extract-temporary': () =>
      this.withNode(expressions, (source) => ({ source, newName: this.fresh('value') })),
    'inline-temporary': () =>
      this.withNode(
        (node) => (node.kind === 'sequence' ? node.temporaries : []),
        (variable) => ({ variable }),
      ),
    'move-method': () =>
      this.inMethod(({ className }) => {
        const target = this.random.pick(this.classes).name;
        const slots = this.base.classNamed(className)?.slots ?? [];
        return slots.length > 0 && this.random.oneIn(2)
          ? {
              variable: this.random.pick(slots),
              target: this.random.pick([target, 'Dictionary', 'OrderedCollection']),
            }
          : { target: `${target} class` };
      }),
    'extract-superclass': () =>
      this.inClass(({ name, superclass }) => ({
        newName: this.fresh(`Abstract${name}`),
        siblings: this.classes
          .filter((each) => each.superclass === superclass && each.name !== name && this.random.oneIn(2))
          .map((each) => each.name)
          .slice(0, 2),
      })),
    'push-up': () => this.moved((each) => this.classes.some(({ name }) => name === each.superclass)),
    'push-down': () => this.moved(({ name }) => this.classes.some((each) => each.superclass === name)),
    rewrite: () => {
      const [source, replacement] = this.random.pick(REWRITES);
      return { className: this.random.pick(this.methods).className, source, replacement };
    },
    format: () => (this.random.oneIn(8) ? this.inClass(() => ({})) : this.inMethod(() => ({}))),
  };

  private fresh(name: string): string {
    return `${name.replace(/\d+$/, '')}${++this.names + 100}`;
  }

  private scope(): Choice['scope'] {
    return this.random.oneIn(2) ? 'hierarchy' : undefined;
  }

  private isOwn(selector: string): boolean {
    return this.base.implementors(selector).every((each) => each.isOwn);
  }

  private inClass(more: (entry: ClassEntry) => Choice): Choice {
    const entry = this.random.pick(this.classes);
    return { className: entry.name, ...more(entry) };
  }

  /** Three times in four it is not a test, as those outnumber the rest. */
  private inMethod(more: (entry: MethodEntry) => Choice, among = this.methods): Choice | undefined {
    const others = among.filter((each) => !each.selector.startsWith('test'));
    const methods = others.length > 0 && !this.random.oneIn(4) ? others : among;
    if (methods.length === 0) return undefined;
    const entry = this.random.pick(methods);
    return { className: entry.className, selector: entry.selector, ...more(entry) };
  }

  private withVariable(more: (variable: string) => Choice, among = this.classes): Choice | undefined {
    const all = among.flatMap(({ name, slots, classSlots, classVariables }) => [
      ...[...slots, ...classVariables].map((variable) => ({ className: name, variable })),
      ...classSlots.map((variable) => ({ className: `${name} class`, variable })),
    ]);
    if (all.length === 0) return undefined;
    const { className, variable } = this.random.pick(all);
    return { className, ...more(variable) };
  }

  private withNode(spansOf: (node: Node, source: string) => Span[], more: (text: string) => Choice) {
    const found = new Map<MethodEntry, Span[]>();
    for (const entry of this.methods) {
      const spans: Span[] = [];
      const tree = this.trees.get(entry.source) ?? parseMethod(entry.source).method;
      this.trees.set(entry.source, tree);
      walk(tree, (node) => void spans.push(...spansOf(node, entry.source)));
      if (spans.length > 0) found.set(entry, spans);
    }
    return this.inMethod(
      (entry) => {
        const { start, end } = this.random.pick(found.get(entry) ?? []);
        return { textBefore: entry.source.slice(0, start), ...more(entry.source.slice(start, end)) };
      },
      [...found.keys()],
    );
  }

  private statements(node: Node): Span[] {
    if (node.kind !== 'sequence') return [];
    return node.statements.flatMap(({ start }, index) =>
      node.statements.slice(index, index + 4).map(({ end }) => ({ start, end })),
    );
  }

  private moved(fits: (entry: ClassEntry) => boolean): Choice | undefined {
    const classes = this.classes.filter(fits);
    if (this.random.oneIn(4)) return this.withVariable((variable) => ({ variable }), classes);
    const names = classes.flatMap(({ name }) => [name, `${name} class`]);
    return this.inMethod(
      () => ({}),
      this.methods.filter((each) => names.includes(each.className)),
    );
  }
}

function locals(node: Node): Span[] {
  return node.kind === 'sequence' ? node.temporaries : 'parameters' in node ? node.parameters : [];
}

function expressions(node: Node): Span[] {
  return ['message', 'cascade', 'block', 'array', 'literal', 'assignment'].includes(node.kind) ? [node] : [];
}

/** How often each kind is tried. Those that are refused more often are tried more often. */
export const SHARES: Record<Kind, number> = {
  'rename-method': 5,
  'rename-class': 2,
  'rename-variable': 4,
  'rename-package': 1,
  'rename-protocol': 1,
  'add-parameter': 5,
  'remove-parameter': 4,
  'extract-method': 6,
  'inline-method': 10,
  'extract-temporary': 4,
  'inline-temporary': 8,
  'move-method': 5,
  'extract-superclass': 2,
  'push-up': 4,
  'push-down': 4,
  rewrite: 3,
  format: 2,
};

export const KINDS = Object.keys(SHARES) as Kind[];
