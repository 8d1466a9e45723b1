import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { rememberLastImage } from '../../../src/image/last-image';
import { rememberSavedTools } from '../../../src/image/saved-tools';
import { Supervisor } from '../../../src/image/supervisor';
import { ImageStarter, type StartSettings } from '../../../src/operations';
import { buildCli, startCli } from '../../support/cli';
import { temporaryFolder, writeFiles } from '../../support/folders';
import { smalltalkDir } from '../../support/live';
import { startReplay } from '../../support/replay';

const WHO = { who: 'test' };
/** A program that is no VM. Which image it was given shows in the supervisor's state. */
const NO_VM = process.execPath;

async function setUp(settings: Partial<StartSettings> = {}) {
  const folder = await temporaryFolder();
  await writeFiles(folder, { 'Last.image': 'x', 'Configured.image': 'x' });
  const home = join(folder, 'home');
  const image = new Supervisor({ smalltalkDir, home, howToConnect: '' });
  const starter = new ImageStarter(image, {
    workspace: () => folder,
    configured: () => ({}),
    download: () => ({ version: '13' }),
    ...settings,
  });
  onTestFinished(async () => void (await Promise.all([image.dispose(), starter.last()])));
  async function running() {
    const replay = await startReplay(home);
    onTestFinished(() => replay.stop());
    return replay.descriptor.imagePath;
  }
  return { folder, home, image, starter, running, last: { image: join(folder, 'Last.image'), vm: NO_VM } };
}

describe('which image start-image takes', () => {
  test('with none anywhere, it says how to get one', async () => {
    await expect((await setUp()).starter.start({}, WHO)).rejects.toThrow('download: true');
  });

  test('the one that is running comes before the last, and two callers get the same', async () => {
    const { folder, home, starter, running, last } = await setUp();
    await rememberLastImage(home, folder, last);
    await running();
    const both = await Promise.all([starter.start({}, WHO), starter.start({}, WHO)]);
    expect(both.map(({ how }) => how)).toEqual(['attached', 'connected']);
    await expect(starter.start({ path: 'Last.image' }, WHO)).rejects.toThrow('Only the user can switch');
  });

  test("another workspace's image is taken only if this one has none", async () => {
    const { folder, home, image, starter, running, last } = await setUp();
    await rememberLastImage(home, join(folder, 'other'), { image: await running() });
    expect(await starter.start({}, WHO)).toEqual({
      how: 'attached',
      notes: ['Another workspace uses this image too.'],
    });
    await Promise.all([image.disconnect(), starter.last()]);

    await rememberLastImage(home, folder, last);
    await expect(starter.start({}, WHO)).rejects.toThrow('before the image was ready');
    expect(image.state).toMatchObject({ kind: 'failed', imagePath: last.image });
  });

  test('it does not choose among several', async () => {
    const { starter, running } = await setUp();
    await Promise.all([running(), running()]);
    await expect(starter.start({}, WHO)).rejects.toThrow(/Several images.*Recorded.*Recorded/s);
  });

  test('the last comes before the configured one, unless it is gone', async () => {
    const { folder, home, starter, last } = await setUp({
      configured: () => ({ image: '/Configured.image' }),
    });
    await rememberLastImage(home, folder, last);
    expect(await starter.likelyImage()).toBe(last.image);
    await rememberLastImage(home, folder, { image: join(folder, 'Gone.image') });
    expect(await starter.likelyImage()).toBe('/Configured.image');
  });

  test('nothing is attached to where that is not allowed', async () => {
    const checkAllowed = () => {
      throw new Error('Not trusted.');
    };
    const { image, starter, running } = await setUp({ checkAllowed });
    await running();
    await expect(starter.start({}, WHO)).rejects.toThrow('Not trusted.');
    expect(image.state.kind).toBe('disconnected');
  });
});

test.skipIf(process.platform === 'win32')(
  'the first list comes while the image is still starting, with the tools of this save of it',
  async () => {
    buildCli();
    const { folder, home, last } = await setUp();
    await writeFiles(folder, { slow: '#!/bin/sh\nexec sleep 100\n' });
    const greet = {
      name: 'greet',
      description: '',
      inputSchema: { type: 'object' },
      wantsReadOnly: false,
      revision: '1',
    };
    await rememberSavedTools(home, last.image, { tools: [greet], removed: ['profile'], problems: [] });
    await rememberLastImage(home, folder, last);
    async function firstList(...args: string[]) {
      const cli = startCli(home, ['--workspace', folder, ...args]);
      const names = await (await cli.connect()).toolNames();
      expect(cli.output.stderr).not.toMatch(/Image (connected|failed)/);
      await cli.end();
      return names.filter((name) => ['greet', 'profile'].includes(name));
    }
    expect(await firstList('--vm', 'slow', '--image', 'Last.image')).toEqual(['greet']);
    expect(await firstList()).toEqual(['greet']);
    await writeFiles(folder, { 'Last.image': 'saved by someone else' });
    expect(await firstList('--vm', 'slow', '--image', 'Last.image')).toEqual(['profile']);
  },
);
