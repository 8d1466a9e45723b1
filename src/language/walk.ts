import type { Node } from './ast';

/** A method's pragmas come before its body, even where the body's temporaries are written first. */
export function childrenOf(node: Node): Node[] {
  switch (node.kind) {
    case 'method':
      return [...node.parameters, ...node.pragmas, node.body];
    case 'sequence':
      return [...node.temporaries, ...node.statements];
    case 'pragma':
      return node.arguments;
    case 'return':
      return [node.value];
    case 'assignment':
      return [node.variable, node.value];
    case 'message':
      return node.receiver ? [node.receiver, ...node.arguments] : node.arguments;
    case 'cascade':
      return [node.receiver, ...node.messages];
    case 'block':
      return [...node.parameters, node.body];
    case 'array':
    case 'literal':
      return node.elements ?? [];
    default:
      return [];
  }
}

/**
 * Visits each node before its children, and skips the children when `visit` answers false.
 * It does not recurse: a chain of messages is as deep as it is long.
 */
export function walk(root: Node, visit: (node: Node, parent: Node | undefined) => unknown): void {
  const pending: [Node, Node | undefined][] = [[root, undefined]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [node, parent] = next;
    if (visit(node, parent) === false) continue;
    for (const child of childrenOf(node).toReversed()) pending.push([child, node]);
  }
}

/** The nodes from `root` down to the innermost at `offset`. A cursor right after a node counts as in it. */
export function nodeAt(root: Node, offset: number): Node[] {
  const path: Node[] = [];
  let node: Node | undefined = root.start <= offset && offset <= root.end ? root : undefined;
  while (node) {
    path.push(node);
    const touching: Node[] = childrenOf(node).filter((child) => child.start <= offset && offset <= child.end);
    node = touching.find((child) => offset < child.end && child.kind !== 'sequence') ?? touching[0];
  }
  return path;
}
