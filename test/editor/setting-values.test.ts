import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { expandPath, wholeNumber } from '../../src/editor/setting-values';

const [base, home] = [resolve('/project'), resolve('/users/me')];

test.each([
  ['~/Pharo/a.image', join(home, 'Pharo/a.image')],
  ['~a.image', join(base, '~a.image')],
  [' "My Images/é.image" ', join(base, 'My Images/é.image')],
  ['${workspaceFolder}/a.image', join(base, 'a.image')],
  [join(home, 'a.image'), join(home, 'a.image')],
])('the path %j', (value, expected) => {
  expect(expandPath(value, base, home)).toBe(expected);
});

test.each([-1, 65536, 1.5, '80', null])('%j is refused as a port, naming the setting', (value) => {
  expect(() => wholeNumber('port', value, 0, 65535)).toThrow(
    'The setting port must be a whole number from 0 to 65535',
  );
});

test('both ends of a range are allowed', () => {
  expect([0, 65535].map((value) => wholeNumber('port', value, 0, 65535))).toEqual([0, 65535]);
});
