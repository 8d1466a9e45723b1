import type { MethodSummary } from './wire';

export interface Critique {
  subject: string;
  severity: 'error' | 'warning' | 'information';
  message: string;
  rule: { name: string; rationale: string };
  /** Where in the method's source, or in Pharo's own text of the class's definition. */
  position?: { start: number; stop: number };
}

/** A method, or with no selector, a class's definition. */
export type CodeName = Pick<MethodSummary, 'className'> & Partial<MethodSummary>;

export interface CheckingRequests {
  /** A method that does not exist is passed over. With no selector, the class's definition is meant. */
  critique: {
    params: { className: string } | { package: string } | { methods: CodeName[] };
    value: Critique[];
  };
  /** What the change sets that are in force have changed, from `since` on, or else since the image was saved. */
  changedCode: { params: { since?: number }; value: (CodeName & { package: string })[] };
}
