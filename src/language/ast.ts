/** UTF-16 offsets into a text; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

export interface Problem {
  message: string;
  span: Span;
}

/** Every node is a span. An expression's span leaves out its own parentheses. */
export type Node = MethodNode | SequenceNode | PragmaNode | ReturnNode | Expression;

export type Expression =
  AssignmentNode | MessageNode | CascadeNode | BlockNode | ArrayNode | LiteralNode | VariableNode | ErrorNode;

export type Statement = ReturnNode | Expression;

export interface MethodNode extends Span {
  kind: 'method';
  /** Empty when the pattern is missing. */
  selector: string;
  selectorParts: Span[];
  parameters: VariableNode[];
  pragmas: PragmaNode[];
  body: SequenceNode;
}

export interface SequenceNode extends Span {
  kind: 'sequence';
  temporaries: VariableNode[];
  statements: Statement[];
}

export interface PragmaNode extends Span {
  kind: 'pragma';
  selector: string;
  selectorParts: Span[];
  arguments: Expression[];
}

export interface ReturnNode extends Span {
  kind: 'return';
  value: Expression;
}

export interface AssignmentNode extends Span {
  kind: 'assignment';
  variable: VariableNode;
  value: Expression;
}

export interface MessageNode extends Span {
  kind: 'message';
  /** Null in a cascade, which holds the receiver of all its messages. */
  receiver: Expression | null;
  selector: string;
  selectorParts: Span[];
  arguments: Expression[];
}

export interface CascadeNode extends Span {
  kind: 'cascade';
  receiver: Expression;
  messages: MessageNode[];
}

export interface BlockNode extends Span {
  kind: 'block';
  parameters: VariableNode[];
  body: SequenceNode;
}

/** `{ 1. 2 }` */
export interface ArrayNode extends Span {
  kind: 'array';
  elements: Statement[];
}

export interface LiteralNode extends Span {
  kind: 'literal';
  /** A constant is `nil`, `true` or `false`. */
  type: 'number' | 'string' | 'symbol' | 'character' | 'constant' | 'array' | 'bytes';
  /** The contents of a string, symbol or character; a number or constant as written. */
  value: string;
  /** Only for `array`. */
  elements?: LiteralNode[];
}

/** A name, declared or used. `self`, `super`, `thisContext` and `thisProcess` are names too. */
export interface VariableNode extends Span {
  kind: 'variable';
  name: string;
}

/** Stands where an expression is missing. */
export interface ErrorNode extends Span {
  kind: 'error';
}
