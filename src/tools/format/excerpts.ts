import { asComment, nameOf } from '../../common/notation';
import { count } from '../../common/wording';
import type { ClassExcerpt, MethodEntry, Sourced } from '../../operations';
import { sourced } from './browsing';
import { byteLength, fit } from './limits';

/** Code, after a comment that says if it is from files, and what could not be read. */
export function withOrigin(code: string, answer: Sourced<unknown>): string {
  const note = sourced('', answer);
  return note ? `${asComment(note)}\n\n${code}` : code;
}

export function methodText(method: MethodEntry): string {
  return `${asComment(`${nameOf(method)}, protocol ${method.protocol}`)}\n${method.source.trimEnd()}`;
}

/** Whole methods while they fit, then the names of the others. */
export function methodsText(methods: MethodEntry[], maxBytes: number): string {
  const texts = methods.map(methodText);
  const all = texts.join('\n\n');
  if (byteLength(all) <= maxBytes) return all;

  const roomForNames = Math.floor(maxBytes / 5);
  let room = maxBytes - roomForNames;
  const shown: string[] = [];
  const left: string[] = [];
  for (const method of methods) {
    const text = methodText(method);
    const size = byteLength(text) + 2;
    if (size > room) {
      left.push(nameOf(method));
    } else {
      shown.push(text);
      room -= size;
    }
  }
  const names = `Methods left out for size: ${count(left.length)}. Read them with read-code: ${left.join(', ')}`;
  return [...shown, asComment(fit(names, roomForNames - 2, 'and more.'))].join('\n\n');
}

export function classText(excerpt: ClassExcerpt, maxBytes: number): string {
  const { name, definition = asComment(`${name} is only extended here.`), methods } = excerpt;
  const said = fit(excerpt.comment.trim(), maxBytes / 8, '[The comment was cut.]');
  const head = `${asComment(said || `${name} has no comment.`)}\n${fit(definition, maxBytes / 4, '"Cut."')}`;
  return `${head}\n\n${methodsText(methods, maxBytes - byteLength(head) - 2)}`.trimEnd();
}

/** A Markdown block that no run of backticks in the text can close. */
export function fenced(text: string, language = 'smalltalk'): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}
