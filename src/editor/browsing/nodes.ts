import { classSideOf, type CodeBase, instanceSideOf, type MethodEntry } from '../../code';
import { byText } from '../../common/text';
import type { ImageAddress } from '../../lsp/image-uri';

/** A row of the browser. `system` holds the packages that are not the user's, and `load` offers the project. */
export interface CodeNode {
  kind: 'load' | 'system' | 'package' | 'class' | 'protocol' | 'method';
  package?: string;
  /** `Point`, or for a protocol or method of the class side, `Point class`. */
  className?: string;
  protocol?: string;
  selector?: string;
}

const SYSTEM: CodeNode = { kind: 'system' };

export function idOf({ kind, package: name, className, protocol, selector }: CodeNode): string {
  return JSON.stringify([kind, name, className, protocol, selector]);
}

export function childrenOf(base: CodeBase, node?: CodeNode): CodeNode[] {
  const { package: name = '', className = '' } = node ?? {};
  switch (node?.kind) {
    case undefined:
      return [...packages(base, true), SYSTEM];
    case 'system':
      return packages(base, false);
    case 'package':
      return classesIn(base, name).map((each) => ({ kind: 'class', package: name, className: each }));
    case 'class':
      return [className, classSideOf(className)].flatMap((side) =>
        sorted(methodsShown(base, name, side).map((each) => each.protocol)).map((protocol): CodeNode => ({
          kind: 'protocol',
          package: name,
          className: side,
          protocol,
        })),
      );
    case 'protocol':
      return sorted(
        methodsShown(base, name, className).flatMap((each) =>
          each.protocol === node.protocol ? each.selector : [],
        ),
      ).map((selector) => ({ ...node, kind: 'method', selector }));
    case 'load':
    case 'method':
      return [];
  }
}

export function parentOf(base: CodeBase, node: CodeNode): CodeNode | undefined {
  const { package: name = '', className = '', protocol } = node;
  switch (node.kind) {
    case 'load':
    case 'system':
      return undefined;
    case 'package':
      return base.isUsersPackage(name) ? undefined : SYSTEM;
    case 'class':
      return { kind: 'package', package: name };
    case 'protocol':
      return { kind: 'class', package: name, className: instanceSideOf(className) };
    case 'method':
      return { kind: 'protocol', package: name, className, protocol };
  }
}

export function nodeFor(base: CodeBase, { className, selector }: ImageAddress): CodeNode | undefined {
  const method = selector === undefined ? undefined : base.ownMethod(className, selector);
  if (method)
    return { kind: 'method', package: method.package, className, protocol: method.protocol, selector };
  const entry = base.classNamed(className);
  return entry && { kind: 'class', package: entry.package, className: entry.name };
}

function packages(base: CodeBase, areUsers: boolean): CodeNode[] {
  return sorted(base.packageNames())
    .filter((name) => base.isUsersPackage(name) === areUsers)
    .map((name) => ({ kind: 'package', package: name }));
}

/** Those that it defines, then those that it extends. */
function classesIn(base: CodeBase, name: string): string[] {
  const [defined, extended] = [new Set<string>(), new Set<string>()];
  for (const entry of base.classes()) if (entry.package === name) defined.add(entry.name);
  for (const entry of base.methods())
    if (entry.package === name) extended.add(instanceSideOf(entry.className));
  return [...new Set([...sorted(defined), ...sorted(extended)])];
}

/** A class shows all its methods in its own package, and elsewhere only that package's extensions. */
function methodsShown(base: CodeBase, name: string, className: string): MethodEntry[] {
  const isHome = base.classNamed(className)?.package === name;
  return base.methodsOf(className).filter((each) => isHome || each.package === name);
}

/** Each once, with extension protocols last. */
function sorted(names: Iterable<string>): string[] {
  const isExtension = (name: string) => Number(/^\*\w/.test(name));
  return [...new Set(names)].sort((a, b) => isExtension(a) - isExtension(b) || byText(a, b));
}
