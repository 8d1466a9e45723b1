import { mkdir, mkdtemp, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { attachLineFor } from '../../src/image/home';
import { resolveLimits } from '../../src/image/limits';
import { type Client, createClient, isAlive } from '../support/live';

let folder: string;
let client: Client;

beforeEach(async () => {
  folder = await mkdtemp(path.join(tmpdir(), 'pharo-mcp-'));
  client = createClient({ home: path.join(folder, 'home') }, { startSeconds: 2 });
});
afterEach(async () => {
  await client.image.dispose();
  await rm(folder, { recursive: true, force: true });
});

it('tells a tool how to connect when there is no image', async () => {
  expect(await client.evaluate('1')).toEqual({
    text: 'No Pharo image is connected. Launch one.',
    isError: true,
  });
});

it('gives a tool the line to paste while it waits for one', async () => {
  const waiting = client.image.attachWhenRunning(undefined);
  expect((await client.evaluate('1')).text).toContain(await client.image.attachLine());
  await Promise.all([expect(waiting).rejects.toThrow(/abort/), client.image.disconnect()]);
});

it('keeps a path with a quote inside the string of the attach line', () => {
  expect(attachLineFor("/O'Brien/boot.st")).toMatch(/^'\/O''Brien\/boot\.st' asFileReference /);
});

it('ignores descriptors that are torn or of another format', async () => {
  const running = path.join(folder, 'home', 'running');
  await mkdir(running, { recursive: true });
  await writeFile(path.join(running, 'torn.json'), '{"format":1,"po');
  await writeFile(path.join(running, 'later.json'), '{"format":2}');
  expect(await client.image.runningImages()).toEqual([]);
});

it('falls back from limits that make no sense', () => {
  expect(resolveLimits({ seconds: 5, stackDepth: -1 }, { seconds: undefined, memoryMegabytes: NaN })).toEqual(
    {
      seconds: 5,
      stackDepth: 100_000,
      memoryMegabytes: 512,
    },
  );
});

describe.skipIf(process.platform === 'win32')('a program that is no working VM', () => {
  async function target(script: string) {
    const [vm, image] = [path.join(folder, 'vm'), path.join(folder, 'a.image')];
    await writeFile(vm, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    await writeFile(image, 'not an image');
    return { vm, image };
  }
  const childPid = async () => Number(await readFile(path.join(folder, 'pid'), 'utf8'));

  it('is reported with its last output when it exits, also to a call that waited', async () => {
    const launch = client.image.launch(await target(`printf '\\033[31mInvalid image format\\n' >&2; exit 3`));
    const call = client.evaluate('1');
    const message = /exited with code 3 .* Check that .*\nIts last output:\nInvalid image format/;
    await expect(launch).rejects.toThrow(message);
    expect((await call).text).toMatch(message);
    expect(client.image.state.kind).toBe('failed');
    expect((await stat(path.join(folder, 'home'))).mode & 0o777).toBe(0o700);
  });

  it('is ended, with its children, when it stays silent', async () => {
    const launch = client.image.launch(await target('echo some noise; sleep 60 & echo $! > pid; wait'));
    await expect(launch).rejects.toThrow(/not ready after 2 s. Check that .*\nIts last output:\nsome noise/);
    await expect.poll(async () => isAlive(await childPid())).toBe(false);
  });

  it('is ended when the launch is cancelled', async () => {
    const cancel = new AbortController();
    const launch = client.image.launch(await target('echo $$ > pid; exec sleep 60'), cancel.signal);
    await expect.poll(childPid).toBeGreaterThan(0);
    cancel.abort();
    await expect(launch).rejects.toThrow(/abort/);
    expect([client.image.state.kind, isAlive(await childPid())]).toEqual(['disconnected', false]);
  });

  it('is not run for an image that is missing or a folder', async () => {
    const { vm } = await target('exit 9');
    await expect(client.image.launch({ vm, image: path.join(folder, 'b.image') })).rejects.toThrow(
      'There is no image at',
    );
    await expect(client.image.launch({ vm, image: folder })).rejects.toThrow('is a folder');
  });
});
