import { expect, test } from 'vitest';
import { imageArgument } from '../../src/image/launch';

test.each([
  ['win32', 'C:\\Users\\Ann Lee\\Pharo.image', 'C:\\Users\\Ann Lee\\Pharo.image'],
  ['win32', 'C:\\Users\\Zoë\\Pharo.image', '.\\Pharo.image'],
  ['darwin', '/Users/Zoë/Pharo.image', '/Users/Zoë/Pharo.image'],
] as const)('on %s, the VM is given %s as %s', (platform, image, argument) => {
  expect(imageArgument(image, platform)).toBe(argument);
});
