// Runs the editor suite. A process of its own, so that its caller can read mocha's totals from its output.
// Usage: node scripts/lib/editor-suite.mjs [desktop VS Code's executable]      (default: the oldest code-server)
import { compile, importTypeScript } from './typescript.mjs';

const [desktop] = process.argv.slice(2);
const suite = await compile('test/editor/suite/index.ts', 'editor-suite.js', {
  external: ['vscode', 'mocha'],
  define: { navigator: 'undefined' },
});
const { runInCodeServer, runInDesktop } = await importTypeScript('test/editor/harness/suite.ts');
const passed = desktop
  ? await runInDesktop(desktop, { suite })
  : await runInCodeServer({ suite, version: 'oldest' });
process.exitCode = passed ? 0 : 1;
