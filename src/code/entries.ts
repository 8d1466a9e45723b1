import { asStringLiteral } from '../common/notation';
import type { ClassDeclaration, MethodSummary, Span } from '../language';

/** Where something is declared in a file. `nameSpan` is a class's name or a method's pattern. */
export interface Place {
  path: string;
  span: Span;
  nameSpan: Span;
}

export type ClassDefinition = Omit<ClassDeclaration, 'span' | 'nameSpan'>;

export interface ClassEntry extends ClassDefinition {
  place?: Place;
}

export interface CommentEntry {
  className: string;
  text: string;
}

export interface MethodEntry {
  /** `Point` or `Point class`. A trait's class side is written the same way. */
  className: string;
  selector: string;
  protocol: string;
  package: string;
  /** With LF line ends. */
  source: string;
  summary: MethodSummary;
  /** Whether it is the user's code, and not what Pharo came with. */
  isOwn: boolean;
  place?: Place;
}

export interface PackageEntry {
  name: string;
  classes: number;
  methods: number;
  isOwn: boolean;
}

const CLASS_SIDE = ' class';

export const isClassSide = (className: string): boolean => className.endsWith(CLASS_SIDE);

export const classSideOf = (name: string): string => name + CLASS_SIDE;

export function instanceSideOf(className: string): string {
  return isClassSide(className) ? className.slice(0, -CLASS_SIDE.length) : className;
}

/** The package that a protocol such as `*my-package-printing` puts a method in, if it is such a protocol. */
export function extendingPackage(protocol: string, packages: Iterable<string>): string | undefined {
  if (!protocol.startsWith('*')) return undefined;
  const wanted = `${protocol.slice(1).toLowerCase()}-`;
  let best = '';
  for (const name of packages) {
    if (name.length > best.length && wanted.startsWith(`${name.toLowerCase()}-`)) best = name;
  }
  return best || protocol.slice(1);
}

/** The definition in fluid Smalltalk, with the class side if that adds anything. */
export function describeClass(entry: ClassDefinition): string {
  const variables = (list: string[]) =>
    list.length > 0 && `{ ${list.map((each) => (each.startsWith('#') ? each : `#${each}`)).join('. ')} }`;
  const cascade = (head: string, parts: [string, string | false | null][]) =>
    `${head}\n\t${parts.flatMap(([keyword, value]) => (value ? `${keyword}: ${value}` : [])).join(';\n\t')}`;
  const quoted = (text: string | null) => text !== null && asStringLiteral(text);

  const instanceSide = cascade(`${entry.isTrait ? 'Trait' : (entry.superclass ?? 'nil')} << #${entry.name}`, [
    ['layout', entry.layout !== 'FixedLayout' && entry.layout],
    ['traits', entry.traits],
    ['slots', variables(entry.slots)],
    ['sharedVariables', variables(entry.classVariables)],
    ['sharedPools', entry.pools.length > 0 && `{ ${entry.pools.join('. ')} }`],
    ['tag', quoted(entry.tag)],
    ['package', quoted(entry.package)],
  ]);
  if (entry.classSlots.length === 0) return instanceSide;
  const head = entry.isTrait
    ? `Trait << ${entry.name} classTrait`
    : `${entry.superclass ?? 'nil'} class << ${entry.name} class`;
  return `${instanceSide}.\n${cascade(head, [['slots', variables(entry.classSlots)]])}`;
}
