import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { writeFiles } from '../support/folders';
import { createClient, type Client } from '../support/live';
import { copyImage, livePharo } from '../support/pharo';
import { examplesIn, pages } from './examples';

/** The packages that the example of a baseline lists, but does not show. */
const PROJECT = {
  'src/Till/package.st': `Package { #name : 'Till' }`,
  'src/Till/Till.class.st': `Class { #name : 'Till', #superclass : 'Object', #category : 'Till' }`,
  'src/Till-Tests/package.st': `Package { #name : 'Till-Tests' }`,
  'src/Till-Tests/TillTest.class.st': `Class { #name : 'TillTest', #superclass : 'TestCase', #category : 'Till-Tests' }`,
};

const examples = [...pages].map(([path, page]) => [path, examplesIn(page)] as const);

describe.skipIf(!livePharo)('the examples run as written', () => {
  let client: Client;

  beforeAll(async () => {
    const workspace = await realpath(await mkdtemp(join(tmpdir(), 'pharo-mcp-skills-')));
    await writeFiles(workspace, PROJECT);
    for (const example of examples.flatMap(([, list]) => list))
      if (example.kind === 'file') await writeFiles(workspace, { [example.path]: example.text });
    const copy = await copyImage();
    client = createClient(copy, {}, [workspace]);
    await client.image.launch(copy);
    return async () => {
      await client.image.dispose();
      await copy.remove();
      await rm(workspace, { recursive: true, force: true });
    };
  });

  test.each(examples.filter(([, list]) => list.length > 0))('%s', async (_, list) => {
    for (const example of list) {
      if (example.kind === 'smalltalk') {
        const { text, isError } = await client.evaluate(example.source);
        expect.soft(isError || /deprecated/i.test(text), `${example.source}\n${text}`).toBe(false);
        if (example.prints) expect.soft(text.split('\n')[0], example.source).toBe(example.prints);
      } else if (example.kind === 'call') {
        const { text, isError } = await client.call(example.tool, example.args);
        const call = `${example.tool} ${JSON.stringify(example.args)}\n${text}`;
        expect(isError, call).toBe(false);
        if (example.says) expect(text, call).toContain(example.says);
      }
    }
  });
});
