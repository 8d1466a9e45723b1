import { readdir, readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { resolveVm } from '../../../src/image/discovery/vm';
import { archivesFor } from '../../../src/image/install/archives';
import { buildCli, startCli } from '../../support/cli';
import { temporaryFolder } from '../../support/folders';
import { copyImage, livePharo } from '../../support/pharo';
import { textOf } from '../../support/tools';
import { startMirror, zip, type ZipEntry } from './mirror';

// The archive's VM is a shell script that runs the real one.
it.skipIf(!livePharo || process.platform === 'win32')(
  'start-image downloads only when told to, and the image runs with its sources',
  async () => {
    const copy = await copyImage();
    onTestFinished(() => copy.remove());
    const files: Record<string, ZipEntry> = {};
    for (const name of await readdir(dirname(copy.image))) {
      if (!/\.(image|changes|sources)$/.test(name)) continue;
      const published = name.endsWith('.sources')
        ? name
        : name.replace(basename(copy.image, '.image'), 'Build-1');
      files[published] = await readFile(join(dirname(copy.image), name));
    }
    const archives = archivesFor('12', 'http://127.0.0.1', process);
    const mirror = await startMirror({
      [archives.image[0]!.pathname]: await zip(files, false),
      [archives.vm[0]!.pathname]: await zip({
        [process.platform === 'darwin' ? 'Pharo' : 'pharo']: { link: 'bin/pharo' },
        'bin/pharo': { program: '#!/bin/sh\nexec "$REAL_VM" "$@"\n' },
      }),
    });
    const directory = await temporaryFolder();
    buildCli();
    const flags = ['--download-version', '12', '--download-mirror', mirror.url];
    const cli = startCli(directory, flags, { REAL_VM: await resolveVm(copy.vm) });
    onTestFinished(async () => void (await cli.end()));
    const client = await cli.connect();
    expect(textOf(await client.call('start-image'))).toContain('download: true');
    expect(mirror.requests).toEqual([]);
    const messages: (string | undefined)[] = [];
    const started = await client.call(
      'start-image',
      { download: true },
      { onprogress: ({ message }) => messages.push(message) },
    );
    expect(textOf(started)).toMatch(/^Started .*Pharo\.image .*the downloaded one/);
    expect(messages).toContain('Start an image: Downloading the Pharo 12 VM');
    expect(textOf(await client.evaluate('Smalltalk imageFile basename'))).toContain("'Pharo.image'");
    // Decompiled code has no comments.
    expect(textOf(await client.evaluate('(Object >> #yourself) sourceCode includes: $"'))).toMatch(/^true$/m);
    await cli.end();

    const elsewhere = startCli(directory, ['--workspace', directory], { REAL_VM: await resolveVm(copy.vm) });
    onTestFinished(async () => void (await elsewhere.end()));
    expect(textOf(await (await elsewhere.connect()).call('start-image'))).toContain('the downloaded one');
    expect(mirror.requests).toHaveLength(2);
  },
);
