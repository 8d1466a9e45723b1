import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { callHandler, createTool, expressionHandler, GREETING, type Handler } from '../../src/operations';
import { type Client, createClient } from '../support/live';
import { copyImage, type ImageCopy, livePharo } from '../support/pharo';

const WHO = { who: 'test' };

describe.skipIf(!livePharo)('a new tool', () => {
  let copy: ImageCopy;
  let client: Client;

  beforeAll(async () => {
    client = createClient((copy = await copyImage()));
    await client.image.launch(copy);
  });
  afterAll(async () => {
    client?.code.dispose();
    await client?.image.dispose();
    await copy?.remove();
  });

  /** Makes it, sees that it is offered and that its test passes, and answers its method. */
  async function make(name: string, handler: Handler, home = 'My-Shop') {
    const description = `It's "${name}", déjà ☃`;
    const base = (await client.code.image())!;
    const { method, test } = await createTool(
      client,
      base,
      { name, description, package: home, handler },
      WHO,
    );
    const offered = () => client.registry.offered().find((tool) => tool.name === name)?.description;
    await expect.poll(offered, { timeout: 10_000 }).toBe(description);
    expect((await client.call('run-tests', test)).text).toMatch(/\b1 passed/);
    return method;
  }

  const from = (expression: string) => expressionHandler(client, expression, WHO);
  const answer = async (name: string, args = {}) => (await client.call(name, args)).text;

  test('works as it is written, and names that are taken are left alone', async () => {
    expect(await make('say-hi', GREETING)).toEqual({ className: 'MyShopTools class', selector: 'sayHiTool' });
    expect(await answer('say-hi', { name: 'Ann' })).toBe('Hello, Ann');
    expect((await make('say_hi', GREETING)).selector).toBe('sayHiTool2');
    expect(await make('2-', GREETING, 'My Shop')).toEqual({
      className: 'MyShopTools2 class',
      selector: 'my2Tool',
    });
  });

  test.each([
    ['sum', '"Adds" | a |\r\na := 3.\r\nargs := 4.\r\n(a + args)', '7'],
    ['early', "#(1 2) do: [ :each | each > 1 ifTrue: [ ^ 'it''s' ] ]. 0", "it's"],
    ['lines', "'a\nb' lines", "#('a' 'b')"],
    ['cascade', 'OrderedCollection new add: 1; size', '1'],
  ])('answers the value of an expression: %s', async (name, expression, text) => {
    await make(name, await from(expression));
    expect(await answer(name)).toBe(text);
  });

  test("takes the workspace's variables as arguments", async () => {
    await client.print("n := 5. word := 'it''s'. ratio := -0.5. loud := true. list := OrderedCollection new");
    await make('mix', await from('n := 2 * n. { n. word. ratio. loud }'));
    expect(await answer('mix', { n: 4, word: 'x', ratio: 1.5, loud: false })).toBe("#(8 'x' 1.5 false)");
    await expect(from('list size')).rejects.toThrow('The variable list would be an argument');
    await expect(from('neverSet size')).rejects.toThrow('The variable neverSet would be an argument');
  });

  test("repeats a call of one of the image's tools", async () => {
    await make('hi-zoe', callHandler('say-hi', { name: "Zoë's" }));
    expect(await answer('hi-zoe')).toBe("Hello, Zoë's");
  });

  test('leaves nothing behind if Pharo refuses it', async () => {
    await expect(make('broken', await from('NoSuchClass new'), 'Broken')).rejects.toThrow(
      /not made.*NoSuchClass/,
    );
    expect(
      await client.print(
        '#(BrokenTools BrokenToolsTest) anySatisfy: [ :each | Smalltalk hasClassNamed: each ]',
      ),
    ).toBe('false');
  });
});
