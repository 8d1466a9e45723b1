import * as vscode from 'vscode';
import type { CodeIndex } from '../code';
import { Supervisor } from '../image/supervisor';
import { createCodeIndex, ImageStarter } from '../operations';
import type { ToolPreferences, ToolRegistry } from '../tools/registry';
import { createToolbox } from '../tools/toolbox';
import { RecoveryNotices } from './connection/care';
import { Connection } from './connection/connection';
import { ImageView } from './connection/image-view';
import { StatusBar } from './connection/status-bar';
import { isSmalltalk } from './documents';
import { Evaluator } from './evaluation/evaluator';
import { InlineEvaluation } from './evaluation/inline';
import { EvaluationPanel } from './evaluation/panel';
import { LoadOnSave } from './language/load-on-save';
import { LanguageSupport, workspaceFolders } from './language/support';
import { Browser } from './browser/browser';
import { Changes } from './changes/changes';
import { Testing } from './testing/testing';
import { Debugging } from './debugging/debugging';
import { Transcript } from './transcript/transcript';
import { Chat } from './chat/chat';
import { Help } from './help/help';
import { Log } from './log';
import { Owner } from './owner';
import { followReadOnlySetting } from './read-only';
import { Definition } from './server/definition';
import { Endpoint } from './server/endpoint';
import { settings } from './settings';
import { requireTrust } from './trust';
import { CallsView } from './tools/calls-view';
import { ToolForm } from './tools/form';
import { ToolSources } from './tools/sources';
import { ToolsView } from './tools/tools-view';

const HOW_TO_CONNECT =
  'Call start-image. If you lack that tool, ask the user to connect one in the Pharo sidebar of VS Code.';

/** Owns everything that one window has. Making it opens no socket, starts no process and shows nothing. */
export class Context {
  private readonly owner = new Owner();
  readonly log = this.own(new Log());
  readonly image: Supervisor;
  readonly code: CodeIndex;
  readonly starter: ImageStarter;
  readonly tools: ToolRegistry;
  readonly connection: Connection;
  readonly endpoint: Endpoint;
  readonly definition: Definition;
  readonly evaluator: Evaluator;
  readonly panel: EvaluationPanel;
  readonly inline: InlineEvaluation;
  readonly form: ToolForm;
  readonly toolsView: ToolsView;
  readonly toolSources: ToolSources;
  readonly browser: Browser;
  readonly changes: Changes;
  readonly testing: Testing;
  readonly debugging: Debugging;
  readonly transcript: Transcript;
  readonly chat: Chat;
  readonly help: Help;
  private readonly language: LanguageSupport;
  private engaged = false;

  constructor(readonly extension: vscode.ExtensionContext) {
    const { workspaceState, extensionUri } = extension;
    const preferences: ToolPreferences = {
      get: () => workspaceState.get('tools'),
      set: (value) => workspaceState.update('tools', value),
    };
    this.image = new Supervisor({
      smalltalkDir: extension.asAbsolutePath('src/smalltalk'),
      howToConnect: HOW_TO_CONNECT,
      limits: settings.limits,
      log: this.log.line,
    });
    this.code = this.own(createCodeIndex(this.image, workspaceFolders()));
    this.own(vscode.workspace.onDidChangeWorkspaceFolders(() => this.code.setFolders(workspaceFolders())));
    this.starter = new ImageStarter(this.image, {
      workspace: () => workspaceFolders()[0] ?? extension.globalStorageUri.fsPath,
      configured: () => ({ vm: settings.vm(), image: settings.image() }),
      download: () => ({ version: settings.version(), mirror: settings.mirror() }),
      checkAllowed: requireTrust,
    });
    this.tools = createToolbox(this.image, {
      code: this.code,
      starter: this.starter,
      preferences,
      log: this.log.line,
    });
    this.own(followReadOnlySetting(this.tools));
    this.connection = this.own(new Connection(this.image, this.starter, extension, this.log));
    this.endpoint = this.own(new Endpoint(this.tools, extension, this.log, this.connection.restored));
    this.definition = this.own(
      new Definition(this.tools, this.image, extension, this.log, this.connection.restored),
    );
    this.evaluator = this.own(new Evaluator(this.connection, this.image, extension, this.log));
    this.panel = this.own(new EvaluationPanel(this.evaluator, this, extension, this.log));
    this.inline = this.own(
      new InlineEvaluation(this.evaluator, (entry) => this.transcript.showOutputOf(entry)),
    );
    this.form = this.own(new ToolForm(this.tools, extensionUri, this.log));
    this.language = this.own(new LanguageSupport(this, this.log));
    this.own(new LoadOnSave(this));
    this.browser = this.own(new Browser(this));
    this.changes = this.own(new Changes(this));
    this.testing = this.own(new Testing(this));
    this.debugging = this.own(new Debugging(this));
    this.transcript = this.own(new Transcript(this));
    this.chat = this.own(new Chat(this));
    this.help = this.own(new Help(this));
    this.own(new RecoveryNotices(this.image, this.log));
    this.own(new CallsView(this.tools));
    this.toolSources = this.own(new ToolSources(this.tools));
    this.toolsView = this.own(new ToolsView(this.tools));
    this.engageAtFirstSignOfPharo([
      this.own(new ImageView(this.image, this.connection, this.endpoint)).view,
      this.toolsView.view,
      this.browser.view,
    ]);
  }

  own<Thing extends vscode.Disposable>(thing: Thing): Thing {
    return this.owner.own(thing);
  }

  /** Shows the status bar item and offers the server and the skills to chat, which an unrelated workspace is spared. */
  engage(): void {
    if (this.engaged) return;
    this.engaged = true;
    this.own(new StatusBar(this.image));
    void vscode.commands.executeCommand('setContext', 'pharoMcp.engaged', true);
    this.endpoint.offer();
    this.definition.offer();
  }

  async dispose(): Promise<void> {
    this.engaged = true;
    const stopped = this.language.stop();
    this.owner.dispose();
    await Promise.all([stopped, this.image.dispose(), this.endpoint.close(), this.definition.close()]);
  }

  private engageAtFirstSignOfPharo(views: vscode.TreeView<unknown>[]): void {
    const engage = () => this.engage();
    this.own(this.image.onDidChangeState(engage));
    this.own(this.tools.onDidChange(engage));
    this.own(this.panel.onDidOpen(engage));
    this.own(vscode.workspace.onDidOpenTextDocument((document) => isSmalltalk(document) && engage()));
    for (const view of views) this.own(view.onDidChangeVisibility(engage));
    const isWanted = () => vscode.workspace.getConfiguration('pharoMcp').get('chat.everywhere') === true;
    this.own(vscode.workspace.onDidChangeConfiguration(() => isWanted() && engage()));
    if (isWanted() || this.connection.usedHereBefore || vscode.workspace.textDocuments.some(isSmalltalk))
      engage();
    else {
      vscode.workspace.findFiles('**/*.st', '**/node_modules/**', 1).then(
        (files) => files.length > 0 && engage(),
        () => undefined,
      );
    }
  }
}
