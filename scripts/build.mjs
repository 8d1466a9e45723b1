// Usage: node scripts/build.mjs [extension] [cli] [webview]      (default: all three)
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { repairGlobalGitInstall } from './lib/git-install.mjs';
import { licenseNotices } from './lib/notices.mjs';
import { root } from './lib/root.mjs';

await repairGlobalGitInstall();
const { build, transform } = await import('esbuild');

const dist = join(root, 'dist');
const codicons = 'node_modules/@vscode/codicons/dist';

const forNode = {
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  // zod probes `navigator`, which the extension host reports as an error.
  define: { navigator: 'undefined' },
  // Its main file hides its imports from a bundler.
  alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
  // Less text loads sooner.
  minify: true,
  plugins: [{ name: 'english-only', setup: dropZodLocales }],
};

/** Each part writes its files and answers the source files that went into them. */
const parts = {
  /** Activation reads only `extension.js`. The features are `window.js`, and `parts` has what they share or import on demand. */
  async extension() {
    const forEditor = { ...forNode, external: ['vscode'] };
    const entryPoints = { window: 'src/editor/window.ts' };
    const split = { format: 'esm', splitting: true, chunkNames: 'parts/[name]-[hash]', sourcemap: 'inline' };
    const written = new Set();
    const inputs = await bundle({ ...forEditor, ...split, entryPoints }, (file) => {
      written.add(file.path).add(`${file.path}.map`);
      return asCommonJs(file);
    });
    for (const name of await readdir(join(dist, 'parts'))) {
      const path = join(dist, 'parts', name);
      if (!written.has(path) && !name.endsWith('.tmp')) await rm(path, { force: true });
    }
    return [...inputs, ...(await bundle({ ...forEditor, entryPoints: { extension: 'src/extension.ts' } }))];
  },
  cli: () => bundle({ ...forNode, entryPoints: { cli: 'src/cli/main.ts' } }, asCommand),
  async webview() {
    const assets = ['codicon.css', 'codicon.ttf'];
    for (const name of assets) {
      await replaceFile(join(dist, 'webview', name), await readFile(join(root, codicons, name)));
    }
    const pages = (await readdir(join(root, 'src/webview')))
      .map((name) => [`webview/${name}`, `src/webview/${name}/main.ts`])
      .filter(([, entry]) => existsSync(join(root, entry)));
    const inputs = await bundle({
      platform: 'browser',
      format: 'iife',
      target: 'es2022',
      entryPoints: Object.fromEntries(pages),
    });
    return [...inputs, ...assets.map((name) => `${codicons}/${name}`)];
  },
};

function dropZodLocales(bundler) {
  bundler.onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({
    contents: `export { default as en } from './en.js';`,
  }));
}

async function bundle(options, write = (file) => replaceFile(file.path, file.contents)) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    outdir: dist,
    bundle: true,
    sourcemap: true,
    sourcesContent: false,
    metafile: true,
    write: false,
    logLevel: 'warning',
    ...options,
  });
  await Promise.all(outputFiles.map(write));
  return Object.keys(metafile.inputs);
}

/** esbuild splits only into ES modules, and VS Code loads an extension as CommonJS. */
async function asCommonJs({ path, text }) {
  const { platform, format, target, minify } = forNode;
  const options = { platform, format, target, minify, sourcemap: true, sourcesContent: false };
  // esbuild would copy the whole API for each file that imports it. The same length keeps the source map right.
  const shared = text.replace(/import\*as (\S+) from"vscode"/g, 'var  $1=require("vscode")');
  const { code, map } = await transform(shared, { ...options, supported: { 'dynamic-import': false } });
  await replaceFile(`${path}.map`, map);
  await replaceFile(path, `${code}//# sourceMappingURL=${basename(path)}.map\n`);
}

function asCommand(file) {
  if (!file.path.endsWith('.js')) return replaceFile(file.path, file.contents);
  return replaceFile(
    file.path,
    file.text.startsWith('#!') ? file.text : `#!/usr/bin/env node\n${file.text}`,
    0o755,
  );
}

/** Atomic, so that a running test or a second build never reads half a file. */
async function replaceFile(path, contents, mode = 0o644) {
  const draft = `${path}.${process.pid}.tmp`;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(draft, contents, { mode });
  await rename(draft, path);
}

const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !Object.hasOwn(parts, name));
if (unknown.length > 0) {
  console.error(`Cannot build ${unknown.join(', ')}. The parts are: ${Object.keys(parts).join(', ')}.`);
  process.exit(2);
}

const inputs = [];
for (const name of asked.length > 0 ? asked : Object.keys(parts)) {
  try {
    inputs.push(...(await parts[name]()));
  } catch (error) {
    // esbuild has already printed its own errors.
    console.error(`Building ${name} failed${error.errors ? '.' : `: ${error.message}`}`);
    process.exitCode = 1;
  }
}
if (asked.length === 0 && !process.exitCode) {
  await replaceFile(join(dist, 'THIRD-PARTY-NOTICES.txt'), await licenseNotices(inputs));
}
