import * as vscode from 'vscode';
import { Browser } from './browsing/browser';
import { browsingCommands } from './browsing/commands';
import { Chat } from './chat/chat';
import { chatCommands } from './chat/commands';
import type { Participant } from './chat/participant';
import { type Commands, registerCommands } from './commands';
import { createServices } from './create-services';
import { debuggingCommands } from './debugging/commands';
import { Debugging } from './debugging/debugging';
import { DisposableStore } from './disposable-store';
import { evaluationCommands } from './evaluation/commands';
import { Evaluator } from './evaluation/evaluator';
import { InlineEvaluation } from './evaluation/inline';
import { EvaluationPanel } from './evaluation/panel';
import { helpCommands } from './help/commands';
import { Help } from './help/help';
import { ChangesView } from './history/changes-view';
import { historyCommands } from './history/commands';
import { imagesCommands } from './images/commands';
import { copyCommands } from './images/copy-commands';
import { ImageRows } from './images/image-rows';
import { ImageView } from './images/image-view';
import { StatusBar } from './images/status-bar';
import { languageCommands } from './language/commands';
import { LanguageSupport } from './language/support';
import { projectCommands } from './project/commands';
import { ConflictDiffs } from './project/conflict-diffs';
import { LinkedFiles } from './project/linked-files';
import { LoadOnSave } from './project/load-on-save';
import { ProjectView } from './project/project-view';
import { Projects } from './project/projects';
import { recoveryCommands } from './recovery/commands';
import { RecoveryNotices } from './recovery/notices';
import { WaitingChanges } from './recovery/waiting-changes';
import { serverCommands } from './server/commands';
import { Definition } from './server/definition';
import { Endpoint } from './server/endpoint';
import type { Services } from './services';
import { setupCommands } from './setup/commands';
import { Testing } from './testing/testing';
import { CallsView } from './tools/calls-view';
import { toolCommands } from './tools/commands';
import { ToolForm } from './tools/form';
import { ToolSources } from './tools/sources';
import { ToolsView } from './tools/tools-view';
import { transcriptCommands } from './transcript/commands';
import { Transcript } from './transcript/transcript';
import type { RowsView } from './tree';

/** What a person can reach before the features are loaded, and so is made at activation. */
export interface Entrances {
  imageView: RowsView;
  toolsView: RowsView;
  callsView: RowsView;
  participant: Participant;
}

/**
 * Puts one window's features together, and gives each what it uses. No feature knows this class.
 * Making it opens no socket, starts no process and shows nothing.
 */
export class PharoWindow {
  private readonly store = new DisposableStore();
  readonly services: Services;
  private readonly endpoint: Endpoint;
  private readonly definition: Definition;
  private readonly language: LanguageSupport;
  private engaged = false;

  constructor(extension: vscode.ExtensionContext, entrances: Entrances) {
    const { store } = this;
    const services = (this.services = createServices(extension, store, () => this.engage()));
    const { image, tools, imageController, log } = services;
    const register = <Features>(commands: Commands<Services & Features>, features: Features) =>
      store.add(registerCommands(commands, { ...services, ...features }));

    const endpoint = (this.endpoint = store.add(
      new Endpoint(tools, extension, log, imageController.restored),
    ));
    const definition = (this.definition = store.add(
      new Definition(tools, image, extension, log, imageController.restored),
    ));
    register(serverCommands, { endpoint });
    register(setupCommands, {});

    const waiting = store.add(new WaitingChanges(services));
    const others = store.add(new ImageRows(services));
    store.add(new ImageView(entrances.imageView, image, imageController, endpoint, waiting, others));
    register({ ...imagesCommands, ...copyCommands }, {});
    store.add(new RecoveryNotices(image, log, waiting));
    register(recoveryCommands, { waiting });

    const transcript = store.add(new Transcript(services));
    register(transcriptCommands, { transcript });

    const evaluator = store.add(new Evaluator(services));
    const panel = store.add(new EvaluationPanel(evaluator, services.focus, extension, log));
    const inline = store.add(new InlineEvaluation(evaluator, (entry) => transcript.showOutputOf(entry)));
    register(evaluationCommands, { evaluator, panel, inline });

    const form = store.add(new ToolForm(tools, extension.extensionUri, log));
    const toolsView = store.add(new ToolsView(entrances.toolsView, tools));
    register(toolCommands, { form, toolsView, toolSources: store.add(new ToolSources(tools)) });
    store.add(new CallsView(entrances.callsView, tools));

    this.language = store.add(new LanguageSupport(services));
    register(languageCommands, { language: this.language });
    store.add(new LoadOnSave(services));
    store.add(new LinkedFiles(services));
    const projects = store.add(new Projects(services));
    const projectView = store.add(new ProjectView(services, projects));
    register(projectCommands, { projectView, diffs: store.add(new ConflictDiffs(services)) });
    const browser = store.add(new Browser(services, projects));
    register(browsingCommands, { browser });
    register(historyCommands, { changes: store.add(new ChangesView(services, waiting)) });
    store.add(new Testing(services));
    register(debuggingCommands, { debugging: store.add(new Debugging(services)) });

    const chat = store.add(new Chat(services, entrances.participant));
    register(chatCommands, { chat, definition });
    register(helpCommands, {
      endpoint,
      definition,
      help: store.add(new Help(image, evaluator, chat, definition)),
    });

    store.add(panel.onDidOpen(services.engage));
    store.add(image.onDidChangeState(services.engage));
    store.add(tools.onDidChange(services.engage));
  }

  async dispose(): Promise<void> {
    this.engaged = true;
    const stopped = this.language.stop();
    this.store.dispose();
    await Promise.all([
      stopped,
      this.services.tools.images.dispose(),
      this.services.image.dispose(),
      this.endpoint.close(),
      this.definition.close(),
    ]);
  }

  /** Shows the status bar item and offers the server and the skills to chat, which an unrelated workspace is spared. */
  private engage(): void {
    if (this.engaged) return;
    this.engaged = true;
    this.store.add(new StatusBar(this.services.focus));
    void vscode.commands.executeCommand('setContext', 'pharoMcp.engaged', true);
    this.endpoint.offer();
    this.definition.offer();
  }
}
