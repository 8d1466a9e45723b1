import * as vscode from 'vscode';
import { messageOf } from '../../common/wording';
import {
  type CallContext,
  linksOf,
  type MethodSummary,
  runTestsIn,
  testName,
  type Where,
} from '../../operations';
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

  async run(request: vscode.TestRunRequest, where: Where = {}): Promise<void> {
    const { imageController, code, log, focus } = this.services;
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
      if (where.fresh) {
        const selections = tests.map(({ className, selector }) => ({
          className,
          selector,
          ifPresent: true as const,
        }));
        return await this.runReady({ ready: tests, selections }, where, false, run, report, call);
      }
      const isInCopy = focus.copyName !== undefined;
      if (isInCopy && kind === vscode.TestRunProfileKind.Debug)
        throw new Error('The debugger works in the main image. Switch to it first.');
      if (isInCopy) report.say(`In the copy ${focus.copyName}.`);
      await this.sync(tests, report, call);
      const readiness = await checkReadiness(focus.backend, tests, call);
      for (const test of readiness.missing) report.unrunnable(test.item, whyMissing(test));
      const why = whyImport(readiness);
      if (why && !isInCopy) {
        report.say(why);
        this.offerImport(why, readiness.packages, request, where).catch(log.error);
      }
      if (kind === vscode.TestRunProfileKind.Debug)
        await debugTests(this.services, readiness.ready, run, report, call);
      else
        await this.runReady(readiness, where, kind === vscode.TestRunProfileKind.Coverage, run, report, call);
    } catch (error) {
      report.say(signal.aborted ? 'The run was cancelled.' : messageOf(error));
      if (!signal.aborted) log.error(error);
    } finally {
      run.end();
    }
  }

  private async runReady(
    { ready, selections }: Pick<Readiness<ChosenTest>, 'ready' | 'selections'>,
    where: Where,
    coverage: boolean,
    run: vscode.TestRun,
    report: Report,
    call: CallContext,
  ): Promise<void> {
    const items = new Map<string, vscode.TestItem[]>();
    const itemsOf = ({ className, selector }: MethodSummary) =>
      items.get(testName({ className, selector })) ?? [];
    for (const test of ready) items.set(testName(test), [...itemsOf(test), test.item]);
    const running = new Set<vscode.TestItem>();
    const outcome = await runTestsIn(
      this.services.tools.images,
      this.services.focus.backend,
      where,
      {
        tests: selections,
        coverage,
        onStart(test) {
          for (const item of itemsOf(test)) {
            running.add(item);
            run.started(item);
          }
        },
        onResult(result) {
          for (const item of itemsOf(result)) running.delete(item);
          report.result(result, itemsOf(result));
        },
      },
      call,
    );
    if (outcome.place) report.say(outcome.place);
    if (outcome.coverage) report.coverage(outcome.coverage);
    for (const notice of outcome.notices) report.say(notice);
    if (where.fresh && !outcome.interruption) {
      const ran = new Set(outcome.results.flatMap(itemsOf));
      for (const test of ready.filter(({ item }) => !ran.has(item)))
        report.unrunnable(
          test.item,
          `The clean image has no ${testName(test)}. The files or the baseline lack it.`,
        );
    }
    if (!outcome.interruption) return;
    report.say(outcome.interruption);
    if (!call.signal?.aborted) for (const item of running) report.unrunnable(item, outcome.interruption);
  }

  /** Takes in what the linked files changed. Where the image still runs other code, the run cannot be green. */
  private async sync(tests: ChosenTest[], report: Report, call: CallContext): Promise<void> {
    const links = linksOf(this.services.focus.backend);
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

  private async offerImport(
    why: string,
    packages: string[],
    request: vscode.TestRunRequest,
    where: Where,
  ): Promise<void> {
    if (await offerImport(this.services, why, packages, WHO))
      await this.run(new vscode.TestRunRequest(request.include, request.exclude, request.profile), where);
  }
}

const rootOf = (item: vscode.TestItem): vscode.TestItem => (item.parent ? rootOf(item.parent) : item);
