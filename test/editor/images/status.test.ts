import { expect, test } from 'vitest';
import { describeState, imageName } from '../../../src/editor/images/status';
import type { ImageState } from '../../../src/image/supervisor';

const imagePath = '/images/Shop.image';
const info = { imagePath, pharoVersion: '12.0.0', headless: true, warnings: [] };

test.each<[ImageState, string, string]>([
  [{ kind: 'disconnected' }, 'Pharo: no image', 'attach'],
  [{ kind: 'starting', imagePath }, 'Pharo: starting', imagePath],
  [{ kind: 'failed', imagePath, reason: 'No such VM' }, 'Pharo: did not start', 'No such VM'],
  [{ kind: 'connected', info, owned: true }, 'Pharo 12', 'ends with this window'],
  [
    { kind: 'connected', info: { ...info, pharoVersion: '13.1.0' }, owned: false },
    'Pharo 13.1',
    'keeps running',
  ],
  [{ kind: 'unresponsive', info, owned: true }, 'Pharo: not responding', 'Shop is busy'],
  [{ kind: 'lost', imagePath, owned: true, reason: 'It quit' }, 'Pharo: image lost', 'It quit'],
])('state %# has its label and its explanation', (state, label, detail) => {
  expect(describeState(state).label).toBe(label);
  expect(describeState(state).detail).toContain(detail);
});

test("an image's warnings are shown", () => {
  const status = describeState({
    kind: 'connected',
    info: { ...info, warnings: ['No tool kit'] },
    owned: true,
  });
  expect(status.icon).toBe('warning');
  expect(status.detail).toContain('No tool kit');
});

test('an image is named by its file on any system', () => {
  expect(['C:\\My Images\\Été.IMAGE', '/a/b.c.image'].map(imageName)).toEqual(['Été', 'b.c']);
});
