import type { MethodSummary, NoParams } from './wire';

export interface MethodSource extends MethodSummary {
  protocol: string;
  package: string;
  source: string;
}

export interface BrowsingRequests {
  /** Also has `codeChanged` sent to this client from now on. `PharoMcpCodeTable` describes the file. */
  writeCodeTable: {
    params: { file: string };
    value: { sources: string | null; changes: string | null; globals: string[] };
  };
  globalNames: { params: NoParams; value: string[] };
  listClasses: { params: { package: string }; value: string[] };
  /** Answers all the class's methods. A running bridge of version 0.1 still wants the empty pattern. */
  searchMethods: {
    params: { className: string; pattern: ''; includeSuper: boolean };
    value: MethodSummary[];
  };
  methodSource: { params: { className: string; selector: string }; value: MethodSource };
}
