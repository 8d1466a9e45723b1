import { readdir, readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { resolveVm } from '../../../src/image/discovery/vm';
import { installPharo } from '../../../src/image/install/install';
import { buildCli, startCli } from '../../support/cli';
import { temporaryFolder } from '../../support/folders';
import { copyImage, livePharo } from '../../support/pharo';
import { textOf } from '../../support/tools';
import { startMirror, zip, type ZipEntry } from './mirror';

// The archive's VM is a shell script that runs the real one.
it.skipIf(!livePharo || process.platform === 'win32')(
  'a downloaded image runs, with its sources',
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
    const mirror = await startMirror({
      '/120/pharoImage-x86_64.zip': await zip(files, false),
      '/120/pharo-vm-Linux-x86_64-stable.zip': await zip({
        pharo: { link: 'bin/pharo' },
        'bin/pharo': { program: '#!/bin/sh\nexec "$REAL_VM" "$@"\n' },
      }),
    });
    const directory = await temporaryFolder();
    const system = { platform: 'linux', arch: 'x64' } as const;
    const { vm, image } = await installPharo({ version: '12', mirror: mirror.url, directory, system });

    buildCli();
    const cli = startCli(directory, ['--vm', vm, '--image', image], { REAL_VM: await resolveVm(copy.vm) });
    onTestFinished(async () => void (await cli.end()));
    const client = await cli.connect();
    expect(textOf(await client.evaluate('Smalltalk imageFile basename'))).toContain("'Pharo.image'");
    // Decompiled code has no comments.
    expect(textOf(await client.evaluate('(Object >> #yourself) sourceCode includes: $"'))).toMatch(/^true$/m);
  },
);
