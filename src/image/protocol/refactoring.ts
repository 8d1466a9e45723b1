import type { Change } from './history';

export interface Refactoring {
  kind:
    | 'rename-method'
    | 'rename-class'
    | 'rename-variable'
    | 'rename-package'
    | 'rename-protocol'
    | 'add-parameter'
    | 'remove-parameter'
    | 'extract-method'
    | 'inline-method'
    | 'extract-temporary'
    | 'inline-temporary'
    | 'move-method'
    | 'extract-superclass'
    | 'push-up'
    | 'push-down'
    | 'rewrite'
    | 'format';
  className?: string;
  selector?: string;
  variable?: string;
  newName?: string;
  /** The code to extract, the send to inline, what senders pass for a new parameter, or the pattern to rewrite. */
  source?: string;
  /** The method's text up to `source` or `variable`, which tells apart two that read the same. Spacing is ignored. */
  textBefore?: string;
  replacement?: string;
  protocol?: string;
  package?: string;
  /** The class that a method moves to. */
  target?: string;
  /** The other classes that go under a new superclass. */
  siblings?: string[];
  /** Holds a change of selector to the classes that share the method by inheritance. */
  scope?: 'hierarchy';
  packages?: string[];
}

export interface RefactoringPlan {
  /** Each definition that changes, with its whole old and new state. A renamed method is one removed and one added. */
  changes: Pick<Change, 'kind' | 'before' | 'after'>[];
  /** What is worth knowing, and is no risk. */
  notes: string[];
  /** How the code may behave differently afterwards. */
  warnings: string[];
  digest: string;
  isApplied: boolean;
  /** With `findTests`, those of the packages that it changes, by the names that they have now. */
  testClasses: string[];
}

export interface RefactoringReach {
  /** Where to look for strings and symbols that name what changes. */
  ownPackages: string[];
  /** Those that the client has found itself. */
  warnings: string[];
}

export interface RefactoringRequests {
  /** With `digest`, fails unless the plan still has that digest. Without, `apply` applies only one without warnings. */
  refactor: {
    params: Refactoring & RefactoringReach & { apply: boolean; findTests: boolean; digest?: string };
    value: RefactoringPlan;
  };
  formatSource: { params: { source: string; isMethod: boolean }; value: string };
}
