import { type CodeBase, describeClass } from '../../code';
import { parseMethod } from '../../language';
import type { ImageAddress } from '../../lsp/image-uri';
import { compileMethods, defineClass, describeFailure, type Backend } from '../../operations';
import { confirm } from '../dialogs';
import { PERSON } from '../person';
import { readDefinition, Refusal } from './definition';

export interface Save {
  address: ImageAddress;
  /** With LF line ends. */
  text: string;
  /** What the editor knows the image to hold at this address. */
  seen: string | undefined;
  /** For a new method. */
  protocol?: string;
  /** Auto Save may catch a name half typed, so it neither makes nor drops anything. */
  isAutomatic: boolean;
}

/** Answers where the text now lives, which is elsewhere if its selector or class name changed. */
export function save(backend: Backend, base: CodeBase, request: Save): Promise<ImageAddress> {
  return (request.address.selector === undefined ? saveDefinition : saveMethod)(backend, base, request);
}

async function saveMethod(backend: Backend, base: CodeBase, request: Save): Promise<ImageAddress> {
  const { address, text } = request;
  const { className, selector: opened = '' } = address;
  const parsed = parseMethod(text);
  const selector = parsed.method.selector || opened;
  let { seen, protocol } = request;
  if (selector !== opened) {
    if (parsed.problems.length > 0) throw new Refusal(parsed.problems);
    seen = base.ownMethod(className, selector)?.source;
    await allowMove(request, `${className}>>${selector}`, seen !== undefined);
    protocol ??= seen === undefined ? base.ownMethod(className, opened)?.protocol : undefined;
  }
  const replaces = { className, selector, source: seen ?? null };
  const { problems } = await compileMethods(
    backend,
    [{ className, source: text, protocol, replaces }],
    PERSON,
  );
  if (problems.length === 0) return { className, selector };
  throw new Refusal(
    problems.map((each) => ({
      message: describeFailure(each).replaceAll('\n', '. '),
      span: each.range ?? { start: 0, end: 0 },
    })),
  );
}

async function saveDefinition(backend: Backend, base: CodeBase, request: Save): Promise<ImageAddress> {
  const { name, parts, dropped } = readDefinition(request.text, (each) => base.classNamed(each));
  const current = () => {
    const entry = base.classNamed(name);
    return entry && describeClass(entry);
  };
  let { seen } = request;
  if (name !== request.address.className) await allowMove(request, name, (seen = current()) !== undefined);
  if (dropped.length > 0) {
    const question = `Remove ${dropped.join(', ')} from ${name}?`;
    await allow(request, () =>
      confirm(question, 'The values are lost. Undo brings back only the variables.', 'Remove'),
    );
  }
  if (current() !== seen) throw new Error(`${name} was changed in the image meanwhile.`);
  await defineClass(backend, name, parts, PERSON);
  return { className: name };
}

function allowMove(request: Save, name: string, exists: boolean): Promise<void> {
  return allow(
    request,
    async () => !exists || confirm(`Replace ${name}?`, 'The image has it already.', 'Replace'),
  );
}

async function allow({ isAutomatic }: Save, ask: () => Promise<boolean>): Promise<void> {
  if (isAutomatic)
    throw new Error('Auto Save does not add or remove code. Save it yourself when it is ready.');
  if (!(await ask())) throw new Error('Cancelled. The image is unchanged.');
}
