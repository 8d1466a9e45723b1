import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './root.mjs';

export const offline = process.env.PHARO_MCP_OFFLINE === '1';

/** Runs a program in the checkout with its output shown. With `capture`, also answers what it printed. */
export function run(program, args, { capture = false, ...options } = {}) {
  return new Promise((resolve, reject) => {
    const stdio = ['ignore', capture ? 'pipe' : 'inherit', 'inherit'];
    const child = spawn(program, args, { cwd: root, stdio, ...options });
    let output = '';
    child.stdout?.setEncoding('utf8').on('data', (text) => {
      output += text;
      process.stdout.write(text);
    });
    child.once('error', reject);
    child.once('close', (code) => resolve({ ok: code === 0, output }));
  });
}

/** `prefix` is a command to run Node under. */
export function node(args, { prefix = [], ...options } = {}) {
  const [program, ...rest] = [...prefix, process.execPath, ...args];
  return run(program, rest, options);
}

/** Runs a dependency's command through Node, which needs no shell on Windows. */
export function tool(packageName, command, args, options) {
  const folder = join(root, 'node_modules', packageName);
  const { bin } = readJson(join(folder, 'package.json'));
  return node([join(folder, typeof bin === 'string' ? bin : bin[command]), ...args], options);
}

export function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8'));
}

/** Installs a package's dependencies unless they are there, at the locked versions. Answers whether they now are. */
export async function install(folder) {
  const { packages } = readJson(join(folder, 'package-lock.json'));
  const current = Object.entries(packages).every(([path, { version, optional }]) => {
    const manifest = join(folder, path, 'package.json');
    return !path || optional || (existsSync(manifest) && readJson(manifest).version === version);
  });
  if (current) return true;
  console.log(`Installing the dependencies of ${folder}...`);
  const verb = existsSync(join(folder, 'node_modules')) ? 'install' : 'ci';
  const flags = '--global=false --include=dev --ignore-scripts --no-audit --no-fund';
  return (await run(`npm ${verb} ${flags}`, [], { shell: true, cwd: folder })).ok;
}

/** Import no dependency before this. */
export async function ensureInstalled() {
  if (!(await install(root))) fail('npm could not install the dependencies.');
}

export async function ensureBuilt() {
  await ensureInstalled();
  if (!(await node(['scripts/build.mjs'])).ok) fail('The build failed.');
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}
