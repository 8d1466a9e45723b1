import type { MethodNode, Node, VariableNode } from './ast';
import type { MethodSummary } from './declarations';
import { parseMethod } from './parse';

export const PSEUDO_VARIABLES: ReadonlySet<string> = new Set(['self', 'super', 'thisContext', 'thisProcess']);

export function summarizeMethod(source: string): MethodSummary {
  return summarize(parseMethod(source).method);
}

export function summarize(method: MethodNode): MethodSummary {
  const collector = new Collector();
  collector.declare(method.parameters, 1);
  for (const pragma of method.pragmas) {
    if (pragma.selector) collector.symbols.add(pragma.selector);
    for (const argument of pragma.arguments) {
      if (argument.kind === 'variable') collector.declare([argument], 1);
      else collector.visit(argument);
    }
  }
  collector.visit(method.body);
  return {
    selector: method.selector || undefined,
    sends: [...collector.sends],
    symbols: [...collector.symbols],
    variables: [...collector.variables],
  };
}

class Collector {
  readonly sends = new Set<string>();
  readonly symbols = new Set<string>();
  readonly variables = new Set<string>();
  /** How many enclosing scopes declare each name. */
  private readonly declared = new Map<string, number>();

  declare(variables: VariableNode[], change: 1 | -1): void {
    for (const { name } of variables) this.declared.set(name, (this.declared.get(name) ?? 0) + change);
  }

  /** Loops over receivers, so it recurses only as deep as brackets nest. */
  visit(first: Node): void {
    let node: Node | null = first;
    for (; node?.kind === 'message'; node = node.receiver) {
      this.sends.add(node.selector);
      this.visitAll(node.arguments);
    }
    switch (node?.kind) {
      case 'variable':
        if (!PSEUDO_VARIABLES.has(node.name) && !this.declared.get(node.name)) this.variables.add(node.name);
        return;
      case 'literal':
        if (node.type === 'symbol') this.symbols.add(node.value);
        else if (node.type === 'array' && node.elements) this.visitAll(node.elements);
        return;
      case 'sequence':
        this.declare(node.temporaries, 1);
        this.visitAll(node.statements);
        return this.declare(node.temporaries, -1);
      case 'block':
        this.declare(node.parameters, 1);
        this.visit(node.body);
        return this.declare(node.parameters, -1);
      case 'assignment':
        this.visit(node.variable);
        return this.visit(node.value);
      case 'return':
        return this.visit(node.value);
      case 'cascade':
        this.visit(node.receiver);
        return this.visitAll(node.messages);
      case 'array':
        return this.visitAll(node.elements);
    }
  }

  private visitAll(nodes: Node[]): void {
    for (const node of nodes) this.visit(node);
  }
}
