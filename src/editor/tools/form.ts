import * as vscode from 'vscode';
import { crToLf } from '../../common/text';
import type { CallRecord } from '../../tools/call-log';
import type { ToolRegistry } from '../../tools/registry';
import type { ToolResult } from '../../tools/tool';
import type { CallView, FromForm, ToForm, ToolView } from '../../webview/tool/messages';
import type { Log } from '../log';
import { DisposableStore } from '../disposable-store';
import { requireTrust } from '../trust';
import { loadPage } from '../webview-page';
import { forPerson } from '../wording';
import { marksOf, originLabel } from './presentation';

const WHO = 'Tool form';

/** One page that runs a tool from a form, and shows an earlier call with its arguments filled in. */
export class ToolForm extends DisposableStore {
  private panel?: vscode.WebviewPanel;
  private name = '';
  private call?: CallView & { id?: number };
  /** The runs under way, by their tool's name. */
  private readonly running = new Map<string, AbortController>();

  constructor(
    private readonly tools: ToolRegistry,
    private readonly root: vscode.Uri,
    private readonly log: Log,
  ) {
    super();
    this.add(tools.onDidChange(() => this.post({ type: 'tool', tool: this.describe() })));
    this.add(tools.calls.onDidChange(() => this.followCall()));
  }

  show(name: string, call?: CallRecord): void {
    const changed = name !== this.name || call !== undefined;
    if (changed) [this.name, this.call] = [name, call];
    if (!this.panel) return this.create();
    this.panel.title = this.title;
    this.panel.reveal();
    if (changed) this.postAll();
  }

  private get title(): string {
    return `Tool: ${this.name.slice(0, 60)}`;
  }

  private create(): void {
    const options = { retainContextWhenHidden: true };
    const panel = vscode.window.createWebviewPanel(
      'pharoMcp.tool',
      this.title,
      vscode.ViewColumn.Active,
      options,
    );
    this.panel = panel;
    panel.onDidDispose(() => {
      this.panel = undefined;
      this.stop();
    });
    panel.webview.onDidReceiveMessage((message: FromForm) => {
      if (message.type === 'run') this.run(message.arguments).catch(this.log.error);
      else if (message.type === 'stop') this.stop();
      else this.postAll();
    });
    loadPage(panel, this.root, 'tool');
  }

  private async run(args: Record<string, unknown>): Promise<void> {
    requireTrust();
    const { name } = this;
    if (this.running.has(name)) return;
    const controller = new AbortController();
    const call = { who: WHO, arguments: args, startedAt: Date.now() };
    this.running.set(name, controller);
    this.call = call;
    this.postCall();
    const result = worded(await this.tools.call(name, args, { who: WHO, signal: controller.signal }));
    this.running.delete(name);
    if (this.call === call) this.call = { ...call, result, milliseconds: Date.now() - call.startedAt };
    this.postCall();
  }

  private stop(): void {
    for (const controller of this.running.values()) controller.abort();
  }

  private followCall(): void {
    const latest = this.tools.calls.recent().find(({ id }) => id === this.call?.id);
    if (!latest || latest === this.call) return;
    this.call = latest;
    this.postCall();
  }

  private describe(): ToolView {
    const entry = this.tools.entries().find(({ tool }) => tool.name === this.name);
    if (!entry) {
      const unavailable = 'There is no tool of this name now.';
      return { name: this.name, description: '', inputSchema: {}, badges: [], unavailable };
    }
    const { name, title, description, inputSchema, origin } = entry.tool;
    const unavailable = entry.enabled
      ? undefined
      : 'This tool is switched off. Tick it in the Tools view to run it.';
    return {
      name,
      title,
      description: crToLf(description),
      inputSchema,
      badges: [originLabel(origin), ...marksOf(entry)],
      unavailable,
    };
  }

  private postAll(): void {
    this.post({ type: 'tool', tool: this.describe(), values: this.call?.arguments ?? {} });
    this.postCall();
  }

  private postCall(): void {
    this.post({
      type: 'call',
      call: this.call,
      stoppable: this.running.size > 0,
      busy: this.running.has(this.name),
    });
  }

  private post(message: ToForm): void {
    void this.panel?.webview.postMessage(message);
  }
}

/** An error's advice is for the person who pressed Run. A call from Recent Calls shows what its agent was told. */
function worded(result: ToolResult): ToolResult {
  if (!result.isError) return result;
  const content = result.content.map((item) =>
    item.type === 'text' ? { ...item, text: forPerson(item.text) } : item,
  );
  return { ...result, content };
}
