import * as vscode from 'vscode';
import { DEBUG_TYPE, type Launch } from '../../debug/launch';
import type { Services } from '../services';
import { isSmalltalk, openText, pathOf } from '../documents';
import { DisposableStore } from '../disposable-store';
import { ExpressionMark } from './expression-mark';
import { launchHere, launchName } from './launches';

const NAME = /[\p{L}_][\p{L}\p{N}_]*/u;

/** Gives VS Code the debug adapter, and tells that of what only the editor sees. */
export class Debugging extends DisposableStore {
  private readonly sessions = new Set<vscode.DebugSession>();

  constructor(readonly services: Services) {
    super();
    const { debug, languages, workspace } = vscode;
    this.add(
      debug.registerDebugAdapterDescriptorFactory(DEBUG_TYPE, {
        createDebugAdapterDescriptor: async (session) => {
          const { PharoDebugAdapter } = await import('../../debug/adapter');
          this.sessions.add(session);
          return new vscode.DebugAdapterInlineImplementation(new PharoDebugAdapter(services, openText));
        },
      }),
    );
    this.add(
      debug.registerDebugConfigurationProvider(DEBUG_TYPE, {
        resolveDebugConfiguration: (_folder, configuration) => this.resolve(configuration),
      }),
    );
    this.add(
      languages.registerEvaluatableExpressionProvider(['smalltalk', 'tonel'], {
        provideEvaluatableExpression(document, position) {
          const range = document.getWordRangeAtPosition(position, NAME);
          return range && new vscode.EvaluatableExpression(range);
        },
      }),
    );
    this.add(debug.onDidTerminateDebugSession((session) => this.sessions.delete(session)));
    this.add(workspace.onDidSaveTextDocument((document) => this.saved(document)));
    this.add(new ExpressionMark());
  }

  /** Saves no editor first: saving an image's method would compile it. Answers whether it started. */
  async start(launch: Launch): Promise<boolean> {
    await this.services.imageController.requireImage();
    const configuration = configurationOf(launch);
    return vscode.debug.startDebugging(undefined, configuration, { suppressSaveBeforeStart: true });
  }

  /** With no launch.json, the configuration is empty. */
  private async resolve(
    configuration: vscode.DebugConfiguration,
  ): Promise<vscode.DebugConfiguration | undefined> {
    try {
      this.services.engage();
      await this.services.imageController.requireImage();
      return configuration.request
        ? configuration
        : { ...configuration, ...configurationOf(launchHere('document')) };
    } catch (error) {
      this.services.log.error(error);
      return undefined;
    }
  }

  private saved(document: vscode.TextDocument): void {
    if (!isSmalltalk(document)) return;
    for (const session of this.sessions) {
      session
        .customRequest('documentSaved', { path: pathOf(document.uri) })
        .then(undefined, (error: unknown) => this.services.log.line(`Debugger: ${String(error)}`));
    }
  }
}

function configurationOf(launch: Launch): vscode.DebugConfiguration {
  return { ...launch, type: DEBUG_TYPE, request: 'launch', name: launchName(launch) };
}
