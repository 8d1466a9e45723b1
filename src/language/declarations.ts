import type { Problem, Span } from './ast';

/** What one file declares. It holds no syntax tree. */
export interface CodeFile {
  format: 'tonel' | 'filetree' | 'chunk' | 'script' | 'other';
  packages: string[];
  classes: ClassDeclaration[];
  comments: ClassComment[];
  methods: MethodDeclaration[];
  /** The do-its of a file-out, or all of a plain script. */
  scripts: Span[];
  /** Faults of structure, and of every method's and script's syntax. */
  problems: Problem[];
}

export interface ClassComment {
  className: string;
  text: string;
  span: Span;
}

export interface ClassDeclaration {
  name: string;
  superclass: string | null;
  isTrait: boolean;
  /** `FixedLayout`, `VariableLayout`, `ByteLayout`... */
  layout: string;
  /** A plain name, or the definition of a special slot: `#count => ObservableSlot`. */
  slots: string[];
  classSlots: string[];
  classVariables: string[];
  pools: string[];
  traits: string | null;
  classTraits: string | null;
  package: string;
  tag: string | null;
  span: Span;
  nameSpan: Span;
}

export interface MethodDeclaration {
  /** `Point` or `Point class`, also for the class side of a trait. */
  className: string;
  selector: string;
  protocol: string;
  /** The pattern and the body as Pharo would hold them, with LF line ends. */
  source: string;
  summary: MethodSummary;
  span: Span;
  patternSpan: Span;
  /** In Tonel, what lies between the brackets. */
  bodySpan: Span;
  isBroken: boolean;
}

export interface MethodSummary {
  selector: string | undefined;
  /** Distinct selectors sent, inlined ones too. */
  sends: string[];
  /** Distinct literal symbols, also inside literal arrays and pragmas, and pragma selectors. */
  symbols: string[];
  /** Distinct free names, read or written: no argument, temporary or pseudo-variable. */
  variables: string[];
}
