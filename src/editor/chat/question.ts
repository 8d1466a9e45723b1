import type { CodeBase } from '../../code';
import { nameOf } from '../../common/notation';
import { withLf } from '../../common/text';
import { count } from '../../common/wording';
import { readCodeFile } from '../../language';
import { type ImageAddress, parseImageUri } from '../../lsp/image-uri';
import { askCode, checkClass, classExcerpt, methodSource, type Backend } from '../../operations';
import { fit } from '../../tools/format/limits';
import { classText, fenced, withOrigin } from '../../tools/format/excerpts';
import {
  explainClassPrompt,
  fixFailingTestPrompt,
  reviewClassPrompt,
  writeTestsPrompt,
} from '../../tools/format/prompts';
import { definitionOf, namesIn, parseName } from './citations';

export const TASKS = ['explain', 'test', 'fix', 'review'] as const;
export type Task = (typeof TASKS)[number];

export const MAX_ATTACHMENT_BYTES = 24_000;
export const MAX_ATTACHMENTS = 10;

/** A document that goes with a question, or a text that has no document. */
export interface Attachment {
  label: string;
  uri?: string;
  language: string;
  text: string;
  /** Offsets in `text`. If they are equal, it is the cursor. */
  selection?: { start: number; end: number };
  /** What the Problems view says about it. */
  problems?: string[];
}

export interface Asked {
  task?: Task;
  prompt: string;
  attachments: Attachment[];
  /** What the last turn was about. */
  earlierSubject?: ImageAddress;
}

const CLASS_PROMPTS = { explain: explainClassPrompt, test: writeTestsPrompt, review: reviewClassPrompt };

const GOALS: Record<Task, (what: string) => string> = {
  explain: (what) => `Explain ${what}: what it does, how, and what it relies on. Change no code.`,
  test: (what) => `Write SUnit tests for ${what}, and run them if an image is connected.`,
  review: (what) => `Review ${what}. List bugs first, then design and idiom. Change no code.`,
  fix: (what) =>
    `Find what is wrong with ${what}. If an image is connected, reproduce it first, and run the tests after. Fix the cause with the smallest change. If nothing is wrong, say so and change nothing.`,
};

/** The message for the model, with the real code in it. Answers nothing if a task has nothing to work on. */
export async function buildQuestion(
  backend: Backend,
  asked: Asked,
): Promise<{ text: string; subject?: ImageAddress } | undefined> {
  const { task, attachments } = asked;
  const prompt = asked.prompt.trim();
  const { value: named } = await askCode(backend, (base) => subjectIn(prompt, base));
  if (!task) {
    if (!prompt && attachments.length === 0) return undefined;
    return {
      text: [...attachments.map(attachmentText), prompt].join('\n\n'),
      subject: named ?? asked.earlierSubject,
    };
  }
  const shown = attachments.map(addressIn).find(Boolean);
  const { value: known } = await askCode(backend, (base) => shown && definitionOf(base, shown));
  const typed = parseName(prompt);
  const subject = typed ?? named ?? known ?? (attachments.length === 0 ? asked.earlierSubject : undefined);
  if (!subject && !prompt && attachments.length === 0) return undefined;

  const goal = subject
    ? await aboutSubject(backend, task, subject)
    : GOALS[task](attachments.length > 0 ? 'the code below' : 'what the user describes');
  // An editor that merely has the cursor is left out if the person named other code.
  const isBeside = (each: Attachment) =>
    each.selection &&
    each.selection.start === each.selection.end &&
    (typed ?? named) &&
    addressIn(each)?.className !== subject?.className;
  const attached = attachments.filter((each) => !isBeside(each)).map(attachmentText);
  const words = prompt && !typed ? [`The user says: ${prompt}`] : [];
  return { text: [goal, ...attached, ...words].join('\n\n'), subject };
}

/** The method that the selection or cursor is in, or else the document's class. */
export function addressIn({ uri, text, selection }: Attachment): ImageAddress | undefined {
  if (!uri) return undefined;
  const inImage = parseImageUri(uri);
  if (inImage) return inImage;
  const { classes, methods } = readCodeFile(decodeURIComponent(uri), text);
  const method =
    selection && methods.find(({ span }) => span.start <= selection.start && selection.end <= span.end + 2);
  if (method) return { className: method.className, selector: method.selector };
  const className = classes[0]?.name ?? methods[0]?.className;
  return className === undefined ? undefined : { className };
}

/** Many English words are classes of Pharo's, so a sentence's first word counts only if it is the user's class. */
function subjectIn(prompt: string, base: CodeBase): ImageAddress | undefined {
  const found = namesIn(prompt).find((name) => {
    if (!definitionOf(base, name)) return false;
    const startsSentence = /(^|[.?!]\s+)$/.test(prompt.slice(0, name.index));
    if (!startsSentence || name.selector || /.\p{Lu}/u.test(name.className)) return true;
    return base.isOwnPackage(base.classNamed(name.className)?.package ?? '');
  });
  return found && { className: found.className, selector: found.selector };
}

async function aboutSubject(backend: Backend, task: Task, subject: ImageAddress): Promise<string> {
  const { className, selector } = subject;
  const { value: isTestClass } = await askCode(backend, (base) =>
    base.superclassesOf(checkClass(base, className)).includes('TestCase'),
  );
  if (task === 'fix' && isTestClass && (selector?.startsWith('test') ?? true)) {
    return fixFailingTestPrompt(backend, subject);
  }
  if (selector === undefined) {
    if (task !== 'fix') return CLASS_PROMPTS[task](backend, className);
    return `${GOALS.fix(`the Pharo class ${className}`)}\n\n${await classCode(backend, className)}`;
  }
  const { value: method } = await methodSource(backend, { className, selector }, { who: '@pharo' });
  const source = fenced(fit(withLf(method.source), MAX_ATTACHMENT_BYTES, '"Cut."'));
  const name = nameOf(method);
  return task === 'test'
    ? `${await writeTestsPrompt(backend, className)}\n\nTest only ${name}:\n\n${source}`
    : `${GOALS[task](`the Pharo method ${name}`)}\n\n${source}\n\nIts class:\n\n${await classCode(backend, className)}`;
}

async function classCode(backend: Backend, className: string): Promise<string> {
  const answer = await classExcerpt(backend, className);
  return fenced(withOrigin(classText(answer.value, MAX_ATTACHMENT_BYTES), answer));
}

export function fitAttachment(text: string): string {
  return fit(withLf(text), MAX_ATTACHMENT_BYTES, `[Cut at ${count(MAX_ATTACHMENT_BYTES)} bytes.]`);
}

export function attachmentText({ label, language, text, selection, problems = [] }: Attachment): string {
  const selected = selection ? text.slice(selection.start, selection.end) : '';
  const code = fenced(fitAttachment(selected || text), language);
  const reported = problems.length > 0 ? `\n\nThe editor reports:\n- ${problems.join('\n- ')}` : '';
  return `${selected ? `The user selected this in ${label}` : `The user shows you ${label}`}:\n\n${code}${reported}`;
}
