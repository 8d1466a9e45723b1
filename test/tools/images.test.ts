import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder, writeFiles } from '../support/folders';
import { createClient, textOf } from '../support/live';

test('a tool works on the image and index that its call names', async () => {
  const folder = await temporaryFolder();
  const [main, spare] = await Promise.all(
    ['Main', 'Spare'].map(async (name) => {
      const tonel = `Class { #name : '${name}Thing', #superclass : 'Object', #package : '${name}' }`;
      await writeFiles(folder, { [`${name}/${name}Thing.class.st`]: tonel });
      const client = createClient({ home: folder }, {}, [join(folder, name)]);
      onTestFinished(() => client.code.dispose());
      return client;
    }),
  );
  const { registry } = main!;
  const search = async (image?: string) =>
    textOf(await registry.call('search-classes', { pattern: 'Thing' }, { who: 'test', image }));
  const added = registry.images.add('spare', spare!);
  expect(await search()).toMatch(/: 1\nMainThing/);
  expect(await search('spare')).toMatch(/: 1\nSpareThing/);
  added.dispose();
  expect(await search('spare')).toBe('There is no image named spare. Available: main.');
});
