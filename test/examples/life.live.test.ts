import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { buildCli, startCli, type Cli } from '../support/cli';
import { quote } from '../support/live';
import type { TestClient } from '../support/mcp-client';
import { copyImage, livePharo } from '../support/pharo';
import { textOf } from '../support/tools';

const examples = join(import.meta.dirname, '../../examples');

describe.skipIf(!livePharo)('the sample project, once its playground has run', () => {
  let copy: Awaited<ReturnType<typeof copyImage>>;
  let cli: Cli;
  let client: TestClient;

  beforeAll(async () => {
    buildCli();
    copy = await copyImage();
    cli = startCli(dirname(copy.image), ['--vm', copy.vm, '--image', copy.image]);
    client = await cli.connect();
    const playground = join(examples, 'playground.st');
    // The editor does this for code in a file.
    await client.evaluate(`thisFile := ${quote(playground)} asFileReference`);
    const [, ...paragraphs] = (await readFile(playground, 'utf8')).split('\n\n');
    for (const expression of paragraphs) {
      const result = await client.call('evaluate', { expression, timeoutSeconds: 120 });
      expect(result.isError, `${expression}\n${textOf(result)}`).toBe(false);
    }
  });
  afterAll(async () => {
    await cli.end();
    await copy.remove();
  });

  it('passes its SUnit tests', async () => {
    const result = await client.evaluate(`| result |
      result := TestResult new.
      { LifeBoardTest. LifeRuleTest } do: [ :each | each suite run: result ].
      { result passedCount. result defects asArray }`);
    expect(textOf(result)).toContain('#(10 #())');
  });

  it('offers the tool that it declares with a pragma', async () => {
    const evolve = (pattern: string, generations: number) =>
      client.call('life-evolve', { pattern, generations });
    expect(textOf(await evolve('blinker', 1))).toBe('a LifeBoard(3 alive, B3/S23)\n#\n#\n#');
    expect(await evolve('blinker', -1)).toMatchObject({ isError: true });
    expect(textOf(await evolve('new', 1))).toContain('pattern');
  });

  it('offers the tool that the playground adds', async () => {
    expect(textOf(await client.call('life-patterns', {}))).toBe('blinker, block, glider, rPentomino');
  });
});
