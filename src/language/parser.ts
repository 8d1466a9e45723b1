import type {
  BlockNode,
  Expression,
  MessageNode,
  MethodNode,
  PragmaNode,
  SequenceNode,
  Span,
  Statement,
  VariableNode,
} from './ast';
import { isConstant, LiteralParser } from './literal-parser';

export interface Pattern extends Span {
  selector: string;
  selectorParts: Span[];
  parameters: VariableNode[];
}

/** Recursive descent that goes on after a problem and always gives a tree. */
export class Parser extends LiteralParser {
  /** The closing brackets that enclosing constructs wait for. Any other is a stray one. */
  private readonly closers: string[] = [];

  pattern(): Pattern {
    const { scanner } = this;
    const pattern: Pattern = {
      start: scanner.start,
      end: scanner.start,
      selector: '',
      selectorParts: [],
      parameters: [],
    };
    const hasSelector = this.selectorWith(pattern, () => {
      if (this.at('name')) pattern.parameters.push(this.declaration());
      else this.complain('Expected the name of an argument.');
    });
    if (hasSelector) pattern.end = scanner.previousEnd;
    else this.complain('Expected a message pattern, such as "size", "+ other" or "at: index".');
    return pattern;
  }

  /** What follows a pattern. With `isBracketed`, it stops at the `]` that ends a Tonel method. */
  method(pattern: Pattern, isBracketed = false): MethodNode {
    const start = Math.max(pattern.end, this.scanner.previousEnd);
    const pragmas: PragmaNode[] = [];
    if (isBracketed) this.closers.push(']');
    this.pragmas(pragmas);
    const temporaries = this.temporaries();
    this.pragmas(pragmas);
    const body = this.sequence(start, temporaries);
    const { selector, selectorParts, parameters } = pattern;
    return {
      kind: 'method',
      start: pattern.start,
      end: body.end,
      selector,
      selectorParts,
      parameters,
      pragmas,
      body,
    };
  }

  /** Pharo compiles a script as a method's body, so it may have pragmas. They are left out of the tree. */
  script(): SequenceNode {
    const start = this.scanner.previousEnd;
    return this.method({ start, end: start, selector: '', selectorParts: [], parameters: [] }).body;
  }

  /** Reads the selector of a pattern or pragma into `node`, calling `argument` wherever one is due. */
  private selectorWith(node: { selector: string; selectorParts: Span[] }, argument: () => void): boolean {
    const { token } = this.scanner;
    if (token !== 'name' && token !== 'binary' && token !== 'keyword') return false;
    do {
      node.selector += this.scanner.source();
      node.selectorParts.push(this.tokenSpan());
      this.scanner.next();
      if (token !== 'name') argument();
    } while (token === 'keyword' && this.at('keyword'));
    return true;
  }

  private pragmas(pragmas: PragmaNode[]): void {
    const { scanner } = this;
    while (this.atBinary('<')) {
      const { start } = scanner;
      const pragma: PragmaNode = {
        kind: 'pragma',
        start,
        end: start,
        selector: '',
        selectorParts: [],
        arguments: [],
      };
      scanner.next();
      const hasSelector = this.selectorWith(pragma, () => {
        const argument = this.literal() ?? this.pragmaName(pragma);
        if (argument) pragma.arguments.push(argument);
        else this.complain('The argument of a pragma must be a literal.');
      });
      if (!hasSelector) this.complain('Expected the selector of a pragma.');
      if (this.atBinary('>')) scanner.next();
      else this.complain('Expected > to end the pragma.');
      pragma.end = scanner.previousEnd;
      pragmas.push(pragma);
    }
  }

  /** A primitive may name the variable that takes its error code. */
  private pragmaName(pragma: PragmaNode): Expression | undefined {
    if (!this.at('name')) return undefined;
    if (isConstant(this.scanner.source())) return this.leaf('constant');
    return pragma.selector.startsWith('primitive:') ? this.declaration() : undefined;
  }

