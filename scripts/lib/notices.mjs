import { readdir, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { root } from './root.mjs';

/** The licences of the packages that own these bundled files, which must travel with the bundles. */
export async function licenseNotices(files) {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  const notices = await Promise.all([...folders].sort().map((folder) => noticeFor(resolve(root, folder))));
  return ['Pharo MCP includes the following software.', ...notices].join(`\n\n${'-'.repeat(80)}\n`) + '\n';
}

async function noticeFor(folder) {
  const { name, version, license } = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));
  const files = (await readdir(folder)).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file to pass on.`);
  const texts = await Promise.all(files.map((file) => readFile(join(folder, file), 'utf8')));
  return [`${name} ${version} (${license})`, ...texts.map((text) => text.trim())].join('\n\n');
}
