// Measures Pharo MCP beside Pharo's own tools. See docs/performance.md.
import { compile, importTypeScript } from './lib/typescript.mjs';

const { bench } = await importTypeScript('scripts/bench/main.ts');

try {
  const host = await compile('scripts/bench/host.ts', 'bench-host.cjs', { sourcemap: false });
  await bench(process.argv.slice(2), host);
} catch (error) {
  console.error(`The benchmark did not finish. ${error.message}`);
  process.exitCode = 1;
}
