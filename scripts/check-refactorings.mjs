// Refactors projects at random, and runs their tests after each step. See "Long runs" in docs/development.md.
import { importTypeScript } from './lib/typescript.mjs';

const { checkRefactorings } = await importTypeScript('scripts/refactorings/main.ts');

try {
  process.exitCode = (await checkRefactorings(process.argv.slice(2))) ? 0 : 1;
} catch (error) {
  console.error(`The run did not finish. ${error.message}`);
  process.exitCode = 1;
}
