import * as vscode from 'vscode';
import type { CodeBase } from '../../code';
import { withLf } from '../../common/text';
import { formatDuration } from '../../common/wording';
import type { TestEnding } from '../../debug/test-ending';
import { IMAGE_SCHEME } from '../../lsp/image-uri';
import {
  type Coverage,
  describeFailure,
  type TestFailure,
  testName,
  type TestResult,
} from '../../operations';
import { Locator } from './locator';

const WORDS: Record<TestResult['status'], string> = {
  passed: 'passed',
  failed: 'failed',
  error: 'raised an error',
  skipped: 'was skipped',
  expectedFailure: 'failed as expected',
  unexpectedPass: 'passed, but was expected to fail',
};

/** Method coverage, which carries its details with it. */
export class MethodCoverage extends vscode.FileCoverage {
  constructor(
    uri: vscode.Uri,
    readonly details: vscode.FileCoverageDetail[],
  ) {
    const { statementCoverage, declarationCoverage } = vscode.FileCoverage.fromDetails(uri, details);
    super(uri, statementCoverage, undefined, declarationCoverage);
  }
}

/** Tells VS Code what became of a run. */
export class Report {
  private readonly inFiles: Locator;

  constructor(
    private readonly run: vscode.TestRun,
    files: CodeBase,
  ) {
    this.inFiles = new Locator(files);
  }

  say(text: string, item?: vscode.TestItem): void {
    // The output is a terminal, which would act on control characters.
    const plain = withLf(text).replace(/[^\P{Cc}\n\t]/gu, '\ufffd');
    this.run.appendOutput(`${plain.replaceAll('\n', '\r\n')}\r\n`, undefined, item);
  }

  /** Of a parameterised test's variants, VS Code keeps the worst state and all the messages. */
  result(result: TestResult, items: vscode.TestItem[]): void {
    const { status, milliseconds, failure, reason, transcript, notices = [] } = result;
    const headline = `${testName(result)} ${WORDS[status]} (${formatDuration(milliseconds)})`;
    const lines = [headline, reason, failure?.message, transcript, ...notices];
    this.say(lines.filter(Boolean).join('\n').replaceAll('\n', '\n  '), items[0]);
    for (const item of items) {
      if (status === 'passed' || status === 'expectedFailure') this.run.passed(item, milliseconds);
      else if (status === 'skipped') this.run.skipped(item);
      else
        this.run[status === 'error' ? 'errored' : 'failed'](item, this.message(result, item), milliseconds);
    }
  }

  debugged(item: vscode.TestItem, { status, message }: TestEnding): void {
    this.say(`${item.label} ${WORDS[status]} under the debugger.`, item);
    if (status === 'passed') return this.run.passed(item);
    if (status === 'skipped') return this.run.skipped(item);
    const text = new vscode.TestMessage(message ?? `It ${WORDS[status]}.`);
    this.run[status === 'error' ? 'errored' : 'failed'](
      item,
      Object.assign(text, { location: startOf(item) }),
    );
  }

  unrunnable(item: vscode.TestItem, why: string): void {
    this.run.errored(item, Object.assign(new vscode.TestMessage(why), { location: startOf(item) }));
  }

  /** Only whole methods are measured, so only their first lines are marked. */
  coverage({ packages, methods }: Coverage): void {
    const byDocument = new Map<string, vscode.FileCoverageDetail[]>();
    for (const method of methods) {
      const { uri, range } = this.inFiles.ofMethod(method);
      const details = byDocument.get(uri.toString()) ?? [];
      byDocument.set(uri.toString(), details);
      details.push(
        new vscode.DeclarationCoverage(testName(method), method.isCovered, range.start),
        new vscode.StatementCoverage(method.isCovered, range.start),
      );
    }
    for (const [uri, details] of byDocument)
      this.run.addCoverage(new MethodCoverage(vscode.Uri.parse(uri), details));
    const covered = methods.filter(({ isCovered }) => isCovered).length;
    this.say(`${covered} of the ${methods.length} methods in ${packages.join(', ')} ran.`);
  }

  private message(result: TestResult, item: vscode.TestItem): vscode.TestMessage {
    const { failure, parameters, selector, status } = result;
    const { expected, actual, frames = [] } = failure ?? {};
    const text = `${parameters ? `With ${parameters}: ` : ''}${failure ? describe(failure) : `It ${WORDS[status]}.`}`;
    const message =
      expected !== undefined && actual !== undefined && expected !== actual
        ? vscode.TestMessage.diff(text, expected, actual)
        : new vscode.TestMessage(text);
    const locator = item.uri?.scheme === IMAGE_SCHEME ? new Locator() : this.inFiles;
    const blamed = frames.find((frame) => frame.selector === selector) ?? frames.at(-1);
    message.location = blamed ? locator.ofFrame(blamed) : startOf(item);
    message.stackTrace = frames.map((frame) => {
      const { uri, range } = locator.ofFrame(frame);
      const label = `${frame.isBlock ? '[] in ' : ''}${testName(frame)}`;
      return new vscode.TestMessageStackFrame(label, uri, range.start);
    });
    return message;
  }
}

function describe(failure: TestFailure): string {
  if (!failure.frames?.length) return describeFailure(failure);
  const { message, suggestions, kind, raised } = failure;
  return describeFailure({ message, suggestions, kind }, raised && `Raised: ${raised}`);
}

function startOf({ uri, range }: vscode.TestItem): vscode.Location | undefined {
  return uri && new vscode.Location(uri, range?.start ?? new vscode.Position(0, 0));
}
