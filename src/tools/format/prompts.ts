/** The built-in prompts as Markdown. They run nothing, and read the workspace's files if there is no image. */

import { classExcerpt, testExcerpt, type Backend } from '../../operations';
import { fit } from './limits';
import { classText, fenced, methodsText, withOrigin } from './excerpts';

const SUBJECT_BYTES = 40_000;
const CONTEXT_BYTES = 16_000;
const FAILURE_BYTES = 8000;

const paragraphs = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('\n\n');

async function readClass(backend: Backend, className: string) {
  const answer = await classExcerpt(backend, className);
  const { name, tests } = answer.value;
  return {
    name,
    tests,
    isLive: answer.origin === 'image',
    code: fenced(withOrigin(classText(answer.value, SUBJECT_BYTES), answer)),
  };
}

export async function explainClassPrompt(backend: Backend, className: string): Promise<string> {
  const { name, code, isLive } = await readClass(backend, className);
  return paragraphs(
    `Explain the Pharo class ${name} to a programmer who has not seen it. Say what it is for, what its variables hold, which messages matter most, and which classes it works with. End with a short example${isLive ? ' that has no side effects, and check it with evaluate if you have that tool' : ''}. Change no code.`,
    code,
  );
}

export async function reviewClassPrompt(backend: Backend, className: string): Promise<string> {
  const { name, code, tests } = await readClass(backend, className);
  return paragraphs(
    `Review the Pharo class ${name}. Look first for bugs: empty collections, nil, indexes that are off by one, = without hash, a missing ^, yourself or super initialize. Then look at design, names and Pharo idiom. List the findings, the gravest first, each with its method, why it matters and the code that you would write instead. Look up senders before you call a method unused. Change no code.`,
    code,
    tests && `Its tests are in ${tests.name}.`,
  );
}

export async function documentClassPrompt(backend: Backend, className: string): Promise<string> {
  const { name, code, isLive } = await readClass(backend, className);
  return paragraphs(
    `Document the Pharo class ${name}. Write its class comment in the first person, as Pharo does: what I represent, whom I work with, my main messages, and a short example. Keep what is still true in the present comment. Comment a method only where its selector and code leave a question open. Change no behaviour.`,
    isLive
      ? 'Check the example with evaluate. Then store the class comment with define-class, and the methods with compile-methods.'
      : "No image is connected, so edit the class's file.",
    code,
  );
}

export async function writeTestsPrompt(backend: Backend, className: string): Promise<string> {
  const { name, code, tests, isLive } = await readClass(backend, className);
  const where = tests
    ? `Add them to ${tests.name}, in its style, and repeat none that it has.`
    : `Put them in ${name}Test, a new subclass of TestCase, in a package named like the class's with -Tests at the end.`;
  return paragraphs(
    `Write SUnit tests for the Pharo class ${name}. ${where} Cover its public behaviour, edge cases and errors, one behaviour a test, with assert:equals: and should:raise:. If a test shows a bug, report it and leave the test as it should be.`,
    isLive
      ? 'Use define-class and compile-methods, then run them with run-tests.'
      : 'No image is connected, so write them as a file beside the others, and say that they have not been run.',
    code,
    tests && `The tests so far:\n\n${fenced(classText(tests, CONTEXT_BYTES))}`,
  );
}

/** Without a selector, it is about every test of the class. `failure` is what the person saw. */
export async function fixFailingTestPrompt(
  backend: Backend,
  { className, selector, failure }: { className: string; selector?: string; failure?: string },
): Promise<string> {
  const answer = await testExcerpt(backend, className, selector);
  const { tests, reached } = answer.value;
  const subject = selector
    ? `The test ${answer.value.className}>>${tests[0]?.selector} fails`
    : `A test of ${answer.value.className} fails`;
  return paragraphs(
    `${subject}. Find the cause and fix it with the smallest change. Change the test only if it is the test that is wrong, and then say why.`,
    answer.origin === 'image'
      ? 'Run it with run-tests to see the failure and its variables, and use debug if that does not explain it. Make the fix with compile-methods, then run all the tests of its package.'
      : 'No image is connected, so reason from the code, edit the files, and say that the fix has not been run.',
    failure && `The failure:\n\n${fenced(fit(failure.trim(), FAILURE_BYTES, '[Cut.]'), 'text')}`,
    fenced(withOrigin(methodsText(tests, CONTEXT_BYTES), answer)),
    reached.length > 0 &&
      `The code that it seems to run, judging by selectors:\n\n${fenced(methodsText(reached, SUBJECT_BYTES))}`,
  );
}
