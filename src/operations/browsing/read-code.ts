import { type CodeBase, instanceSideOf, isClassSide, type MethodEntry } from '../../code';
import { messageOf } from '../../common/wording';
import type { Backend } from '../backend';
import { bareName, isPattern, nameMatcher } from '../names';
import { type ClassExcerpt, excerptOf, methodOf, packageExcerptOf } from './excerpts';
import { askCode, checkClass, noSuch, somePackagesNamed, type Sourced } from './queries';

export interface OutlinedClass extends ClassExcerpt {
  superclass: string | null;
  slots: string[];
}

export type Reading =
  /** `isAlsoPackage` is set if the name that was given could mean either. */
  | ({ kind: 'class'; isAlsoPackage: boolean } & ClassExcerpt)
  | { kind: 'methods'; methods: MethodEntry[] }
  | { kind: 'package'; name: string; classes: OutlinedClass[]; extensions: MethodEntry[] };

/**
 * Reads what each name stands for: `Point`, `Point class`, `Point>>x`, `Point>>as*`, `Kernel`, `Shop-*` or
 * `package STON`. A name that means nothing is reported in `problems`, unless all are such.
 */
export function readCode(
  backend: Backend,
  names: string[],
): Promise<Sourced<{ readings: Reading[]; problems: string[] }>> {
  return askCode(backend, (base) => {
    const problems: string[] = [];
    const readings = [...new Set(names.map(bareName))].filter(Boolean).flatMap((name) => {
      try {
        return read(base, name);
      } catch (error) {
        problems.push(messageOf(error));
        return [];
      }
    });
    if (readings.length > 0) return { readings, problems };
    throw new Error(problems.slice(0, 10).join('\n') || 'Give the name of a class, a method or a package.');
  });
}

function read(base: CodeBase, name: string): Reading[] {
  const [, owner, selector] = /^([^>]+)>>(.+)$/.exec(name) ?? [];
  if (owner && selector) return [{ kind: 'methods', methods: methodsNamed(base, owner, bareName(selector)) }];
  if (name.startsWith('package ') || name.includes('*')) return outlines(base, name.replace(/^package /, ''));

  const [classes, packages] = [base.classNames(), [...base.packageNames()]];
  const isPackage = packages.includes(name);
  if (!classes.has(instanceSideOf(name))) {
    if (isPackage) return outlines(base, name);
    throw noSuch(base, 'class or package', instanceSideOf(name), [...classes, ...packages]);
  }
  const excerpt = excerptOf(base, instanceSideOf(name));
  const methods = excerpt.methods.filter((each) => !isClassSide(name) || each.className === name);
  return [{ ...excerpt, kind: 'class', methods, isAlsoPackage: isPackage }];
}

/** A pattern is matched against the class's own methods. A plain selector finds an inherited one too. */
function methodsNamed(base: CodeBase, owner: string, selector: string): MethodEntry[] {
  const className = checkClass(base, owner);
  if (!isPattern(selector)) return [methodOf(base, className, selector)];
  const matches = nameMatcher(selector);
  const methods = excerptOf(base, instanceSideOf(className)).methods.filter(
    (each) => each.className === className && matches(each.selector),
  );
  if (methods.length === 0) throw new Error(`No method of ${className} matches ${selector}.`);
  return methods;
}

function outlines(base: CodeBase, pattern: string): Reading[] {
  return somePackagesNamed(base, pattern).map((name) => {
    const { classes, extensions } = packageExcerptOf(base, name);
    const outline = ({ name: className, superclass }: (typeof classes)[number]): OutlinedClass => {
      const excerpt = excerptOf(base, className);
      const methods = excerpt.methods.filter((each) => each.package === name);
      return { ...excerpt, methods, superclass, slots: base.classNamed(className)?.slots ?? [] };
    };
    return { kind: 'package', name, classes: classes.map(outline), extensions };
  });
}
