import { type ClassDefinition, CodeBase } from '../../../src/code';
import { parseMethod, summarizeMethod } from '../../../src/language';

export function classNamed(name: string, more: Partial<ClassDefinition> = {}): ClassDefinition {
  const lists = { slots: [], classSlots: [], classVariables: [], pools: [] };
  const rest = { isTrait: false, layout: 'FixedLayout', traits: null, classTraits: null, tag: null };
  return { name, superclass: 'Object', package: 'Shop', ...lists, ...rest, ...more };
}

/** The user's package Shop, which extends a class of Kernel. */
export function sampleCode(): CodeBase {
  const base = new CodeBase('image');
  base.updateClass(classNamed('Order'), 1);
  for (const name of ['Point', 'OrderedCollection', 'BorderColor'])
    base.updateClass(classNamed(name, { package: 'Kernel' }), 1);
  for (const [className, protocol, home, source] of [
    ['Order', 'accessing', 'Shop', 'total'],
    ['Order class', 'instance creation', 'Shop', 'empty'],
    ['Point', 'arithmetic', 'Kernel', '// other'],
    ['Point', 'arithmetic', 'Kernel', 'distanceTo: other'],
    ['Point', '*Shop', 'Shop', 'asOrder'],
    ['OrderedCollection', 'accessing', 'Kernel', 'at: index put: value'],
  ] as const) {
    const { method } = parseMethod(source);
    const summary = summarizeMethod(source);
    base.updateMethod(
      {
        className,
        protocol,
        package: home,
        source,
        selector: method.selector,
        summary,
        isOwn: home === 'Shop',
      },
      1,
    );
  }
  return base;
}
