import { type CodeBase, describeClass } from '../../code';
import { nameOf } from '../../common/notation';
import { withLf } from '../../common/text';
import { parseMethod, type Span } from '../../language';
import { type ImageAddress, parseImageUri } from '../../lsp/image-uri';
import { nodesOf, type Source, type Unit } from '../../lsp/source';
import { type Backend, type CallContext, type Critique, critiquesInPlace, toRange } from '../../operations';

/** The language server reports these itself, as the person types. */
const OURS = new Set(['ReSentNotImplementedRule', 'ReUndeclaredVariableRule']);

/** The critics run again after every change of code, in the image that the person is working in. */
const MAX_DEFINITIONS = 300;

export type Mark = Critique & { span: Span };

interface Subject extends ImageAddress {
  place(critique: Critique): Span;
}

/** Pharo's critiques of the definitions in a document, for those that the image has just as they stand. */
export async function critiqueMarks(
  backend: Backend,
  image: CodeBase,
  source: Source,
  context: CallContext,
): Promise<Mark[]> {
  const subjects = [
    ...classesIn(source, image),
    ...source.units.flatMap((unit) => methodIn(source, unit, image)),
  ].slice(0, MAX_DEFINITIONS);
  if (subjects.length === 0) return [];
  const names = subjects.map(({ className, selector }) => ({ className, selector }));
  const byName = new Map(subjects.map((each) => [nameOf(each), each]));
  const marks = (await critiquesInPlace(backend, names, context)).flatMap((each) => {
    const subject = byName.get(each.subject.replace(' classTrait>>', ' class>>'));
    return subject && !OURS.has(each.rule.name) ? { ...each, span: subject.place(each) } : [];
  });
  return [...new Map(marks.map((each) => [`${each.span.start} ${each.message}`, each])).values()];
}

/** A critique of a variable has its name in brackets, and is marked there. */
function classesIn(source: Source, image: CodeBase): Subject[] {
  const address = parseImageUri(source.uri);
  const whole = { start: 0, end: source.text.length };
  const declared = address
    ? address.selector === undefined
      ? [{ name: address.className, span: whole }]
      : []
    : (source.file?.classes ?? []).filter((each) => {
        const entry = image.classNamed(each.name);
        return entry && describeClass(entry) === describeClass(each);
      });
  return declared.map(({ name, span }) => ({
    className: name,
    place({ message }) {
      const words = [
        ...source.text
          .slice(span.start, span.end)
          .matchAll(/(?<=['#])[\p{L}\p{N}_]+(?![\p{L}\p{N}_]|\s*:)/gu),
      ];
      const find = (wanted?: string) => words.find(([word]) => word === wanted);
      const { 0: word = '', index = 0 } = find(/^\[(.+?)\]/.exec(message)?.[1]) ?? find(name) ?? {};
      return { start: span.start + index, end: span.start + index + word.length };
    },
  }));
}

/** The two texts differ in brackets and line ends, but have the same nodes, so a place is carried over by its node. */
function methodIn(source: Source, unit: Unit, image: CodeBase): Subject[] {
  const { className = '', selector = '' } = unit;
  const compiled = image.ownMethod(className, selector)?.source;
  const written = source.file?.methods.find(({ span }) => span === unit.span)?.source ?? withLf(source.text);
  if (compiled?.trimEnd() !== written.trimEnd()) return [];
  const place = ({ position }: Critique): Span => {
    const { start, end } = position ? toRange(compiled, position) : { start: 0, end: 0 };
    const index = nodesOf(parseMethod(compiled).method).findIndex(
      (node) => node.kind !== 'sequence' && start <= node.start && node.end <= end,
    );
    const root = unit.root();
    const node = index > 0 ? nodesOf(root)[index] : undefined;
    return node ?? (root.kind === 'method' ? root.selectorParts[0] : undefined) ?? unit.span;
  };
  return [{ className, selector, place }];
}
