import { quote } from '../../../test/support/live';
import type { Random } from '../../../test/support/random';
import { classesIn, classOf, type Code, EXTENDED, methodsIn, type Names, packagesIn } from './code';

/** An edit in the image, and the code that it must leave. */
export interface ImageEdit {
  tool: string;
  args: object;
  /** The same edit, as Pharo's own browser makes it. */
  smalltalk?: string;
  after: Code;
}

export function chooseImageEdit(code: Code, random: Random, names: Names): ImageEdit {
  const after = new Map(code);
  const [className, home] = [random.pick(classesIn(code)), random.pick(packagesIn(code))];

  function compile(side: string, selector: string, protocol: string): ImageEdit {
    const source = names.method(selector);
    after.set(`${side}>>${selector}`, `${protocol} ${source}`);
    const smalltalk = `${side} compile: ${quote(source.replaceAll('\n', '\r'))} classified: ${quote(protocol)}`;
    return {
      tool: 'compile-methods',
      args: { methods: [{ className: side, source, protocol }] },
      smalltalk,
      after,
    };
  }

  function define(name: string, inPackage: string): ImageEdit {
    const [slot, comment] = [names.next('slot'), names.next('Comment ')];
    after.set(`package ${inPackage}`, '').set(name, [inPackage, 'Object', slot, comment].join(';'));
    return {
      tool: 'define-class',
      args: { name, package: inPackage, instanceVariables: [slot], comment },
      after,
    };
  }

  const setMethod = () =>
    compile(className + random.pick(['', '', ' class']), `m${random.below(3)}`, 'walking');

  function removeMethod(): ImageEdit {
    const key = random.pick(methodsIn(code));
    if (!key) return setMethod();
    const [side, selector] = key.split('>>');
    after.delete(key);
    const args = { className: side, selector, force: true };
    return { tool: 'remove-code', args, smalltalk: `${side} removeSelector: #${selector}`, after };
  }

  function removeClass(): ImageEdit {
    for (const key of code.keys()) if (classOf(key) === className) after.delete(key);
    return {
      tool: 'remove-code',
      args: { className, force: true },
      smalltalk: `${className} removeFromSystem`,
      after,
    };
  }

  function renameClass(): ImageEdit {
    const newName = names.next('Walker');
    for (const [key, text] of code) {
      if (classOf(key) === className) after.set(key.replace(className, newName), text).delete(key);
    }
    const args = { kind: 'rename-class', className, newName, apply: true };
    return { tool: 'refactor', args, smalltalk: `${className} rename: #${newName}`, after };
  }

  const addClass = () => define(names.next('Walker'), home ?? names.next('Walk-'));
  if (!className) return addClass();
  return random.pick([
    ...Array<typeof setMethod>(7).fill(setMethod),
    removeMethod,
    removeMethod,
    () => compile(EXTENDED, names.next('walk'), `*${home}`),
    addClass,
    () => define(className, home),
    removeClass,
    renameClass,
  ])();
}
