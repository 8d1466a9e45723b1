import { nameOf } from '../common/notation';
import { withLf } from '../common/text';
import type { MethodEdit } from '../image/protocol';
import { parseMethod } from '../language';
import type { Backend } from './backend';
import { type CallContext, describeFailure } from './call';
import { bareName } from './names';
import { linksOf } from './project';

/** With `replace`, `source` takes the place of that text in the method `selector`. Without, it is a whole method. */
export interface PartialEdit extends Pick<MethodEdit, 'className' | 'source' | 'protocol'> {
  selector?: string;
  replace?: string;
}

/** `index` says which of the given edits it comes from: the last, if several make one method. */
export type WholeEdit = MethodEdit & { index: number };

/**
 * Turns edits of parts into whole methods, each of which is refused if the method changes before it is compiled.
 * Several edits of one method apply in their order. Throws if a text to replace is not there exactly once.
 */
export async function asWholeMethods(
  backend: Backend,
  edits: PartialEdit[],
  context: CallContext,
): Promise<WholeEdit[]> {
  // The text to replace may be in a linked file that the image has yet to take in.
  if (edits.some((each) => each.replace)) await linksOf(backend).sync(context);
  const methods: WholeEdit[] = [];
  const latest = new Map<string, WholeEdit>();
  for (const [index, { className: given, source, protocol, replace, ...rest }] of edits.entries()) {
    const className = bareName(given);
    const refusal = (why: string) =>
      new Error(`Nothing was compiled.\nMethod ${index + 1}, in ${className}: ${why}`);
    const named = bareName(rest.selector ?? '');
    if (!replace) {
      const { selector } = parseMethod(source).method;
      // A new part whose old text got lost would otherwise be compiled as a method of its own.
      if (named && named !== selector)
        throw refusal(
          `The source is not the method ${named}. To change a part of that, give the old text as replace.`,
        );
      const whole = { className, source, protocol, index };
      methods.push(whole);
      latest.set(nameOf({ className, selector }), whole);
      continue;
    }
    if (!named) throw refusal('Give the selector of the method that has the text to replace.');
    const key = nameOf({ className, selector: named });
    let method = latest.get(key);
    if (!method) {
      const { value, failure } = await backend.image.request(
        'methodSource',
        { className, selector: named },
        context,
      );
      if (failure) throw refusal(describeFailure(failure));
      if (bareName(value.className) !== className) {
        throw refusal(
          `${named} comes from ${value.className}. Name that class, or give a whole method to override it.`,
        );
      }
      method = {
        className,
        source: value.source,
        index,
        replaces: { className, selector: named, source: value.source },
      };
      methods.push(method);
      latest.set(key, method);
    }
    const [text, old] = [withLf(method.source), withLf(replace)];
    const at = text.indexOf(old);
    if (at < 0) throw refusal(`The text to replace is not in ${named}, which reads:\n${text}`);
    if (text.includes(old, at + 1))
      throw refusal(
        `The text to replace is in ${named} more than once, so give more of it. The method reads:\n${text}`,
      );
    method.source = text.slice(0, at) + source + text.slice(at + old.length);
    method.protocol = protocol?.trim() ? protocol : method.protocol;
    method.index = index;
  }
  return methods;
}
