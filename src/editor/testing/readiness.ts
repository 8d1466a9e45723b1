import path from 'node:path';
import { nameOf } from '../../common/notation';
import { counted } from '../../common/wording';
import {
  type CallContext,
  linksOf,
  listTests,
  newerFilesOfTests,
  type ProjectStatus,
  testName,
  type TestSelection,
  type Backend,
} from '../../operations';

interface Wanted {
  className: string;
  selector: string;
  filePackage?: string;
}

/** How the image stands to some tests, before they run. */
export interface Readiness<Test> {
  ready: Test[];
  missing: Test[];
  /** Names the ready tests, by whole classes where it can. */
  selections: TestSelection[];
  /** Files of these tests' projects that were edited after the image loaded them. */
  newerFiles: string[];
  /** The packages whose import would put both right. */
  packages: string[];
}

export async function checkReadiness<Test extends Wanted>(
  backend: Backend,
  tests: Test[],
  context: CallContext,
): Promise<Readiness<Test>> {
  const image = await backend.code.image();
  const classNames = [...new Set(tests.map(({ className }) => className))];
  const classes = classNames.filter((name) => image?.classNamed(name)).map((className) => ({ className }));
  const cases = classes.length > 0 ? await listTests(backend, classes, context) : [];
  const [inImage, wanted] = [new Set(cases.map(nameOf)), new Set(tests.map(nameOf))];
  const ready = tests.filter((test) => inImage.has(nameOf(test)));
  const missing = tests.filter((test) => !inImage.has(nameOf(test)));

  const partial = new Set(
    cases.filter((each) => !wanted.has(nameOf(each))).map(({ className }) => className),
  );
  const selections = new Map<string, TestSelection>();
  for (const { className, selector } of ready) {
    if (partial.has(className)) selections.set(testName({ className, selector }), { className, selector });
    else selections.set(className, { className });
  }

  const packageOf = (file: string) => path.basename(path.dirname(file));
  const loaded = new Set(image?.packageNames());
  // What keeps a linked file out of the image, an import does not mend.
  const linked = new Set(linksOf(backend).current.flatMap((status) => status.packages));
  const newerFiles = (await newerFilesOfTests(backend, classes)).filter(
    (file) => loaded.has(packageOf(file)) && !linked.has(packageOf(file)),
  );
  const packages = [...newerFiles.map(packageOf), ...missing.flatMap(({ filePackage }) => filePackage ?? [])];
  return {
    ready,
    missing,
    selections: [...selections.values()],
    newerFiles,
    packages: [...new Set(packages)].filter((name) => !linked.has(name)),
  };
}

export function whyMissing({ className, selector, filePackage }: Wanted): string {
  const name = testName({ className, selector });
  return filePackage
    ? `${name} is in the files, but the image has no such test. Import ${filePackage} to run it.`
    : `SUnit does not count ${name} among the tests in the image.`;
}

/** Nothing if an import would not help. */
export function whyImport({ missing, newerFiles, packages }: Readiness<Wanted>): string | undefined {
  if (packages.length === 0) return undefined;
  const tests = missing.filter(({ filePackage }) => filePackage).map(testName);
  const files = newerFiles.map((file) => path.basename(file));
  const sentences = [
    tests.length > 0 && `${subject(tests, 'test')} in the files but not in the image.`,
    files.length > 0 && `${subject(files, 'file')} newer than the image, which runs the older code.`,
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}

/** Why the image, after the barrier, has other code than a linked project's files. */
export function whyNotCurrent({ problems: [problem], conflicts, pause }: ProjectStatus): string | undefined {
  const cause = problem
    ? `${path.basename(problem.file)}:${problem.line} cannot be loaded. ${problem.message}`
    : conflicts.length > 0
      ? `${subject(
          conflicts.map(({ key }) => key),
          'definition',
        )} in conflict.`
      : pause;
  return cause && `These tests run on other code than the files have. ${cause}`;
}

function subject([first, ...others]: string[], noun: string): string {
  if (others.length === 0) return `${first} is`;
  return `${first} and ${counted(others.length, `other ${noun}`)} are`;
}
