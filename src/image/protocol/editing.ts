import type { Critique } from './checking';
import type { ClassState } from './history';
import type { Failure, MethodSummary } from './wire';

/** What is left out stays as it is. The superclass `Trait` makes a trait. */
export interface ClassParts {
  superclass?: string;
  package?: string;
  tag?: string;
  slots?: string[];
  classSlots?: string[];
  classVariables?: string[];
  traits?: string[];
  comment?: string;
}

export interface MethodEdit {
  className: string;
  source: string;
  protocol?: string;
  /** Refuses the edit unless that method still has this source, with LF line ends. Null means no such method. */
  replaces?: MethodSummary & { source: string | null };
}

export interface Review {
  /** Selectors that nothing implements. */
  unknown: { selector: string; sender: string; suggestions: string[] }[];
  critiques: Critique[];
  testClasses: string[];
}

export type RemovalTarget = { className: string; selector?: string } | { package: string };

export interface EditingRequests {
  defineClass: {
    params: { name: string; parts: ClassParts };
    value: { isNew: boolean; dropped: string[]; state: ClassState };
  };
  compileMethods: {
    params: { methods: MethodEdit[] };
    /** `failures` has a list for each method. If any is not empty, nothing was compiled. */
    value: { failures: Failure[][]; compiled: (MethodSummary & { isNew: boolean })[] };
  };
  reviewMethods: { params: { methods: MethodSummary[]; findTests: boolean }; value: Review };
  removeCode: {
    params: RemovalTarget & { force: boolean; ownPackages: string[] };
    value: { isRemoved: boolean; dependents: string[] };
  };
}
