import * as fs from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Supervisor } from '../../src/image/supervisor';
import { temporaryFolder, writeFiles } from '../support/folders';
import { smalltalkDir } from '../support/live';

vi.mock('node:fs/promises', async (original) => ({ ...(await original<typeof fs>()), statfs: vi.fn() }));

test.each(['home', 'images', 'neither'])(
  'a VM that fails to start, when the full disk is that of %s',
  async (full) => {
    const folder = await temporaryFolder();
    await writeFiles(folder, { 'images/Some.image': 'x' });
    vi.mocked(fs.statfs).mockImplementation((place) =>
      Promise.resolve({ bsize: 4096, bavail: place === join(folder, full) ? 3 : 1e6 } as never),
    );
    const image = new Supervisor({ smalltalkDir, home: join(folder, 'home'), howToConnect: '' });
    onTestFinished(() => image.dispose());
    const target = { vm: process.execPath, image: join(folder, 'images', 'Some.image') };
    const message = await image.launch(target).catch(String);
    expect(message).toContain('before the image was ready');
    const isFull = full !== 'neither';
    expect(message?.includes(`The disk that holds ${join(folder, full)} is full.`)).toBe(isFull);
    expect(message?.includes('Check that the image is Pharo 12')).toBe(!isFull);
  },
);
