import { describe, expect, it } from 'vitest';
import { livePharo } from '../support/pharo';
import { TILL, till, useShop } from './project/shop';

describe.skipIf(!livePharo)('an edit of a part of a method, in a linked project', () => {
  const shop = useShop();

  it('finds text that is only in the file so far, and is written back', async () => {
    await shop.link();
    await shop.write({ [TILL]: till('40 + 1') });
    const methods = [{ className: 'Till', selector: 'a', replace: '+ 1', source: '+ 2' }];
    expect(await shop.text('compile-methods', { methods })).toContain('Compiled 1 (0 new)');
    expect([await shop.live.print('Till new a'), await shop.read(TILL)]).toEqual(['42', till('40 + 2')]);
  });
});
