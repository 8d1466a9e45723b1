import { expect, test } from 'vitest';
import { walkLink } from '../../../scripts/soak/link/walk';
import { livePharo } from '../../support/pharo';

// Seed 5 adds to a package in the image that the files have renamed. For longer runs and other seeds:
// npm run soak -- --link 500 --seed 2
test.skipIf(!livePharo)(
  'random edits, git operations, undos and kills leave the files and the image equal, with no text lost',
  async () => {
    const kinds = ['file edit', 'compile-methods', 'browser edit', 'git checkout', 'undo-changes', 'kill'];
    expect(Object.keys(await walkLink(1, 30))).toEqual(expect.arrayContaining(kinds));
    await walkLink(5, 7);
  },
  300_000,
);
