// Puts real Pharo under load and kills it, through MCP clients. See "Long runs" in docs/development.md.
import { importTypeScript } from './lib/typescript.mjs';

const { soak } = await importTypeScript('scripts/soak/main.ts');

try {
  process.exitCode = (await soak(process.argv.slice(2))) ? 0 : 1;
} catch (error) {
  console.error(`The soak did not finish. ${error.message}`);
  process.exitCode = 1;
}
