import { type CodeBase, instanceSideOf, type MethodEntry } from '../../code';
import { someOf } from '../../common/wording';
import type { Refactoring, RefactoringReach } from '../../image/protocol';
import type { Backend } from '../backend';
import type { CallContext } from '../call';
import { linksOf } from '../project';

const CHANGES_SELECTOR: Refactoring['kind'][] = ['rename-method', 'add-parameter', 'remove-parameter'];

/** The packages that the user wrote or loaded, as against those that Pharo came with. */
export async function usersPackages(backend: Backend, context: CallContext): Promise<string[]> {
  // The files may have a package that the image is about to get.
  await linksOf(backend).sync(context);
  const base = await backend.code.image();
  return base ? [...base.packageNames()].filter((name) => base.isUsersPackage(name)) : [];
}

/** What the index knows of how far a refactoring reaches, and the image does not. */
export async function reachOf(
  backend: Backend,
  refactoring: Refactoring,
  context: CallContext,
): Promise<RefactoringReach & Pick<Refactoring, 'packages'>> {
  if (isLocal(refactoring)) return { ownPackages: [], warnings: [], packages: refactoring.packages };
  const ownPackages = await usersPackages(backend, context);
  const [base, files] = await Promise.all([backend.code.image(), backend.code.files()]);
  return {
    ownPackages,
    packages: refactoring.packages ?? (base && defaultPackages(base, refactoring, ownPackages)),
    warnings: base ? warnOfUnloaded(base, files, refactoring) : [],
  };
}

/** These look no further than the class, and so need not wait for the index. */
function isLocal({ kind, selector }: Refactoring): boolean {
  if (kind === 'rename-variable') return selector !== undefined;
  return ['extract-method', 'extract-temporary', 'inline-temporary', 'rename-protocol', 'format'].includes(
    kind,
  );
}

/** A selector or a pattern can match anywhere, so those stay out of Pharo's own code unless aimed at it. */
function defaultPackages(base: CodeBase, { kind, className, selector }: Refactoring, own: string[]) {
  if (!className) return kind === 'rewrite' ? own : undefined;
  if (!CHANGES_SELECTOR.includes(kind)) return undefined;
  const home = base.ownMethod(className, selector ?? '') ?? base.classNamed(instanceSideOf(className));
  return home && own.includes(home.package) ? own : undefined;
}

/** A project's files often have packages that are not loaded, such as its examples. */
function warnOfUnloaded(base: CodeBase, files: CodeBase, refactoring: Refactoring): string[] {
  const { kind, className = '', selector = '', source } = refactoring;
  const name = instanceSideOf(className);
  const loaded = new Set(base.packageNames());
  let users: Pick<MethodEntry, 'package'>[] = [];
  if (kind === 'rename-class' && files.classNamed(name)) {
    const subclasses = files.subclassesOf(name).flatMap((each) => files.classNamed(each) ?? []);
    users = [
      ...files.references(name),
      ...subclasses,
      ...files.methodsOf(name),
      ...files.methodsOf(`${name} class`),
    ];
  } else if (CHANGES_SELECTOR.includes(kind) || (kind === 'inline-method' && !source)) {
    if (files.ownMethod(className, selector)) users = files.senders(selector);
  }
  const unloaded = [...new Set(users.map((each) => each.package))].filter((each) => !loaded.has(each)).sort();
  return unloaded.length > 0
    ? [`The files of packages that are not loaded use it too, and are not changed: ${someOf(unloaded, 8)}.`]
    : [];
}
