import { describe, expect, it } from 'vitest';
import { livePharo } from '../support/pharo';
import { runModel } from './run';

// `npm run soak` makes the long run. See "Long runs" in docs/development.md.
describe.skipIf(!livePharo)('random edits by several callers, with undo, saves and kills', () => {
  it('leave the code as it was acknowledged', { timeout: 600_000 }, async () => {
    const findings: string[] = [];
    const sizes = { seed: 1, callers: 4, steps: 300, kills: 4 };
    const tally = await runModel(sizes, { onFinding: (finding) => findings.push(finding) });
    expect(findings).toEqual([]);
    expect(tally).toMatchObject({ kill: 4, 'bridge stop and save': 1 });
    if (process.platform === 'linux') expect(tally['storm of signals']).toBe(1);
    expect(tally.undo).toBeGreaterThan(10);
  });
});
