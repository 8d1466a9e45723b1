import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkImageFile, imageArgument } from '../../src/image/launch';
import { temporaryFolder } from '../support/folders';

test.each([
  ['win32', 'C:\\Users\\Ann Lee\\Pharo.image', 'C:\\Users\\Ann Lee\\Pharo.image'],
  ['win32', 'C:\\Users\\Zoë\\Pharo.image', '.\\Pharo.image'],
  ['darwin', '/Users/Zoë/Pharo.image', '/Users/Zoë/Pharo.image'],
] as const)('on %s, the VM is given %s as %s', (platform, image, argument) => {
  expect(imageArgument(image, platform)).toBe(argument);
});

test('an image that is shorter than its header says is refused', async () => {
  const image = join(await temporaryFolder(), 'Shop.image');
  const bytes = Buffer.alloc(1128);
  [68021, 128, 1000].forEach((word, index) => bytes.writeUInt32LE(word, 4 * index));
  await writeFile(image, bytes);
  await checkImageFile(image);
  await writeFile(image, bytes.subarray(0, -1));
  await expect(checkImageFile(image)).rejects.toThrow(
    'Shop.image is cut short: it has 1,127 of its 1,128 bytes.',
  );
});
