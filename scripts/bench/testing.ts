import { withPharo } from './image';
import { ask } from './rig';
import { atMost, interleave } from './table';

/** Pharo's own tests, which take about half a millisecond each. */
const PACKAGE = 'Collections-Sequenceable-Tests';

export const tests = withPharo('`run-tests` of quick tests', async (rig) => {
  const [{ client }, baseline] = [await rig.ours(), await rig.baseline()];
  const total = Number(await baseline.ask('tests', PACKAGE, /^[1-9]\d*$/)).toLocaleString('en-US');
  const times = await interleave(
    () =>
      ask(
        client,
        'run-tests',
        { package: PACKAGE },
        new RegExp(`^${total} tests: (?!.*(failed,|error|not run))`),
      ),
    () => baseline.ask('tests', PACKAGE, /^[1-9]\d*$/),
    { rounds: 9, warmUp: 2 },
  );
  return [atMost(1.3, `\`run-tests\` of ${total} quick tests`, times)];
});
