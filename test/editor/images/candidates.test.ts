import { expect, test } from 'vitest';
import { candidates } from '../../../src/editor/images/candidates';

test('the configured image is first, each image comes once, and each keeps the VM that fits it', () => {
  const offered = candidates({
    configured: { image: '/a.image', vm: '/configured' },
    recent: [
      { image: '/b.image', vm: '/used' },
      { image: '/a.image', vm: '/used' },
    ],
    launcher: [
      { name: 'C', image: '/c.image', vm: '/launcher' },
      { name: 'D', image: '/d.image' },
    ],
  });
  expect(offered.map(({ name, vm }) => `${name} ${vm}`)).toEqual([
    'a /configured',
    'b /used',
    'C /launcher',
    'D /configured',
  ]);
});

test('a configured image with no VM takes the one that Pharo Launcher has for it', () => {
  const launcher = [{ name: 'A', image: '/a.image', vm: '/launcher' }];
  expect(candidates({ configured: { image: '/a.image' }, recent: [], launcher })).toEqual([
    { name: 'a', source: 'configured', image: '/a.image', vm: '/launcher' },
  ]);
});

test("the workspace's last image comes before the configured one, with the VM that ran it", () => {
  const offered = candidates({
    last: { image: '/b.image', vm: '/used' },
    configured: { image: '/a.image', vm: '/configured' },
    recent: [{ image: '/b.image', vm: '/other' }],
    launcher: [],
  });
  expect(offered.map(({ name, vm }) => `${name} ${vm}`)).toEqual(['b /used', 'a /configured']);
});
