import type { Span } from './ast';
import type { ClassDeclaration } from './declarations';
import { textOf, textsOf, type StonMap } from './ston';

/** Monticello's names for the layouts. Any other layout goes by its class name. */
const LAYOUTS = new Map([
  ['normal', 'FixedLayout'],
  ['variable', 'VariableLayout'],
  ['bytes', 'ByteLayout'],
  ['words', 'WordLayout'],
  ['weak', 'WeakLayout'],
  ['ephemeron', 'EphemeronLayout'],
  ['immediate', 'ImmediateLayout'],
  ['compiledMethod', 'CompiledMethodLayout'],
]);

/** What Monticello calls a layout. */
export function layoutType(layout: string): string {
  return [...LAYOUTS].find(([, each]) => each === layout)?.[0] ?? layout;
}

/** The name in a slot's definition: `count` for `count` and for `#count => ObservableSlot`. */
export function slotName(definition: string): string {
  return /[\p{L}\p{N}_]+/u.exec(definition)?.[0] ?? definition;
}

/** The instance side's name, with ` class` for any spelling of the class side. */
export function sideName(name: string, isClassSide: boolean): string {
  return isClassSide ? `${name} class` : name;
}

/** The empty composition is none. */
export function traitComposition(source: string | undefined): string | null {
  return !source || /^(\{\s*\}|#\(\s*\))?$/.test(source.trim()) ? null : source.trim();
}

/** Old files give only a category. The package that the file's place suggests tells where the tag begins. */
export function splitCategory(
  category: string,
  likelyPackage: string,
): { package: string; tag: string | null } {
  const hasTag = likelyPackage !== '' && category.startsWith(`${likelyPackage}-`);
  return hasTag
    ? { package: likelyPackage, tag: category.slice(likelyPackage.length + 1) }
    : { package: category, tag: null };
}

export function plainClass(name: string, span: Span, nameSpan: Span): ClassDeclaration {
  return {
    name,
    superclass: null,
    isTrait: false,
    layout: 'FixedLayout',
    slots: [],
    classSlots: [],
    classVariables: [],
    pools: [],
    traits: null,
    classTraits: null,
    package: '',
    tag: null,
    span,
    nameSpan,
  };
}

/** The class that a Tonel definition or a FileTree properties file describes, if it has a name. */
export function classFromProperties(
  text: string,
  properties: StonMap,
  { span, isTrait, folder }: { span: Span; isTrait: boolean; folder: string },
): ClassDeclaration | undefined {
  const byKey = new Map([...properties].map(([key, value]) => [key.toLowerCase(), value]));
  const nameNode = byKey.get('name');
  const name = textOf(nameNode);
  if (!nameNode || !name) return undefined;
  const offset = text.slice(nameNode.start, nameNode.end).indexOf(name);
  const start = nameNode.start + Math.max(offset, 0);
  const declaredPackage = textOf(byKey.get('package'));
  const home = splitCategory(textOf(byKey.get('category')) ?? folder, declaredPackage ?? folder);
  const superclass = textOf(byKey.get('superclass') ?? byKey.get('super'));
  const type = textOf(byKey.get('type')) ?? 'normal';
  return {
    ...plainClass(name, span, { start, end: offset < 0 ? nameNode.end : start + name.length }),
    superclass: isTrait || !superclass || superclass === 'nil' ? null : superclass,
    isTrait,
    layout: LAYOUTS.get(type) ?? type,
    slots: textsOf(byKey.get('instvars')),
    classSlots: textsOf(byKey.get('classinstvars')),
    classVariables: textsOf(byKey.get('classvars')),
    pools: textsOf(byKey.get('pools')),
    traits: traitComposition(textOf(byKey.get('traits') ?? byKey.get('traitcomposition'))),
    classTraits: traitComposition(textOf(byKey.get('classtraits') ?? byKey.get('classtraitcomposition'))),
    package: declaredPackage ?? home.package,
    tag: textOf(byKey.get('tag')) ?? home.tag,
  };
}
