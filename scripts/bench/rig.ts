import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { type Cli, startCli } from '../../test/support/cli';
import { TestClient } from '../../test/support/mcp-client';
import { copyImage, type ImageCopy } from '../../test/support/pharo';
import { textOf } from '../../test/support/tools';
import { type Baseline, startBaseline } from './baseline';

/** The text of a call that must succeed, and match `expected`. */
export async function ask(client: TestClient, name: string, args: object, expected: RegExp): Promise<string> {
  const result = await client.call(name, { ...args }, { timeout: 300_000 });
  const text = textOf(result);
  if (result.isError || !expected.test(text)) throw new Error(`${name} answered: ${text.slice(0, 500)}`);
  return text;
}

/** The images, servers and folders of one run. Each is made when a row first needs it. */
export class Rig {
  /** What was measured on, for the line above the table. */
  readonly facts: string[] = [];
  private readonly cleanUps: (() => Promise<unknown>)[] = [];

  constructor(
    private readonly host: string,
    readonly workspace?: string,
  ) {}

  /** The image with the bridge, and the client of the `pharo-mcp` command that launched it. */
  readonly ours = lazy(async () => {
    const copy = await this.copy();
    const client = await this.launch(copy).connect();
    this.facts.push((await ask(client, 'system-info', {}, /Pharo/)).match(/Pharo \d[\d.]*/)?.[0] ?? 'Pharo');
    const count = 'Smalltalk globals allBehaviors sum: [ :each | each localSelectors size ]';
    const methods = parseInt(await ask(client, 'evaluate', { expression: count }, /^\d+/));
    this.facts.push(`${methods.toLocaleString('en-US')} methods`);
    return { copy, client };
  });

  /** A client of the same image, through the server that the extension runs. */
  readonly overHttp = lazy(async () => {
    const token = randomUUID();
    const { stdout } = this.startHost(['http', (await this.ours()).copy.home], { BENCH_TOKEN: token });
    for await (const url of createInterface(stdout)) {
      const client = await TestClient.overHttp(url, token);
      this.cleanUps.push(() => client.close());
      return client;
    }
    throw new Error('The HTTP server did not start.');
  });

  readonly baseline = lazy(async (): Promise<Baseline> => {
    const baseline = await startBaseline(await this.copy());
    this.cleanUps.push(() => baseline.stop());
    return baseline;
  });

  async copy(): Promise<ImageCopy> {
    const copy = await copyImage();
    this.cleanUps.push(() => copy.remove());
    return copy;
  }

  async folder(): Promise<string> {
    const folder = await mkdtemp(path.join(tmpdir(), 'pharo-mcp-bench-'));
    this.cleanUps.push(() => rm(folder, { recursive: true, force: true }));
    return folder;
  }

  launch({ home, vm, image }: ImageCopy): Cli {
    return this.command(home, [
      '--vm',
      path.resolve(vm),
      '--image',
      image,
      '--workspace',
      path.dirname(image),
    ]);
  }

  command(home: string, args: string[], env?: NodeJS.ProcessEnv): Cli {
    const cli = startCli(home, args, env);
    this.cleanUps.push(() => cli.end());
    return cli;
  }

  startHost(args: string[], env: NodeJS.ProcessEnv = {}) {
    const child = spawn(process.execPath, [this.host, ...args], {
      env: { ...process.env, ...env },
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    const exited = once(child, 'close');
    this.cleanUps.push(() => (child.stdin.end(), exited));
    return child;
  }

  async close(): Promise<void> {
    for (let cleanUp; (cleanUp = this.cleanUps.pop());) await cleanUp();
  }
}

function lazy<Value>(make: () => Promise<Value>): () => Promise<Value> {
  let made: Promise<Value> | undefined;
  return () => (made ??= make());
}
