import Mocha from 'mocha';

/** The entry that VS Code calls. */
export async function run(): Promise<void> {
  const mocha = new Mocha({ ui: 'bdd', timeout: 180_000, slow: 10_000, color: false });
  // The tests are bundled with this file, so mocha's globals must be there before they load.
  mocha.suite.emit('pre-require', globalThis, 'editor suite', mocha);
  await import('./activation.test');
  await import('./language.test');
  await import('./image.test');
  const failures = await new Promise<number>((resolve) => mocha.run(resolve));
  if (failures > 0) throw new Error(`${failures} editor tests failed.`);
}