  private temporaries(): VariableNode[] {
    const temporaries: VariableNode[] = [];
    if (!this.takeBar()) return temporaries;
    while (this.at('name')) temporaries.push(this.declaration());
    if (!this.takeBar()) this.complain('Expected | to end the temporaries.');
    return temporaries;
  }

  private declaration(): VariableNode {
    const { start, end } = this.scanner;
    const name = this.scanner.source();
    this.scanner.next();
    if (isConstant(name)) this.report(`${name} cannot be the name of a variable.`, { start, end });
    return { kind: 'variable', start, end, name };
  }

  private sequence(start: number, temporaries: VariableNode[]): SequenceNode {
    const statements = this.statements();
    return { kind: 'sequence', start, end: this.scanner.start, temporaries, statements };
  }

  private statements(): Statement[] {
    const { scanner } = this;
    const statements: Statement[] = [];
    for (;;) {
      while (this.take('.')) this.isRecovering = false;
      if (this.atEndOfStatements()) return statements;
      const { start } = scanner;
      const statement = this.statement();
      if (statement.kind !== 'error') statements.push(statement);
      if (this.at('.') || this.atEndOfStatements()) continue;
      this.complainOfToken('Expected a period or a message here.');
      if (scanner.start === start) scanner.next();
    }
  }

  private atEndOfStatements(): boolean {
    return this.at('end') || (this.atCloser() && this.closers.includes(this.scanner.token));
  }

  private atCloser(): boolean {
    const { token } = this.scanner;
    return token === ']' || token === ')' || token === '}';
  }

  private complainOfToken(message: string): void {
    const isStray = this.atCloser() && !this.atEndOfStatements();
    this.complain(isStray ? `This ${this.scanner.token} closes nothing.` : message);
  }

  private statement(): Statement {
    const { start } = this.scanner;
    if (!this.take('^')) return this.expression();
    const value = this.expression();
    return { kind: 'return', start, end: this.scanner.previousEnd, value };
  }

  private expression(): Expression {
    const { scanner } = this;
    const { start } = scanner;
    const first = this.primary();
    if (first.kind === 'error' && first.start === first.end) return first;
    if (this.at(':=') && first.kind === 'variable' && first.start === start) {
      scanner.next();
      this.enter();
      const value = this.expression();
      this.leave();
      return { kind: 'assignment', start, end: scanner.previousEnd, variable: first, value };
    }
    let node = this.binaries(this.unaries(first, start), start);
    if (this.at('keyword')) node = this.keywordMessage(node, start);
    if (this.at(':=')) this.complain('Only a variable can be assigned to. Is a period missing?');
    if (!this.at(';')) return node;
    if (node !== first && node.kind === 'message' && node.receiver)
      return this.cascade(node.receiver, node, start);
    this.complain('A cascade needs a message before its semicolon.');
    return this.cascade(node, undefined, start);
  }

  private cascade(receiver: Expression, first: MessageNode | undefined, start: number): Expression {
    const { scanner } = this;
    const messages: MessageNode[] = [];
    if (first)
      messages.push({ ...first, receiver: null, start: first.selectorParts[0]?.start ?? first.start });
    while (this.take(';')) {
      if (this.at('name')) messages.push(this.unaryMessage(null, scanner.start));
      else if (this.at('keyword')) messages.push(this.keywordMessage(null, scanner.start));
      else if (this.atOperator()) messages.push(this.binaryMessage(null, scanner.start));
      else this.complain('Expected a message after the semicolon.');
    }
    return { kind: 'cascade', start, end: scanner.previousEnd, receiver, messages };
  }

  private unaries(node: Expression, start: number): Expression {
    while (this.at('name')) node = this.unaryMessage(node, start);
    return node;
  }

  private binaries(node: Expression, start: number): Expression {
    while (this.atOperator()) node = this.binaryMessage(node, start);
    return node;
  }

  private unaryMessage(receiver: Expression | null, start: number): MessageNode {
    const part = this.tokenSpan();
    const selector = this.scanner.source();
    this.scanner.next();
    return {
      kind: 'message',
      start,
      end: part.end,
      receiver,
      selector,
      selectorParts: [part],
      arguments: [],
    };
  }

