import { describe, expect, it } from 'vitest';
import { livePharo } from '../support/pharo';
import { method, tonelClass, useShop } from './project/shop';

describe.skipIf(!livePharo)('refactoring beside files', () => {
  const shop = useShop();

  it('warns of a package that uses the code and is not loaded', async () => {
    await shop.write({
      'src/Shop-Examples/package.st': "Package { #name : 'Shop-Examples' }\n",
      'src/Shop-Examples/Demo.class.st':
        tonelClass('Demo', 'Shop-Examples') + method('Demo', 'run', '^ Till new a'),
    });
    await shop.link();
    for (const args of [
      { kind: 'rename-class', className: 'Till', newName: 'Drawer' },
      { kind: 'rename-method', className: 'Till', selector: 'a', newName: 'amountDue' },
    ]) {
      expect(await shop.text('refactor', { ...args, apply: true })).toMatch(
        /^Preview[^]*not loaded use it too, and are not changed: Shop-Examples/,
      );
    }
  });
});
