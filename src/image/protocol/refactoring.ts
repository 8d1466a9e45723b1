import type { Change } from './history';

export interface Refactoring {
  kind:
    | 'rename-method'
    | 'rename-class'
    | 'rename-variable'
    | 'extract-method'
    | 'push-up'
    | 'push-down'
    | 'rewrite';
  className?: string;
  selector?: string;
  variable?: string;
  newName?: string;
  /** The code to extract, or the pattern to rewrite. */
  source?: string;
  replacement?: string;
  packages?: string[];
}

export interface RefactoringPlan {
  changes: Pick<Change, 'kind' | 'before' | 'after'>[];
  /** The engine's words for steps that are not among `changes`, such as adding a pool. */
  others: string[];
  warnings: string[];
  digest: string;
  isApplied: boolean;
}

export interface RefactoringRequests {
  /** With `digest`, applies the plan if it still has that digest. Else `apply` applies one without warnings. */
  refactor: { params: Refactoring & { apply: boolean; digest?: string }; value: RefactoringPlan };
}
