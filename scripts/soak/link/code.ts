import { quote } from '../../../test/support/live';

/** A package, a class or a method, as Monticello describes it. */
export interface Definition {
  key: string;
  package: string;
  text: string;
}

/** By `package Walk-1`, `Walker1`, `Walker1>>m2` or `Walker1 class>>m2`. */
export type Code = Map<string, string>;

/** The class that the project extends. */
export const EXTENDED = 'Point';

const PRINT = `collect: [ :pair | | name |
  name := pair key.
  (pair value reject: [ :each | each isOrganizationDefinition ]) inject: 'package ', name, '|', name, '|¶' into: [ :all :each |
    all, ('|' join: (each isMethodDefinition
      ifTrue: [ { each className, (each classIsMeta ifTrue: [ ' class>>' ] ifFalse: [ '>>' ]), each selector. name. each category, ' ', each source trimBoth } ]
      ifFalse: [ { each className. name. ';' join: { name. each superclassName. ' ' join: each instVarNames. each comment trimBoth } } ])), '¶' ] ]`;

/** Smalltalk that prints what Pharo's own Tonel reader finds in a source folder. */
export function printFiles(folder: string): string {
  return `| source | source := ${quote(folder)} asFileReference.
'' join: (((source directories select: [ :each | (each / 'package.st') exists ])
  collect: [ :each | each basename -> (TonelReader on: source fileName: each basename) snapshot definitions ]) ${PRINT})`;
}

/** Smalltalk that prints what Monticello finds in the image. */
export const PRINT_IMAGE = `'' join: (((Smalltalk image organization packageNames asArray select: [ :each | each beginsWith: 'Walk-' ])
  collect: [ :each | each asString -> (MCPackage named: each) snapshot definitions ]) ${PRINT})`;

export function parseDefinitions(printed: string): Definition[] {
  const lines = printed.slice(1, -1).replaceAll("''", "'").replace(/\r\n?/g, '\n').split('¶').slice(0, -1);
  return lines.map((line) => {
    const [key = '', name = '', text = ''] = line.split('|');
    return { key, package: name, text };
  });
}

export const codeOf = (definitions: Definition[]): Code =>
  new Map(definitions.map(({ key, text }) => [key, text]));

export const classOf = (key: string) => key.replace(/( class)?>>.*/, '');
export const classesIn = (code: Code) => [...code.keys()].filter((key) => /^\w+$/.test(key)).sort();
export const methodsIn = (code: Code) => [...code.keys()].filter((key) => key.includes('>>')).sort();
export const packagesIn = (code: Code) =>
  [...code.keys()].flatMap((key) => /^package (.*)/.exec(key)?.[1] ?? []).sort();

export function differingKeys(one: Code, other: Code): string[] {
  return [...new Set([...one.keys(), ...other.keys()])].filter((key) => one.get(key) !== other.get(key));
}

export function describeDifference(one: Code, other: Code): string {
  const show = (text?: string) => JSON.stringify(text) ?? 'absent';
  return differingKeys(one, other)
    .map((key) => `${key}: ${show(one.get(key))}, not ${show(other.get(key))}`)
    .join('\n');
}

/** `code` with `keys` as `source` has them. */
export function taking(code: Code, keys: string[], source: Code): Code {
  const result = new Map(code);
  for (const key of keys) {
    const text = source.get(key);
    if (text === undefined) result.delete(key);
    else result.set(key, text);
  }
  return result;
}

/** Every text that is written has a number of its own, so that none can pass for another. */
export class Names {
  private last = 0;

  next(prefix: string): string {
    return `${prefix}${++this.last}`;
  }

  method(selector: string): string {
    return `${selector}\n\t"é 😀 ] it's"\n\t^ #${this.next('text')}`;
  }
}
