import * as vscode from 'vscode';
import { messageOf } from '../../common/wording';
import { type CallContext, linksOf, type MethodSummary, runTests, testName } from '../../operations';
import type { Services } from '../services';
import { signalOf } from '../dialogs';
import { debugTests } from './debug-tests';
import { offerImport } from './offer-import';
import { checkReadiness, type Readiness, whyImport, whyMissing, whyNotCurrent } from './readiness';
import { Report } from './report';
import type { ChosenTest, TestTree } from './test-tree';

const WHO = 'Test Explorer';

/** Runs what the Test Explorer or a gutter asks for, in the image. */
export class TestRunner {
  constructor(
    private readonly services: Services,
    private readonly controller: vscode.TestController,
    private readonly tree: TestTree,
  ) {}

  async run(request: vscode.TestRunRequest): Promise<void> {
    const { imageController, code, log } = this.services;
    try {
      await imageController.requireImage();
    } catch (error) {
      return log.warn(`Tests run in an image. ${messageOf(error)}`, { 'Connect…': 'pharoMcp.showMenu' });
    }
    const files = await code.files();
    const tests = this.tree.chosenBy(request);
    const run = this.controller.createTestRun(request);
    const report = new Report(run, files);
    const signal = signalOf(run.token);
    const call = { who: WHO, signal };
    const kind = request.profile?.kind;
    try {
      if (kind !== vscode.TestRunProfileKind.Debug) for (const { item } of tests) run.enqueued(item);
      await this.sync(tests, report, call);
      const readiness = await checkReadiness(this.services, tests, call);
      for (const test of readiness.missing) report.unrunnable(test.item, whyMissing(test));
      const why = whyImport(readiness);
      if (why) {
        report.say(why);
        this.offerImport(why, readiness.packages, request).catch(log.error);
      }
      if (kind === vscode.TestRunProfileKind.Debug)
        await debugTests(this.services, readiness.ready, run, report, call);
      else await this.runReady(readiness, kind === vscode.TestRunProfileKind.Coverage, run, report, call);
    } catch (error) {
      report.say(signal.aborted ? 'The run was cancelled.' : messageOf(error));
      if (!signal.aborted) log.error(error);
    } finally {
      run.end();
    }
  }

  private async runReady(
    { ready, selections }: Readiness<ChosenTest>,
    coverage: boolean,
    run: vscode.TestRun,
    report: Report,
    call: CallContext,
  ): Promise<void> {
    const items = new Map<string, vscode.TestItem[]>();
    const itemsOf = ({ className, selector }: MethodSummary) =>
      items.get(testName({ className, selector })) ?? [];
    for (const test of ready) items.set(testName(test), [...itemsOf(test), test.item]);
    let running: vscode.TestItem[] = [];
    const outcome = await runTests(
      this.services,
      {
        tests: selections,
        coverage,
        onStart: (test) => (running = [...itemsOf(test)]).forEach((item) => run.started(item)),
        onResult: (result) => report.result(result, running.splice(0)),
      },
      call,
    );
    if (outcome.coverage) report.coverage(outcome.coverage);
    for (const notice of outcome.notices) report.say(notice);
    if (!outcome.interruption) return;
    report.say(outcome.interruption);
    if (!call.signal?.aborted) for (const item of running) report.unrunnable(item, outcome.interruption);
  }

  /** Takes in what the linked files changed. Where the image still runs other code, the run cannot be green. */
  private async sync(tests: ChosenTest[], report: Report, call: CallContext): Promise<void> {
    const links = linksOf(this.services);
    await links.sync(call);
    for (const status of links.current) {
      const why = whyNotCurrent(status);
      const concerned = tests.filter(
        ({ filePackage }) => filePackage && status.packages.includes(filePackage),
      );
      if (!why || concerned.length === 0) continue;
      report.say(why);
      this.services.log.warn(why, { 'Show Project': 'pharoMcp.project.focus' });
      for (const item of new Set(concerned.map(({ item }) => rootOf(item)))) report.unrunnable(item, why);
    }
  }

  private async offerImport(why: string, packages: string[], request: vscode.TestRunRequest): Promise<void> {
    if (await offerImport(this.services, why, packages, WHO))
      await this.run(new vscode.TestRunRequest(request.include, request.exclude, request.profile));
  }
}

const rootOf = (item: vscode.TestItem): vscode.TestItem => (item.parent ? rootOf(item.parent) : item);
