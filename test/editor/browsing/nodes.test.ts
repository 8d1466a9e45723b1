import { expect, test } from 'vitest';
import { childrenOf, type CodeNode, idOf, nodeFor, parentOf } from '../../../src/editor/browsing/nodes';
import { sampleCode } from './sample';

const base = sampleCode();
const below = (node?: CodeNode): CodeNode[] =>
  childrenOf(base, node).flatMap((each) => [each, ...below(each)]);

test("the user's packages come first, with only their extensions of other classes", () => {
  const labels = below().map(
    (each) => each.selector ?? each.protocol ?? each.className ?? each.package ?? each.kind,
  );
  expect(labels.join(', ')).toBe(
    'Shop, Order, accessing, total, instance creation, empty, Point, *Shop, asOrder, system, Kernel, BorderColor, ' +
      'OrderedCollection, accessing, at:put:, Point, arithmetic, //, distanceTo:, *Shop, asOrder',
  );
});

test('every row has its own id and is among the children of its parent', () => {
  const ids = below().map(idOf);
  expect(new Set(ids).size).toBe(ids.length);
  for (const node of below()) expect(childrenOf(base, parentOf(base, node))).toContainEqual(node);
});

test('a method that is gone is revealed as its class', () => {
  expect(nodeFor(base, { className: 'Point', selector: 'asOrder' })).toMatchObject({
    package: 'Shop',
    protocol: '*Shop',
  });
  expect(nodeFor(base, { className: 'Order class', selector: 'gone' })).toMatchObject({
    kind: 'class',
    className: 'Order',
  });
});
