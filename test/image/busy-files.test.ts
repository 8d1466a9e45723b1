import { expect, test, vi } from 'vitest';
import { despiteBusyFiles } from '../../src/image/busy-files';

const failure = (code: string) => Object.assign(new Error(code), { code });

test.each(['EBUSY', 'EPERM', 'EACCES'])('on Windows, %s is waited out', async (code) => {
  const action = vi.fn<() => Promise<number>>().mockRejectedValueOnce(failure(code)).mockResolvedValue(7);
  expect(await despiteBusyFiles(action, 'win32')).toBe(7);
});

test.each([
  ['win32', 'EPERM', 6],
  ['win32', 'ENOSPC', 1],
  ['linux', 'EPERM', 1],
] as const)('on %s, a lasting %s is thrown after %i tries', async (platform, code, tries) => {
  const action = vi.fn<() => Promise<void>>().mockRejectedValue(failure(code));
  await expect(despiteBusyFiles(action, platform)).rejects.toThrow(code);
  expect(action).toHaveBeenCalledTimes(tries);
});
