import { expect, test } from 'vitest';
import { movedAddress, movedPath, type PlannedChange, reversed } from '../../../src/editor/refactoring/moves';

const method = (className: string, selector: string) => ({ className, selector, protocol: '', source: '' });
const moving = (from: [string, string], to: [string, string]): PlannedChange[] => [
  { kind: 'method', before: method(...from), after: null },
  { kind: 'method', before: null, after: method(...to) },
];
const renaming = (kind: 'class' | 'package', from: string, to: string): PlannedChange => ({
  kind,
  before: { name: from },
  after: { name: to },
});

test('a method follows its new selector or class, there and back', () => {
  const changes = [
    ...moving(['Shop', 'total'], ['Shop', 'sum']),
    ...moving(['Bill', 'pay'], ['Till', 'pay']),
  ];
  const after = (className: string, selector: string, all = changes) =>
    Object.values(movedAddress({ className, selector }, all)).join('>>');
  expect([after('Shop', 'total'), after('Bill', 'pay'), after('Bill', 'total')]).toEqual([
    'Shop>>sum',
    'Till>>pay',
    'Bill>>total',
  ]);
  expect(after('Shop', 'sum', reversed(changes))).toBe('Shop>>total');
});

test("a class's documents and files follow its name and its package's", () => {
  const changes = [renaming('class', 'Shop', 'Store'), renaming('package', 'Trade', 'Fair')];
  expect(movedAddress({ image: 'spare', className: 'Shop class', selector: 'open' }, changes)).toEqual({
    image: 'spare',
    className: 'Store class',
    selector: 'open',
  });
  const paths = ['/Trade/Trade/Shop.class.st', '/Shop/Shop.extension.st', '/Trade/ShopTest.class.st'];
  expect(paths.map((each) => movedPath(each, changes))).toEqual([
    '/Trade/Fair/Store.class.st',
    '/Shop/Store.extension.st',
    '/Fair/ShopTest.class.st',
  ]);
});
