import { isClassSide } from '../../code';
import type { Comparison } from './comparison';
import { classOfKey, type Definition, type TonelFile } from './tonel-folder';

/**
 * The new bytes of each file that holds one of `keys`, or null for one to delete. Only those definitions are
 * replaced, with what Pharo's writer made of them. `model` lends its line ends to new files.
 */
export function splice(
  comparison: Comparison,
  keys: string[],
  model?: TonelFile,
): Map<string, Buffer | null> {
  const existing = new Map(comparison.files.files.map((file) => [file.name, file]));
  const edits = new Map<string, { gone: Definition[]; come: Definition[] }>();
  const editOf = (name: string) => edits.get(name) ?? edits.set(name, { gone: [], come: [] }).get(name)!;
  const homeOf = (definition: Definition) => {
    const owner = comparison.files.definitions.get(classOfKey(definition.key));
    const staysPut = owner && suffixOf(owner.file) === suffixOf(definition.file);
    return (staysPut ? owner : definition).file.name;
  };
  for (const key of keys) {
    const [old, fresh] = [comparison.files.definitions.get(key), comparison.image.definitions.get(key)];
    if (old) editOf(old.file.name).gone.push(old);
    if (fresh) editOf(homeOf(fresh)).come.push(fresh);
  }

  const result = new Map<string, Buffer | null>();
  for (const [name, { gone, come }] of edits) {
    const file = existing.get(name);
    const held = [...comparison.files.definitions.values()].filter((each) => each.file === file);
    if (come.length === 0 && gone.length === held.length) result.set(name, null);
    else if (file) result.set(name, encodeLike(file, edit(file, held, gone, come)));
    else result.set(name, Buffer.from(withLineEnds(compose(come), model)));
  }
  const manifest = comparison.image.files.find((file) => file.name === 'package.st');
  if (manifest && existing.size === 0)
    result.set(manifest.name, Buffer.from(withLineEnds(manifest.text, model)));
  return result;
}

const suffixOf = (file: TonelFile) => file.name.slice(file.name.indexOf('.'));

const textOf = ({ file, span }: Definition) => file.text.slice(span.start, span.end);

function withLineEnds(text: string, model?: TonelFile): string {
  return text.replace(/\r\n?|\n/g, /\r\n?|\n/.exec(model?.text ?? '')?.[0] ?? '\n');
}

/** The writer's file, with only these of its methods. */
function compose(definitions: Definition[]): string {
  const { text = '', code } = definitions[0]?.file ?? {};
  const methods = definitions.filter((each) => each.kind === 'method').sort(inWritersOrder);
  return `${[text.slice(0, code?.methods[0]?.span.start).trimEnd(), ...methods.map(textOf)].join('\n\n')}\n`;
}

function inWritersOrder(a: Definition, b: Definition): number {
  const rank = ({ kind, state }: Definition) =>
    kind === 'class' ? '' : `${isClassSide(state.className) ? 0 : 1}${state.selector}`;
  return rank(a) < rank(b) ? -1 : 1;
}

function edit(file: TonelFile, held: Definition[], gone: Definition[], come: Definition[]): string {
  const { text } = file;
  const cuts: { start: number; end: number; text: string }[] = [];
  const endBefore = (offset: number) => text.slice(0, offset).trimEnd().length;
  for (const old of gone) {
    const fresh = come.find((each) => each.key === old.key);
    const start = fresh ? old.span.start : endBefore(old.span.start);
    cuts.push({ start, end: old.span.end, text: fresh ? textOf(fresh) : '' });
  }
  for (const fresh of come.filter(({ key }) => !gone.some((old) => old.key === key)).sort(inWritersOrder)) {
    const next = held.find((each) => inWritersOrder(fresh, each) < 0);
    const at = endBefore(next?.span.start ?? text.length);
    cuts.push({ start: at, end: at, text: `\n\n${textOf(fresh)}` });
  }
  let [result, position] = ['', 0];
  for (const cut of cuts.sort((a, b) => a.start - b.start || a.end - b.end)) {
    result += text.slice(position, cut.start) + withLineEnds(cut.text, file);
    position = cut.end;
  }
  return result + text.slice(position);
}

/** Keeps a byte order mark and its encoding. Any other file becomes UTF-8, which is what Pharo reads. */
function encodeLike({ bytes }: TonelFile, text: string): Buffer {
  const marked = `\uFEFF${text}`;
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return Buffer.from(marked, 'utf16le');
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return Buffer.from(marked, 'utf16le').swap16();
  return Buffer.from(bytes.toString('utf8', 0, 3) === '\uFEFF' ? marked : text);
}
