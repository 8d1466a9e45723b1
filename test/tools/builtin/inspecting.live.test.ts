import { describe, expect, it, onTestFinished } from 'vitest';
import {
  evaluate,
  inspect,
  type Inspection,
  type Picture,
  type Printed,
  profile,
  type Profile,
  screenshot,
  valueOf,
} from '../../../src/operations';
import { freshClient, freshCopy } from '../../support/fresh-images';
import { livePharo } from '../../support/pharo';
import { useImage } from '../../support/shared-image';

const context = { who: 'test' };

describe.skipIf(!livePharo)('looking into the image', () => {
  const live = useImage();
  const look = async (source: string) => valueOf<Inspection>(await inspect(live.image, { source }, context));
  const text = async (tool: string, args: object) => (await live.call(tool, args)).text;

  it('names the change set of an evaluation that changed code', async () => {
    expect((await live.evaluate("Point compile: 'twice ^ self * 2' classified: 'sample'")).text).toMatch(
      /\nChange set \d+\.$/,
    );
    expect((await live.evaluate('3 + 4')).text).toBe('7\n(SmallInteger)');
  });

  describe('inspect', () => {
    it('walks from an evaluation to a slot, and evaluates in it', async () => {
      const { handle } = valueOf<Printed>(
        await evaluate(live.image, { source: '1 @ 2 corner: 3 @ 4', mode: 'inspect' }, context),
      );
      const corner = Number(/corner = \(3@4\) \[handle (\d+)\]/.exec(await text('inspect', { handle }))?.[1]);
      expect(await text('inspect', { handle: corner })).toBe(
        `(3@4)\n(Point) [handle ${corner}]\nx = 3\ny = 4`,
      );
      await live.print('x := 99');
      expect(await text('inspect', { handle: corner, expression: 'x * self y' })).toMatch(/^12\n/);
    });

    it('pages through a large collection', async () => {
      const { handle } = await look('(1 to: 1000000) asOrderedCollection');
      expect(await text('inspect', { handle })).toMatch(
        /50 = 50\n\[For more, pass handle \d+ and offset 50\.\]$/,
      );
      expect(await text('inspect', { handle, offset: 999_999 })).toMatch(/of 1,000,000:\n1000000 = 1000000$/);
      expect(await text('inspect', { handle, offset: 1_000_000 })).toContain('past the end');
    });

    it('gives every entry of a dictionary once, with handles for keys', async () => {
      const { handle, elements } = await look('((1 to: 150) collect: [ :i | i @ i -> i ]) asDictionary');
      const rest = valueOf<Inspection>(await inspect(live.image, { handle, offset: 100 }, context)).elements;
      expect(new Set([...elements, ...rest].map((each) => each.name)).size).toBe(150);
      expect(await text('inspect', { handle: rest[0]?.keyHandle })).toContain(`x = ${rest[0]?.text}`);
    });

    it('keeps long elements within the answer, without skipping any', async () => {
      const answer = await text('inspect', {
        expression:
          '(1 to: 60) collect: [ :i | String new: (i odd ifTrue: [ 900 ] ifFalse: [ 150 ]) withAll: $é ]',
      });
      const indices = Array.from(answer.matchAll(/^(\d+) = /gm), (match) => Number(match[1]));
      expect(Buffer.byteLength(answer)).toBeLessThanOrEqual(8000);
      expect(indices).toEqual(indices.map((_, index) => index + 1));
      expect(answer).toContain(`offset ${indices.length}.`);
    });

    it('shows objects that cannot print, or hold themselves', async () => {
      expect((await look('{ ProtoObject new. Point basicNew -> Fraction basicNew }')).elements[0]?.text).toBe(
        'a ProtoObject',
      );
      expect((await look('Fraction basicNew')).slots.map((slot) => slot.name)).toEqual([
        'numerator',
        'denominator',
      ]);
      expect((await look('| a | a := Array new: 1. a at: 1 put: a. a')).elementCount).toBe(1);
      expect((await look('OrderedCollection basicNew')).text).toContain('printing failed');
    });

    it('says that a handle has expired', async () => {
      const { handle } = await look('Object new');
      await live.print('5001 timesRepeat: [ PharoMcpBridge default handles handleFor: nil ]');
      expect(await live.call('inspect', { handle })).toEqual({
        isError: true,
        text: expect.stringContaining('has expired') as string,
      });
    });

    it('points at a fault in the expression, and wants a subject', async () => {
      expect(await text('inspect', { expression: '3 + )' })).toContain('line 1: 3 + )');
      expect(await text('inspect', {})).toContain('give an expression or a handle');
    });
  });

  describe('profile', () => {
    const samplers = () =>
      live.print(
        "Process allInstances count: [ :each | each name = 'Pharo MCP profiler' and: [ each isTerminated not ] ]",
      );

    it('finds where the time goes', async () => {
      const source =
        '| end | end := Time millisecondClockValue + 1000. [ Time millisecondClockValue < end ] whileTrue: [ 2000 factorial ]. 7';
      const { tree, result } = valueOf<Profile>(await profile(live.image, { source }, context));
      expect(result.text).toBe('7');
      expect(tree.children[0]?.name).toBe('Integer>>factorial');
      expect(await samplers()).toBe('0');
      expect(await text('profile', { expression: '3 + 4' })).toContain('Too few samples');
    });

    it.each(['1 / 0', '[ true ] whileTrue', '[ [ true ] whileTrue ] ensure: [ Semaphore new wait ]'])(
      'leaves no process after %s',
      async (expression) => {
        expect((await live.call('profile', { expression, timeoutSeconds: 1 })).isError).toBe(true);
        await expect.poll(samplers, { timeout: 30_000 }).toBe('0');
      },
    );
  });

  describe('screenshot', () => {
    const shoot = async (source?: string) =>
      valueOf<Picture>(await screenshot(live.image, { source }, context));
    const pixel = (data: string, at: string) =>
      live.print(`(PNGReadWriter formFromStream: '${data}' base64Decoded readStream) colorAt: ${at}`);

    it('draws a morph without a window', async () => {
      const picture = await shoot('Morph new color: Color red; extent: 30 @ 20; yourself');
      expect(picture).toMatchObject({ width: 30, height: 20 });
      expect(await pixel(picture.data, '5 @ 5')).toBe('Color red');
    });

    it('draws all that is open in the world', async () => {
      await live.print(
        '(Morph new color: Color red; yourself) openInWorld; bounds: (600 @ 400 extent: 50 @ 50)',
      );
      expect(await pixel((await shoot()).data, '620 @ 420')).toBe('Color red');
    });

    it('scales a large form down, and answers image content', async () => {
      const { handle } = await look('(Form extent: 3136 @ 200 depth: 8) fillColor: Color red');
      expect(await text('screenshot', { handle })).toBe(
        '<image/png>\n1568x100, scaled from 3136x200\nA picture of a Form.',
      );
    });

    it('says which windows are open and what they show, but not what is hidden', async () => {
      await live.print(`| window hidden |
        window := SystemWindow labelled: 'Till'.
        window addMorph: (StringMorph contents: 'Total: 5 €') frame: (0 @ 0 corner: 1 @ 0.2).
        window addMorph: (SimpleButtonMorph new label: 'Pay'; yourself) frame: (0 @ 0.2 corner: 1 @ 0.4).
        window addMorph: (RubTextFieldMorph new setText: 'Ann'; yourself) frame: (0 @ 0.4 corner: 1 @ 0.6).
        window addMorph: (RubTextFieldMorph new setText: 'sesame'; beEncrypted; yourself) frame: (0 @ 0.6 corner: 1 @ 0.8).
        window addMorph: (hidden := StringMorph contents: 'unseen') frame: (0 @ 0.8 corner: 1 @ 1).
        window openInWorld; extent: 300 @ 300.
        hidden hide`);
      const answer = await text('screenshot', { expression: '', handle: 0 });
      expect(answer).toMatch(/^Windows, front first: 'Till'/m);
      expect(answer).toMatch(/'Total: 5 €'.*SimpleButtonMorph 'Pay'.*'Ann'/s);
      expect(answer).not.toMatch(/sesame|unseen/);
    });

    it('describes a morph of thousands of parts in a few lines', async () => {
      const expression = `Morph new addAllMorphs: ((1 to: 3000) collect: [ :each | Morph new ]); yourself`;
      expect(await text('screenshot', { expression })).toBe(
        '<image/png>\n50x40\nMorph 50x40 at 0,0 (1,001 parts not listed)\n  1,999 of Morph',
      );
    });

    it('describes a morph whose label fails', async () => {
      await live.print("(Morph << #Mute package: 'Mute') install compile: 'label ^ 1 / 0'");
      expect(await text('screenshot', { expression: 'Mute new' })).toContain('Mute 50x40 at 0,0');
    });

    it.each([
      ['3 + 4', 'needs a Morph or a Form'],
      ['Form extent: 0 @ 0', 'nothing to see'],
      ['Morph new extent: 50000 @ 50000', 'at most 40 million pixels'],
    ])('refuses %s', async (expression, message) => {
      expect(await live.call('screenshot', { expression })).toEqual({
        isError: true,
        text: expect.stringContaining(message) as string,
      });
    });
  });
});

const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY);

describe.skipIf(!livePharo || !hasDisplay)('in an image with a window', () => {
  it('draws the world and a morph, and runs tests that use Morphic', async () => {
    const copy = await freshCopy();
    const client = freshClient(copy);
    await client.image.launch({ ...copy, windowed: true });
    onTestFinished(async () => void (await client.evaluate('Smalltalk exit: 0')));

    const extent = await client.print(
      '(World width asInteger printString , #x , World height asInteger printString) asSymbol',
    );
    expect((await client.call('screenshot')).text).toContain(extent.replace(/[#']/g, ''));
    expect((await client.call('screenshot', { expression: 'Morph new' })).text).toBe(
      '<image/png>\n50x40\nMorph 50x40 at 0,0',
    );

    await client.print("(TestCase << #BoxTest package: 'Box') install");
    await client.print(`BoxTest compile: 'testHalts Morph new halt';
      compile: 'testHangs self timeLimit: 200 milliSeconds. Morph new. Semaphore new wait';
      compile: 'testInUI Morph new. self assert: Processor activeProcess == UIManager default uiProcess'`);
    expect((await client.call('run-tests', { package: 'Box' })).text).toMatch(
      /^3 tests: 1 passed, 2 in error/,
    );
  });
});
