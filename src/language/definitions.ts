import { withLf } from '../common/text';
import type { Expression, MessageNode, Span, Statement } from './ast';
import { plainClass, sideName, splitCategory, traitComposition } from './classes';
import type { ClassDeclaration, CodeFile } from './declarations';

/** The first keyword of an old class definition gives the layout. */
const LAYOUTS = new Map([
  ['subclass', 'FixedLayout'],
  ['variableSubclass', 'VariableLayout'],
  ['variableByteSubclass', 'ByteLayout'],
  ['variableDoubleByteSubclass', 'DoubleByteLayout'],
  ['variableWordSubclass', 'WordLayout'],
  ['variableDoubleWordSubclass', 'DoubleWordLayout'],
  ['weakSubclass', 'WeakLayout'],
  ['ephemeronSubclass', 'EphemeronLayout'],
  ['immediateSubclass', 'ImmediateLayout'],
]);

/** The class that `Point`, `Point class` or `TSortable classTrait` names. */
export function classNamedBy(node: Expression | null | undefined): string | undefined {
  if (node?.kind === 'variable') return node.name;
  if (node?.kind !== 'message' || node.receiver?.kind !== 'variable') return undefined;
  return /^class(Side|Trait)?$/.test(node.selector) ? sideName(node.receiver.name, true) : undefined;
}

export function literalText(node: Statement | undefined): string | undefined {
  return node?.kind === 'literal' && (node.type === 'string' || node.type === 'symbol')
    ? node.value
    : undefined;
}

/** Takes class definitions, old and fluid, and class comments from the do-its of a file-out. */
export class DefinitionReader {
  private readonly classes = new Map<string, ClassDeclaration>();

  constructor(
    private readonly file: CodeFile,
    private readonly text: string,
    /** Pharo names a file-out after its package or its class. */
    private readonly fileName: string,
  ) {}

  read(statement: Statement): void {
    if (statement.kind !== 'message' && statement.kind !== 'cascade') return;
    const span = { start: statement.start, end: statement.end };
    const { receiver } = statement;
    const messages = statement.kind === 'cascade' ? statement.messages : [statement];
    const parts = new Map(messages.flatMap(keywordsOf));
    const fluid = [receiver, statement].find((node) => node?.kind === 'message' && node.selector === '<<');
    if (fluid?.kind === 'message') {
      const subject = fluid.arguments[0];
      const isTrait = classNamedBy(fluid.receiver) === 'Trait';
      if (!this.define(subject, fluid.receiver, { isFluid: true, isTrait }, parts, span))
        this.classSide(classNamedBy(subject), parts);
      return;
    }
    const owner = classNamedBy(receiver);
    const [keyword = '', subject] = [...parts][0] ?? [];
    const layout = LAYOUTS.get(keyword);
    const comment = keyword === 'comment' || keyword === 'classComment' ? literalText(subject) : undefined;
    if (layout) this.define(subject, receiver, { layout }, parts, span);
    else if (owner === 'Trait' && keyword === 'named')
      this.define(subject, receiver, { isTrait: true }, parts, span);
    else if (owner && comment !== undefined)
      this.file.comments.push({ className: owner, text: withLf(comment), span });
    else if (keyword === 'superclass' && subject?.kind === 'literal' && subject.value === 'nil') {
      const root = this.classes.get(owner ?? '');
      if (root) root.superclass = null;
    } else this.classSide(owner, parts);
  }

  private define(
    subject: Expression | undefined,
    superclass: Expression | null,
    { isFluid = false, isTrait = false, layout = 'FixedLayout' },
    parts: Map<string, Expression>,
    span: Span,
  ): boolean {
    const name = literalText(subject);
    const superclassName = superclass?.kind === 'literal' ? superclass.value : classNamedBy(superclass);
    // `stream << #name` is no definition.
    if (!subject || !name || !superclassName || !/^(\p{Lu}|nil$)/u.test(superclassName)) return false;
    const packageName = literalText(parts.get('package') ?? parts.get('category'));
    if (packageName === undefined) return false;
    const start = subject.start + Math.max(this.sourceOf(subject).indexOf(name), 0);
    const declaration: ClassDeclaration = {
      ...plainClass(name, span, { start, end: Math.min(start + name.length, subject.end) }),
      superclass: isTrait || superclassName === 'nil' ? null : superclassName,
      isTrait,
      layout: classNamedBy(parts.get('layout')) ?? layout,
      slots: this.slots(parts),
      classVariables: this.names(
        parts.get('sharedVariables') ?? parts.get('classVariables') ?? parts.get('classVariableNames'),
      ),
      pools: this.names(parts.get('sharedPools') ?? parts.get('poolDictionaries')),
      traits: this.traits(parts),
      ...(isFluid
        ? { package: packageName, tag: literalText(parts.get('tag')) ?? null }
        : splitCategory(packageName, this.fileName === name ? '' : this.fileName)),
    };
    this.classes.set(name, declaration);
    this.file.classes.push(declaration);
    return true;
  }

  private classSide(name: string | undefined, parts: Map<string, Expression>): void {
    const declaration = name?.endsWith(' class')
      ? this.classes.get(name.slice(0, -' class'.length))
      : undefined;
    if (!declaration) return;
    if (parts.has('slots') || parts.has('instanceVariableNames')) declaration.classSlots = this.slots(parts);
    declaration.classTraits = this.traits(parts) ?? declaration.classTraits;
  }

  private slots(parts: Map<string, Expression>): string[] {
    return this.names(parts.get('slots') ?? parts.get('instanceVariableNames'));
  }

  private traits(parts: Map<string, Expression>): string | null {
    const node = parts.get('traits') ?? parts.get('uses');
    if (!node) return null;
    const operands = node.kind === 'array' ? node.elements : [node];
    return traitComposition(operands.map((operand) => this.sourceOf(operand)).join(' + '));
  }

  /** The names in `'a b'`, `#(a b)` or `{ #a. #b => WeakSlot }`. */
  private names(node: Expression | undefined): string[] {
    const elements = node?.kind === 'array' || node?.kind === 'literal' ? node.elements : undefined;
    if (elements) return elements.map((element) => literalText(element) ?? this.sourceOf(element));
    return literalText(node)?.match(/\S+/g) ?? [];
  }

  private sourceOf({ start, end }: Span): string {
    return withLf(this.text.slice(start, end)).replaceAll('!!', '!');
  }
}

function keywordsOf(message: MessageNode): [string, Expression][] {
  const keywords = message.selector.split(':');
  return message.arguments.map((argument, index) => [keywords[index] ?? '', argument]);
}
