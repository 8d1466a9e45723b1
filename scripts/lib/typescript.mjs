import { build } from 'esbuild';
import { readFile, rm } from 'node:fs/promises';
import { dirname, join, parse } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from './root.mjs';

/** Lets each bundled file go on seeing its own place, as it does under vitest. */
const keepLocations = {
  name: 'keep-locations',
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      loader: 'ts',
      contents: (await readFile(path, 'utf8'))
        .replace(/\b(import\.meta\.dirname|__dirname)\b/g, () => JSON.stringify(dirname(path)))
        .replace(/\bimport\.meta\.url\b/g, () => JSON.stringify(pathToFileURL(path).href)),
    }));
  },
};

/** Compiles a TypeScript file of the checkout, with those that it imports, into one file under `out`. */
export async function compile(entry, output, options = {}) {
  const outfile = join(root, 'out', output);
  await build({
    absWorkingDir: root,
    entryPoints: [entry],
    outfile,
    bundle: true,
    platform: 'node',
    format: output.endsWith('.mjs') ? 'esm' : 'cjs',
    target: 'node20',
    sourcemap: 'inline',
    plugins: [keepLocations],
    logLevel: 'warning',
    ...options,
  });
  return outfile;
}

/** `import()` for TypeScript, which Node 20 cannot load. */
export async function importTypeScript(entry) {
  const file = await compile(entry, `${parse(entry).name}-${process.pid}.mjs`, { packages: 'external' });
  try {
    return await import(pathToFileURL(file).href);
  } finally {
    await rm(file);
  }
}
