import { readdir, readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { findImageInUse } from '../../src/image/in-use';
import { attached, freshClient, freshCopy, launched, stoppedLater } from '../support/fresh-images';
import { isAlive } from '../support/live';
import { livePharo, startAndPaste } from '../support/pharo';

const posix = process.platform !== 'win32';

describe.skipIf(!livePharo)('launching', () => {
  it('works in a folder with spaces, accents and quotes, and a call waits for it', async () => {
    const copy = await freshCopy("Zoë's 日本 images!");
    const before = await readdir(path.dirname(copy.image));
    const client = freshClient(copy);
    const launch = client.image.launch(copy);
    expect(await client.print('3 + 4')).toBe('7');
    await launch;
    expect(client.image.state).toMatchObject({
      kind: 'connected',
      owned: true,
      info: { imagePath: copy.image },
    });
    expect((await readdir(path.dirname(copy.image))).filter((name) => name.endsWith('.st'))).toEqual(
      before.filter((name) => name.endsWith('.st')),
    );

    const { pid } = client.image;
    await client.image.disconnect();
    expect(isAlive(pid)).toBe(false);
    expect(await readdir(path.join(copy.home, 'running'))).toEqual([]);
  });

  it('starts one VM for two clients that launch at once, and they share variables', async () => {
    const copy = await freshCopy();
    const [first, second] = await Promise.all([launched(copy), launched(copy)]);
    expect([first.image.pid, second.image.pid].filter(Boolean)).toHaveLength(1);
    await first.print('shared := 41');
    expect(await second.print('shared + 1')).toBe('42');
  });

  it('does not start a second VM on an image that runs without the bridge', async () => {
    const copy = await freshCopy();
    await stoppedLater(startAndPaste(copy, '1'));
    await expect.poll(() => findImageInUse([copy.image])).toBeDefined();
    await expect(launched(copy)).rejects.toThrow('already running without the bridge');
  });

  it('brings back the tools that were saved, and the image holds no secret', async () => {
    const copy = await freshCopy();
    const client = await launched(copy);
    await client.print(`McpServer default addTool: (McpTool name: 'kept' description: '' handler: [ ^ 'still here' ]);
      removeTool: 'list-classes'. Smalltalk snapshot: true andQuit: false`);
    const [descriptor] = await client.image.runningImages();
    expect((await readFile(copy.image)).includes(descriptor?.secret ?? '')).toBe(false);

    await client.image.launch(copy);
    expect((await client.call('kept')).text).toBe('still here');
    expect(client.toolNames()).not.toContain('list-classes');
    expect((await client.image.runningImages())[0]?.secret).not.toBe(descriptor?.secret);
  });
});

describe.skipIf(!livePharo)('attaching', () => {
  it('needs one line with no secret, and leaves the image running', async () => {
    const copy = await freshCopy("l'été");
    const client = await attached(copy);
    expect(client.image.state).toMatchObject({ kind: 'connected', owned: false });
    const [descriptor] = await client.image.runningImages();
    expect(await client.image.attachLine()).not.toContain(descriptor?.secret);
    const { mode } = await stat(path.join(copy.home, 'running', `${descriptor?.id}.json`));
    if (posix) expect(mode & 0o777).toBe(0o600);

    await client.print('left := 5');
    await client.image.dispose();
    const next = await launched(copy);
    expect([await next.print('left'), next.image.pid]).toEqual(['5', undefined]);
  });

  it('makes the user choose among several images', async () => {
    const first = await freshCopy();
    const second = { ...(await freshCopy()), home: first.home };
    await attached(first);
    const client = await attached(second);
    expect(client.image.state).toMatchObject({ info: { imagePath: second.image } });
    await expect(freshClient(first).image.attachWhenRunning(undefined)).rejects.toThrow(
      /choose one:\n.*image\n.*image$/,
    );
  });

  it('leaves classes of the same name alone, and says so', async () => {
    const own = `(Object << #McpTool package: 'Theirs') install compile: 'whose ^ #theirs'. `;
    const client = await attached(await freshCopy(), own);
    expect(await client.print('{ McpTool new whose. McpTool package name }')).toMatch(
      /^#\(#theirs #?'?Theirs'?\)$/,
    );
    expect((await client.call('system-info')).text).toContain('already has its own McpTool');
    expect((await client.evaluate('3 + 4')).text).toBe('7\n(SmallInteger)');
  });

  it('overrides nothing, and puts the Transcript back when stopped', async () => {
    const before = `Smalltalk globals at: #Before put: { Transcript. Smalltalk globals allMethods asIdentitySet }. `;
    const client = await attached(await freshCopy(), before);
    expect(
      await client.print(
        '(Before second reject: [ :each | each isInstalled or: [ each isFromTrait ] ]) size',
      ),
    ).toBe('0');
    await client.evaluate(`[ (Delay forMilliseconds: 100) wait. PharoMcpBridge stop.
      Smalltalk globals at: #Restored put: Transcript == Before first. PharoMcpBridge start ] fork`);
    await expect.poll(() => client.print('Restored').catch(String)).toBe('true');
  });
});
