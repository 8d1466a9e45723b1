import { type LiteralNode, parseScript, type Statement, walk } from '../language';

/** One trait of a composition such as `TA + (TB - {#x} @ {#y -> #z})`. */
export interface TraitUse {
  /** `TA`, or `TA class` for `TA classTrait`. */
  name: string;
  excluded: string[];
  /** From the new selector to the trait's own. */
  aliases: Map<string, string>;
}

export function readComposition(composition: string | null): TraitUse[] {
  if (!composition) return [];
  const symbolsIn = (root: Statement) => {
    const symbols: string[] = [];
    const add = (literal: LiteralNode): unknown =>
      literal.elements ? literal.elements.forEach(add) : symbols.push(literal.value);
    walk(root, (node) => {
      if (node.kind !== 'literal') return undefined;
      add(node);
      return false;
    });
    return symbols;
  };

  function read(node: Statement): TraitUse[] {
    if (node.kind === 'variable') return [{ name: node.name, excluded: [], aliases: new Map() }];
    if (node.kind === 'array') return node.elements.flatMap(read);
    if (node.kind !== 'message' || !node.receiver) return [];
    const uses = read(node.receiver);
    const [argument] = node.arguments;
    // As in Pharo, a removal or an alias applies to the last trait.
    const last = uses.at(-1);
    if (!last) return uses;
    if (node.selector === 'classTrait') last.name += ' class';
    if (!argument) return uses;
    if (node.selector === '+') return [...uses, ...read(argument)];
    const symbols = symbolsIn(argument);
    if (node.selector === '-') last.excluded.push(...symbols);
    for (let index = 1; node.selector === '@' && index < symbols.length; index += 2) {
      last.aliases.set(symbols[index - 1] ?? '', symbols[index] ?? '');
    }
    return uses;
  }

  return parseScript(composition).body.statements.flatMap(read);
}
