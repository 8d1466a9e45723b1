import { availableParallelism } from 'node:os';
import { describe, expect, test } from 'vitest';
import { livePharo } from '../../support/pharo';
import { tonelBaseline } from '../../support/projects';
import { method, TEST, TILL, tonelClass, useShop } from '../project/shop';
import { driver, leftovers } from './support';

describe.skipIf(!livePharo)('tests in other images', () => {
  const shop = useShop();
  const { live } = shop;
  const { ok, define, compile } = driver({ call: (...args) => live.call(...args) });

  test('are red when fresh, though green in the image, until the files have all that they need', async () => {
    const tests = { testRate: 'Till rate', testHelper: 'Helper new one', testPlain: 'Till new a' };
    const withRate = (more = '') =>
      `Class {\n\t#name : 'Till',\n\t#superclass : 'Object',\n\t#classVars : [\n\t\t'Rate'\n\t],\n\t#category : 'Shop',\n\t#package : 'Shop'\n}\n` +
      more +
      method('Till class', 'rate', '^ Rate') +
      method('Till', 'a', '^ 1');
    await define('Helper', { package: 'Shop-Scratch' });
    await compile('Helper', 'one\n\t^ 1');
    await shop.write({
      ...tonelBaseline(
        'src',
        'Shop',
        `spec package: 'Shop'; package: 'ShopTests' with: [ spec requires: #('Shop') ]`,
      ),
      [TILL]: withRate(),
      [TEST]:
        tonelClass('TillTest', 'ShopTests', 'TestCase') +
        Object.entries(tests)
          .map(([name, code]) => method('TillTest', name, `self assert: ${code} equals: 1`))
          .join(''),
    });
    await ok('load-project', {});
    await live.print('Till classPool at: #Rate put: 1');
    expect(await shop.text('run-tests', { package: 'ShopTests' })).toMatch(/^3 tests: 3 passed/);

    const fresh = await shop.text('run-tests', { package: 'ShopTests', fresh: true });
    expect(fresh).toMatch(/^In a clean image \(.*\), with Shop loaded from the files\.\n/);
    expect(fresh).toMatch(/1 passed/);
    expect(fresh).toMatch(/TillTest>>testHelper[^]*Helper/);
    expect(fresh).toMatch(/TillTest>>testRate[^]*nil/);

    await shop.write({ [TILL]: withRate(method('Till class', 'initialize', 'Rate := 1')) });
    await define('Helper', { package: 'Shop' });
    expect(await shop.text('run-tests', { className: 'TillTest', fresh: true, parallel: true })).toMatch(
      /\n3 tests: 3 passed/,
    );
    expect(await leftovers(live.image.home)).toEqual([]);
    await ok('load-project', { link: false });
    await live.print('BaselineOfShop package removeFromSystem');
  });

  test('name the file that does not load', async () => {
    await shop.write({ [TILL]: tonelClass('Till', 'Shop') + method('Till', 'a', '^ 1 +') });
    const { text, isError } = await live.call('run-tests', { package: 'ShopTests', fresh: true });
    expect([isError, text]).toEqual([
      true,
      expect.stringMatching(/^In a clean image[^]*Till\.class\.st:\d+/),
    ]);
  });

  test('are spread over copies by class, and one that ends its VM costs only its class', async () => {
    await define('ShopCount', { classVariables: ['Runs'] });
    for (const name of ['A', 'B', 'C', 'D']) {
      await define(`Shop${name}Test`, { superclass: 'TestCase' });
      await compile(
        `Shop${name}Test`,
        `testIt\n\tShopCount classPool at: #Runs put: 1.\n\tself assert: '${name}' ~= 'C'`,
      );
    }
    const workers = Math.min(availableParallelism(), 4);
    const text = await shop.text('run-tests', { package: 'Shop', parallel: true });
    expect(text).toContain(
      workers > 1 ? `In ${workers} copies of the image, by class.\n4 tests: 3 passed, 1 failed` : '3 passed',
    );
    expect(text).toContain('ShopCTest>>testIt');
    expect(await live.print('ShopCount classPool at: #Runs')).toBe('nil');

    await compile('ShopATest', 'testIt\n\tSmalltalk quitPrimitive');
    const cut = await live.call('run-tests', { package: 'Shop', parallel: true });
    expect([cut.isError, cut.text]).toEqual([true, expect.stringMatching(/ShopATest>>testIt[^]*VM exited/)]);
    expect(cut.text).toContain('2 passed, 1 failed');
    expect(await leftovers(live.image.home)).toEqual([]);
  });
});