  private binaryMessage(receiver: Expression | null, start: number): MessageNode {
    const { scanner } = this;
    // After an operand, the sign of "-1" is a selector.
    if (this.at('number')) scanner.end = scanner.start + 1;
    const selectorParts = [this.tokenSpan()];
    const selector = scanner.source();
    scanner.next();
    const argument = this.operand();
    return {
      kind: 'message',
      start,
      end: scanner.previousEnd,
      receiver,
      selector,
      selectorParts,
      arguments: [argument],
    };
  }

  private keywordMessage(receiver: Expression | null, start: number): MessageNode {
    const { scanner } = this;
    const selectorParts: Span[] = [];
    const values: Expression[] = [];
    let selector = '';
    while (this.at('keyword')) {
      selector += scanner.source();
      selectorParts.push(this.tokenSpan());
      scanner.next();
      const argumentStart = scanner.start;
      const operand = this.operand();
      values.push(this.binaries(operand, Math.min(argumentStart, operand.start)));
    }
    return {
      kind: 'message',
      start,
      end: scanner.previousEnd,
      receiver,
      selector,
      selectorParts,
      arguments: values,
    };
  }

  private operand(): Expression {
    const { start } = this.scanner;
    return this.unaries(this.primary(), start);
  }

  private primary(): Expression {
    const { scanner } = this;
    const { token, start, end } = scanner;
    if (token === 'name') {
      const name = scanner.source();
      if (isConstant(name)) return this.leaf('constant');
      scanner.next();
      return { kind: 'variable', start, end, name };
    }
    if (token === '[') return this.bracketed(']', () => this.block(start));
    if (token === '(') return this.bracketed(')', () => this.parenthesized());
    if (token === '{')
      return this.bracketed('}', () => ({ kind: 'array', start, end, elements: this.statements() }));
    const literal = this.literal();
    if (literal) return literal;
    const gap = scanner.previousEnd;
    this.complainOfToken('Expected an expression.');
    return this.take('error') ? { kind: 'error', start, end } : { kind: 'error', start: gap, end: gap };
  }

  private bracketed(closer: ')' | ']' | '}', contents: () => Expression): Expression {
    const { scanner } = this;
    const { token, start } = scanner;
    scanner.next();
    this.enter();
    this.closers.push(closer);
    const node = contents();
    this.closers.pop();
    this.leave();
    // An unclosed block reaches to whatever ends it, so that its variables are known where the user types.
    if (node.kind === 'block' && closer === ']' && !this.at(closer)) scanner.previousEnd = scanner.start;
    this.close(closer, token, start);
    if (closer !== ')') node.end = scanner.previousEnd;
    return node;
  }

  private parenthesized(): Expression {
    const node = this.expression();
    if (!this.at(')') && !this.at('.') && !this.atEndOfStatements())
      this.complainOfToken('Expected ) or a message here.');
    return node;
  }

  private block(start: number): BlockNode {
    const parameters: VariableNode[] = [];
    while (this.take(':')) {
      if (this.at('name')) parameters.push(this.declaration());
      else this.complain('Expected the name of an argument.');
    }
    if (parameters.length > 0 && !this.takeBar() && !this.at(']'))
      this.complain('Expected | after the arguments.');
    const body = this.sequence(this.scanner.previousEnd, this.temporaries());
    return { kind: 'block', start, end: body.end, parameters, body };
  }

  /** Takes one bar, also the first of `||`. */
  private takeBar(): boolean {
    const { scanner } = this;
    if (!this.at('binary') || scanner.text[scanner.start] !== '|') return false;
    scanner.moveTo(scanner.start + 1);
    return true;
  }

  private atBinary(selector: string): boolean {
    return this.at('binary') && this.scanner.source() === selector;
  }

  private atOperator(): boolean {
    const { token, text, start } = this.scanner;
    return token === 'binary' || (token === 'number' && text[start] === '-');
  }
}
