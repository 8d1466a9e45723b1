import { describe, expect, it, onTestFinished } from 'vitest';
import { freshClient, freshCopy } from '../support/fresh-images';
import { livePharo } from '../support/pharo';

const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY);
const inUI = 'Processor activeProcess == UIManager default uiProcess';

describe.skipIf(!livePharo || !hasDisplay)('an image with a window', () => {
  it('counts as attached, runs Morphic work in its UI process, and survives what that does', async () => {
    const copy = await freshCopy();
    const launcher = freshClient(copy);
    await launcher.image.launch({ ...copy, windowed: true });
    const client = freshClient(copy);
    await client.image.launch(copy);
    onTestFinished(async () => void (await client.evaluate('Smalltalk exit: 0')));
    expect(launcher.image.state).toMatchObject({ owned: false, info: { headless: false } });
    await launcher.image.dispose();

    expect(await client.print(inUI)).toBe('false');
    expect(await client.print(`box := Morph new openInWorld. ${inUI}`)).toBe('true');
    for (const [source, answer] of [
      ['box frobnicate', /^MessageNotUnderstood/],
      ['box width. [ true ] whileTrue', /time limit.*line 1: /s],
      ['box width. [ Semaphore new wait ] ensure: [ [ true ] whileTrue ]', /time limit/],
      ['box width. Processor activeProcess terminate', /terminated/],
      [`box confirm: 'Sure?'`, /asked a question.*Sure/],
    ] as const) {
      expect((await client.evaluate(source, { timeoutSeconds: 2 })).text).toMatch(answer);
      const uiProcesses = `(Process allInstances count: [ :each | each name = 'Morphic UI Process' and: [ each isTerminated not ] ])`;
      expect(await client.print(`{ box isInWorld. ${inUI}. ${uiProcesses} }`)).toBe('#(true true 1)');
    }

    // `inUI` overrides the guess, either way.
    const evaluated = async (source: string, more: object) => (await client.evaluate(source, more)).text;
    const hidden = `(Smalltalk at: #Morph) new perform: ('open' , 'InWorld') asSymbol. ${inUI}`;
    expect(await evaluated(hidden, {})).toMatch(/^false/);
    expect(await evaluated(hidden, { inUI: true })).toMatch(/^true/);
    expect(await evaluated(`box width. ${inUI}`, { inUI: false })).toMatch(/^false/);
    expect(await evaluated('[ true ] whileTrue', { inUI: true, timeoutSeconds: 1 })).toMatch(/time limit/);
    expect(await evaluated(inUI, { inUI: true })).toMatch(/^true/);
    expect(await evaluated('Smalltalk snapshot: true andQuit: false', { inUI: true })).toMatch(
      /Leave out inUI/,
    );

    expect((await client.call('save-image')).isError).toBe(false);
    expect(await client.print(`box width. ${inUI}`)).toBe('true');
    expect((await client.call('processes')).text).not.toContain('Morphic');

    // An error in a process of the person's own still opens Pharo's debugger.
    await client.print(
      `(PharoMcpCurrentJob value: nil during: [ [ 1 / 0 ] newProcess ]) priority: 30; resume`,
    );
    await expect
      .poll(() => client.print('self currentWorld submorphs select: #isSystemWindow thenCollect: #label'))
      .toContain('ZeroDivide');
  });
});
