import { instanceSideOf } from '../../code';
import { nameOf } from '../../common/notation';
import { withLf } from '../../common/text';
import { type Span } from '../../language';
import { parseImageUri } from '../../lsp/image-uri';
import type { Knowledge } from '../../lsp/knowledge';
import { nodesOf, type Source, touches, type Unit } from '../../lsp/source';
import { targetAt } from '../../lsp/target';
import type { Refactoring } from '../../operations';

/** A field of the refactoring that the person fills in. */
export interface Question {
  field: 'newName' | 'variable' | 'source' | 'target';
  prompt: string;
  value?: string;
  isOptional?: boolean;
}

/** A refactoring that fits a place in the text. Whether it can be done, the image says. */
export interface Offer {
  title: string;
  /** VS Code's kind of code action, after `refactor.`. */
  group: 'extract' | 'inline' | 'move' | 'rewrite';
  request: Refactoring;
  questions: Question[];
}

function offer(title: string, group: Offer['group'], request: Refactoring, ...questions: Question[]): Offer {
  return { title: questions.length > 0 ? `${title}…` : title, group, request, questions };
}

const newName = (prompt: string, value?: string): Question => ({ field: 'newName', prompt, value });

/** For code that is selected. These are all that the light bulb shows unasked. */
export function offersForSelection(source: Source, selection: Span): Offer[] {
  const selected = source.text.slice(selection.start, selection.end);
  const start = selection.end - selected.trimStart().length;
  const text = selected.trim().replace(/(?<!\$)\.$/, '');
  const unit = methodAt(source, start);
  const root = unit?.root();
  if (!unit || root?.kind !== 'method' || text === '' || start + text.length > unit.span.end) return [];
  // An expression's span leaves out its own parentheses.
  const [inner, lead] = [
    text.replace(/^[(\s]+|[)\s]+$/g, ''),
    text.length - text.replace(/^[(\s]+/, '').length,
  ];
  const isAt = (offset: number, from: number, to: number) => start + from <= offset && offset <= start + to;
  const nodes = root.body.statements.flatMap(nodesOf).filter(({ kind }) => kind !== 'sequence');
  const starting = nodes.filter((node) => isAt(node.start, 0, lead));
  const ending = nodes.filter((node) => isAt(node.end, lead + inner.length, text.length));
  if (starting.length === 0 || ending.length === 0) return [];

  const request = { ...methodOf(unit), source: withLf(text), textBefore: textBefore(source, unit, start) };
  const method = newName('The selector of the new method');
  const isExpression = starting.some((node) => ending.includes(node) && node.kind !== 'return');
  return [
    offer('Extract Method', 'extract', { kind: 'extract-method', ...request }, method),
    ...(isExpression
      ? [
          offer(
            'Extract Temporary',
            'extract',
            { kind: 'extract-temporary', ...request },
            newName('The name of the temporary'),
          ),
        ]
      : []),
  ];
}

/** For the name at the cursor, and the method or the class around it. */
export function offersAt(source: Source, offset: number, known: Knowledge): Offer[] {
  if (!source.isInImage && source.file?.format !== 'tonel') return [];
  const unit = methodAt(source, offset);
  if (!unit && source.unitAt(offset)?.className) return [];
  const around = unit ? forMethod(unit, known) : forClass(source, known);
  return [...forName(source, offset, known), ...around];
}

function forName(source: Source, offset: number, known: Knowledge): Offer[] {
  const [target, unit] = [targetAt(source, offset, known), methodAt(source, offset)];
  if (target?.kind === 'member' && target.sort !== 'pool')
    return pushes(target.name, { className: target.side, variable: target.name }, known);
  const root = unit?.root();
  if (!target || !unit || root?.kind !== 'method') return [];
  const nodes = nodesOf(root);
  if (target.kind === 'local') {
    const { declaration } = target;
    const request = { ...methodOf(unit), variable: declaration.name };
    if (root.parameters.includes(declaration))
      return [
        offer(`Remove Parameter ${declaration.name}`, 'rewrite', { kind: 'remove-parameter', ...request }),
      ];
    return nodes.some((node) => node.kind === 'sequence' && node.temporaries.includes(declaration))
      ? [
          offer(`Inline Temporary ${declaration.name}`, 'inline', {
            kind: 'inline-temporary',
            ...request,
            textBefore: textBefore(source, unit, target.span.start),
          }),
        ]
      : [];
  }
  const send = nodes.find(
    (node) => node.kind === 'message' && node.receiver && node.selectorParts.includes(target.span),
  );
  if (target.kind !== 'selector' || !send) return [];
  const request = {
    ...methodOf(unit),
    source: withLf(source.text.slice(send.start, send.end)),
    textBefore: textBefore(source, unit, send.start),
  };
  return [offer(`Inline This Send of ${target.selector}`, 'inline', { kind: 'inline-method', ...request })];
}

function forMethod(unit: Unit, known: Knowledge): Offer[] {
  const method = methodOf(unit);
  const { className, selector } = method;
  const protocol = known.first((base) => base.ownMethod(className, selector))?.protocol;
  return [
    offer(`Inline ${selector} into Its Senders`, 'inline', { kind: 'inline-method', ...method }),
    offer(
      `Add a Parameter to ${selector}`,
      'rewrite',
      { kind: 'add-parameter', ...method },
      newName(
        'The new selector, with one more keyword',
        selector.endsWith(':') ? `${selector}with:` : `${selector}:`,
      ),
      { field: 'variable', prompt: 'The name of the parameter, if you have one', isOptional: true },
      { field: 'source', prompt: 'What its senders pass for it', value: 'nil' },
    ),
    offer(
      `Move ${selector} to Another Class`,
      'move',
      { kind: 'move-method', ...method },
      {
        field: 'target',
        prompt: `The class that gets ${nameOf(method)}, or a class side such as Point class`,
      },
      {
        field: 'variable',
        prompt: 'The variable or parameter that holds its instance. Leave it empty for a class side',
        isOptional: true,
      },
    ),
    ...pushes(selector, method, known),
    ...(protocol && !protocol.startsWith('*')
      ? [
          offer(
            `Rename Protocol ${protocol}`,
            'rewrite',
            { kind: 'rename-protocol', className, protocol },
            newName(`Its new name in ${className}`, protocol),
          ),
        ]
      : []),
  ];
}

function forClass(source: Source, known: Knowledge): Offer[] {
  const entry = known.classNamed(parseImageUri(source.uri)?.className ?? source.file?.classes[0]?.name ?? '');
  const home = entry?.package ?? source.file?.packages[0];
  return [
    ...(entry && !entry.isTrait
      ? [
          offer(
            'Extract Superclass',
            'extract',
            { kind: 'extract-superclass', className: entry.name },
            newName(`The name of the new superclass of ${entry.name}`),
          ),
        ]
      : []),
    ...(home
      ? [
          offer(
            `Rename Package ${home}`,
            'rewrite',
            { kind: 'rename-package', package: home },
            newName('Its new name', home),
          ),
        ]
      : []),
  ];
}

/** Up only into a class of the user's, and down only where there are subclasses. */
function pushes(
  name: string,
  what: Omit<Refactoring, 'kind'> & { className: string },
  known: Knowledge,
): Offer[] {
  const className = instanceSideOf(what.className);
  const above = known.classNamed(known.classNamed(className)?.superclass ?? '');
  const isOwn = above && (above.place !== undefined || known.image?.isUsersPackage(above.package));
  return [
    ...(isOwn ? [offer(`Push ${name} Up to ${above.name}`, 'move', { kind: 'push-up', ...what })] : []),
    ...(known.subclassesOf(className).length > 0
      ? [offer(`Push ${name} Down to the Subclasses`, 'move', { kind: 'push-down', ...what })]
      : []),
  ];
}

/** The method here, if the image could have it as it stands. */
function methodAt(source: Source, offset: number): Unit | undefined {
  const unit = source.unitAt(offset);
  if (!unit?.className || (!source.isInImage && source.file?.format !== 'tonel')) return undefined;
  const root = unit.root();
  const isBroken = source.problems.some(({ span }) => touches(unit.span, span.start));
  return !isBroken && root.kind === 'method' && root.selector === unit.selector ? unit : undefined;
}

const methodOf = ({ className = '', selector = '' }: Unit) => ({ className, selector });

/** The method's own source up to an offset in the document, which in a file has a class and a bracket too. */
function textBefore({ file, text }: Source, unit: Unit, offset: number): string {
  const declared = file?.methods.find(({ span }) => span === unit.span);
  if (!declared) return withLf(text.slice(0, offset));
  const { patternSpan, bodySpan } = declared;
  return withLf(text.slice(patternSpan.start, patternSpan.end) + text.slice(bodySpan.start, offset));
}
