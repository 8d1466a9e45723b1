import { readFileSync } from 'node:fs';
import type { DebugProtocol as Dap } from '@vscode/debugprotocol';
import { expect, onTestFinished } from 'vitest';
import { PharoDebugAdapter } from '../../src/debug/adapter';
import type { Backend } from '../../src/operations';

/** Talks to an adapter in protocol messages, as an editor does. */
export class DebugClient {
  private readonly adapter;
  private readonly waiting = new Map<number, (response: Dap.Response) => void>();
  private seq = 0;
  readonly events: Dap.Event[] = [];
  output = '';

  constructor(backend: Backend) {
    this.adapter = new PharoDebugAdapter(backend);
    this.adapter.onDidSendMessage((sent) => {
      const message = JSON.parse(JSON.stringify(sent)) as Dap.Response | Dap.Event;
      if ('request_seq' in message) this.waiting.get(message.request_seq)?.(message);
      else if (message.event === 'output') this.output += (message as Dap.OutputEvent).body.output;
      else this.events.push(message);
    });
    onTestFinished(() => this.send<void>('disconnect'));
  }

  async send<Body = unknown>(command: string, args: object = {}): Promise<Body> {
    const request: Dap.Request = { seq: ++this.seq, type: 'request', command, arguments: args };
    const response = await new Promise<Dap.Response>((resolve) => {
      this.waiting.set(request.seq, resolve);
      this.adapter.handleMessage(request);
    });
    if (!response.success) throw new Error(response.message);
    return response.body as Body;
  }

  /** Waits for an event, and takes it. */
  async event(name: string): Promise<unknown> {
    await expect.poll(() => [...this.events.map(({ event }) => event), this.output]).toContain(name);
    const index = this.events.findIndex(({ event }) => event === name);
    return this.events.splice(index, 1)[0]?.body;
  }

  async launch(configuration: object): Promise<this> {
    await this.send('initialize', { adapterID: 'pharo-mcp', pathFormat: 'path' });
    await this.send('launch', configuration);
    await this.event('initialized');
    return this;
  }

  async breakAt(path: string, ...breakpoints: Dap.SourceBreakpoint[]): Promise<Dap.Breakpoint[]> {
    const args = { source: { path }, breakpoints };
    return (await this.send<Dap.SetBreakpointsResponse['body']>('setBreakpoints', args)).breakpoints;
  }

  /** Answers the stop that the request leads to. */
  async move(command: string, args: object = {}): Promise<unknown> {
    await this.send(command, { threadId: 1, ...args });
    return this.event('stopped');
  }

  async stack(): Promise<Dap.StackFrame[]> {
    return (await this.send<Dap.StackTraceResponse['body']>('stackTrace', { threadId: 1 })).stackFrames;
  }

  /** What the top frame marks in its file, or in a source that the adapter keeps. */
  async marked(): Promise<string | undefined> {
    const [{ source, line, column, endColumn = 0 }] = (await this.stack()) as [Dap.StackFrame];
    const text = source?.sourceReference
      ? (await this.send<Dap.SourceResponse['body']>('source', source)).content
      : readFileSync(source?.path ?? '', 'utf8');
    return text.split(/\r?\n/)[line - 1]?.slice(column - 1, endColumn - 1);
  }

  evaluate(expression: string, more: object = {}): Promise<Dap.EvaluateResponse['body']> {
    return this.send('evaluate', { expression, context: 'repl', ...more });
  }

  async variables(parent?: { variablesReference: number }): Promise<Dap.Variable[]> {
    const args = { variablesReference: parent?.variablesReference };
    return (await this.send<Dap.VariablesResponse['body']>('variables', args)).variables;
  }
}
