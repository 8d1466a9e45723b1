import { expect, test } from 'vitest';
import { packagesOf, titleOf, verbOf } from '../../../src/editor/history/presentation';
import type { Change } from '../../../src/operations';
import { sampleCode } from '../browsing/sample';

function method(className: string, from: string | null, to: string | null): Change {
  const state = (protocol: string | null) =>
    protocol ? { className, selector: 'x', source: 'x', protocol } : null;
  return { kind: 'method', who: 'test', time: 0, before: state(from), after: state(to) };
}

test('a set is named after its first change', () => {
  const changes = [method('Order', null, 'a'), method('Order', 'a', 'a')];
  const set = {
    id: 2,
    label: 'compileMethods',
    who: 'test',
    time: 0,
    isSaved: false,
    undoneBy: null,
    count: 2,
    changes,
  };
  expect(titleOf(set)).toBe('Order>>x');
  expect(titleOf({ ...set, count: 9 })).toBe('Order>>x and 8 more');
  expect(titleOf({ ...set, label: 'undo of 1' })).toBe('Undo of #1');
});

test('a move is told, as its diff is empty', () => {
  expect(verbOf(method('Order', 'a', 'b'))).toBe('moved from a to b');
});

test('a removed extension belongs to the extending package, and a move to both', () => {
  expect(packagesOf(sampleCode(), [method('Point', '*shop-printing', null)])).toEqual(['Shop']);
  expect(packagesOf(sampleCode(), [method('Point', '*Shop', 'a')])).toEqual(['Kernel', 'Shop']);
});
