import { build } from 'esbuild';
import { fileURLToPath } from 'node:url';

/** Imports a TypeScript module, given by its path from the project's root, without a build on disk. */
export async function loadSource(path) {
  const entry = fileURLToPath(new URL(`../${path}`, import.meta.url));
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    format: 'esm',
    platform: 'node',
  });
  return import(
    `data:text/javascript;base64,${Buffer.from(`${outputFiles[0].text}\n//# sourceURL=${path}`).toString('base64')}`
  );
}
