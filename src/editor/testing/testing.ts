import * as vscode from 'vscode';
import { messageOf } from '../../common/wording';
import { Knowledge } from '../../lsp/knowledge';
import type { Where } from '../../operations';
import type { Services } from '../services';
import { isSmalltalk } from '../documents';
import { DisposableStore } from '../disposable-store';
import { MethodCoverage } from './report';
import { TestRunner } from './test-runner';
import { TestTree } from './test-tree';

const SETTLE_MS = 200;

/** SUnit in the Test Explorer. It looks for tests once that view or a Smalltalk document is open. */
export class Testing extends DisposableStore {
  private readonly controller = this.add(vscode.tests.createTestController('pharoMcp.sunit', 'SUnit'));
  private readonly tree = new TestTree(this.controller);
  private isWanted = false;
  private timer?: NodeJS.Timeout;

  constructor(private readonly services: Services) {
    super();
    const runner = new TestRunner(services, this.controller, this.tree);
    const { Run, Debug, Coverage } = vscode.TestRunProfileKind;
    const profile = (label: string, kind: vscode.TestRunProfileKind, where?: Where) =>
      this.controller.createRunProfile(label, kind, (request) => this.run(runner, request, where), !where);
    profile('Run', Run);
    profile('Run in a Clean Image', Run, { fresh: true });
    profile('Run in Parallel', Run, { parallel: true });
    profile('Debug', Debug);
    profile('Run with Method Coverage', Coverage).loadDetailedCoverage = (_run, file) =>
      Promise.resolve(file instanceof MethodCoverage ? file.details : []);
    this.controller.resolveHandler = this.controller.refreshHandler = () => this.discover();

    const changed = () => this.discoverSoon();
    this.add(services.code.onDidChange(changed));
    this.add(services.image.onDidChangeState(changed));
    this.add(services.focus.onDidChange(changed));
    this.add(
      vscode.window.tabGroups.onDidChangeTabs(
        ({ opened, closed }) => opened.length + closed.length > 0 && changed(),
      ),
    );
    const noteDocument = (document: vscode.TextDocument) => {
      if (!isSmalltalk(document)) return;
      this.isWanted = true;
      changed();
    };
    this.add(vscode.workspace.onDidOpenTextDocument(noteDocument));
    vscode.workspace.textDocuments.forEach(noteDocument);
  }

  override dispose(): void {
    clearTimeout(this.timer);
    this.isWanted = false;
    super.dispose();
  }

  private async run(runner: TestRunner, request: vscode.TestRunRequest, where?: Where): Promise<void> {
    this.services.engage();
    await this.discover();
    await runner.run(request, where).catch(this.services.log.error);
  }

  private discoverSoon(): void {
    if (!this.isWanted || this.timer) return;
    this.timer = setTimeout(() => {
      this.timer = undefined;
      void this.discover();
    }, SETTLE_MS);
  }

  private async discover(): Promise<void> {
    const { code, focus, log } = this.services;
    this.isWanted = true;
    try {
      const files = await code.files();
      if (this.isWanted) this.tree.update(new Knowledge(files, focus.backend.code.imageIfReady()));
    } catch (error) {
      log.line(`Could not look for tests: ${messageOf(error)}`);
    }
  }
}
