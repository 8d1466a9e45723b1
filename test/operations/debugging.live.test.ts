import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import {
  debugFrames,
  debugState,
  debugVariables,
  pauseDebugged,
  runDebugged,
  setBreakpoints,
  startDebugging,
  valueOf,
} from '../../src/operations';
import { freshCopy, launched } from '../support/fresh-images';
import { quote } from '../support/live';
import { livePharo } from '../support/pharo';
import { useImage } from '../support/shared-image';

const context = { who: 'test' };
const patiently = { timeout: 60_000 };
const onward = { action: 'continue', timeoutSeconds: 100 } as const;

describe.skipIf(!livePharo)('debugging operations', () => {
  const live = useImage();
  const start = async (source: string, idleSeconds?: number) =>
    valueOf(await startDebugging(live, { source, idleSeconds }, context));
  const status = async () => (await debugState(live, {}, context)).value?.status;

  it('gives exact ranges and breaks at an offset, whatever the characters and line ends', async () => {
    const source = `pair\n\t"😀😀"\n\n\t^ '😀' size + 3 squared`;
    await live.print(
      `(Object << #Marked package: 'Marks') install compile: ${quote(source.replaceAll('\n', '\r\n'))}`,
    );
    await start(`'😀'.\r\nMarked new pair`);
    const breakpoints = [{ className: 'Marked', selector: 'pair', offset: source.indexOf('squared') }];
    expect(await setBreakpoints(live, { breakpoints }, context)).toMatchObject([{ line: 4, source }]);
    await runDebugged(live, onward, context);
    const frames = await debugFrames(live, {}, context);
    expect(
      frames.map((each) => [each.selector, each.line, each.source.slice(each.range.start, each.range.end)]),
    ).toEqual([
      ['pair', 4, '3 squared'],
      [undefined, 2, 'Marked new pair'],
    ]);
    expect(await debugVariables(live, {}, context)).toMatchObject([
      { scope: 'self', className: 'Marked', handle: expect.any(Number) as number },
    ]);
  });

  it('streams output, and takes a pause or a breakpoint while it runs', async () => {
    await start(`Transcript show: 'begun'. [ (3 @ 4) transposed ] repeat`);
    let output = '';
    const first = runDebugged(live, { ...onward, onOutput: (text) => (output += text) }, context);
    await expect.poll(() => output, patiently).toBe('begun');
    await expect(debugFrames(live, {}, context)).rejects.toThrow('is running');
    expect((await pauseDebugged(live, {}, context)).value).toMatchObject({
      status: 'paused',
      reason: 'pause',
    });
    expect(await first).toEqual({ value: expect.objectContaining({ reason: 'pause' }) as object });

    const second = runDebugged(live, onward, context);
    await expect.poll(status, patiently).toBe('running');
    await setBreakpoints(live, { breakpoints: [{ className: 'Point', selector: 'transposed' }] }, context);
    expect((await second).value).toMatchObject({ reason: 'breakpoint', frame: { selector: 'transposed' } });
  });

  it.each([[[]], [[{ className: 'Point', selector: 'transposed' }]]])(
    'unwinds a session whose call is cancelled, with breakpoints %j',
    async (breakpoints) => {
      await live.print('stage := 0');
      await start('[ stage := 1. [ 1 + 1 ] repeat ] ensure: [ stage := 2 ]');
      await setBreakpoints(live, { breakpoints }, context);
      const controller = new AbortController();
      const running = runDebugged(live, onward, { ...context, signal: controller.signal }).catch(() => {});
      await expect.poll(() => live.print('stage'), patiently).toBe('1');
      controller.abort();
      await running;
      await expect.poll(() => live.print('stage'), patiently).toBe('2');
      expect((await debugState(live, {}, context)).failure?.message).toContain(
        'the call that ran it was stopped',
      );
    },
  );

  it('ends a session that is not used', async () => {
    await start('expired := false. [ self halt ] ensure: [ expired := true ]', 2);
    await runDebugged(live, onward, context);
    await expect.poll(() => live.print('expired'), patiently).toBe('true');
    expect((await debugState(live, {}, context)).failure?.message).toContain('it was not used for 2 s');
  });

  it('goes on after a save, but not in the saved image', async () => {
    const copy = await freshCopy();
    const client = await launched(copy);
    const marks = path.join(path.dirname(copy.image), 'marks');
    const mark = `${quote(marks)} asFileReference writeStreamDo: [ :out | out setToEnd; << 'a' ]`;
    const source = `unwound := false. [ self halt. ${mark} ] ensure: [ unwound := true ]`;
    await startDebugging(client, { source }, context);
    await runDebugged(client, onward, context);
    await setBreakpoints(client, { breakpoints: [{ className: 'Point', selector: 'transposed' }] }, context);
    await client.call('save-image');
    expect((await runDebugged(client, onward, context)).value?.reason).toBe('finished');

    await client.call('restart-image');
    await expect.poll(() => client.print('unwound'), patiently).toBe('true');
    expect((await runDebugged(client, onward, context)).failure?.message).toContain('the image was closed');
    expect(await client.print('(3 @ 4) transposed')).toBe('(4@3)');
    expect(await readFile(marks, 'utf8')).toBe('a');
  });
});
