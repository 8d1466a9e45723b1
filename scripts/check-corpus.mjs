// Reads every code file under the given folders, and prints each problem, the counts and the time.
// Usage: node scripts/check-corpus.mjs FOLDER...      Exits with 1 if there is a problem or no file.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { importTypeScript } from './lib/typescript.mjs';

const folders = process.argv.slice(2);
const missing = folders.find((folder) => !existsSync(folder));
if (folders.length === 0 || missing) {
  console.error(
    missing ? `There is no folder ${missing}.` : 'Usage: node scripts/check-corpus.mjs FOLDER...',
  );
  process.exit(2);
}
const { decode, isCodeFile, readCodeFile } = await importTypeScript('src/language/index.ts');

function* codeFilesIn(folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory() && entry.name !== '.git') yield* codeFilesIn(path);
    else if (entry.isFile() && isCodeFile(path)) yield path;
  }
}

function position(text, offset) {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return `${lines.length}:${lines.at(-1).length + 1}`;
}

for (const folder of folders) {
  const inputs = [...codeFilesIn(folder)].map((path) => ({ path, bytes: readFileSync(path) }));
  const before = process.cpuUsage();
  const files = inputs.map(({ path, bytes }) => readCodeFile(path, decode(bytes)));
  const { user, system } = process.cpuUsage(before);

  const formats = new Map();
  files.forEach(({ format, problems }, index) => {
    formats.set(format, (formats.get(format) ?? 0) + 1);
    const { path, bytes } = inputs[index];
    for (const { message, span } of problems)
      console.log(`${path}:${position(decode(bytes), span.start)}: ${message}`);
  });
  const total = (key) => files.reduce((sum, file) => sum + file[key].length, 0);
  const megabytes = inputs.reduce((sum, { bytes }) => sum + bytes.length, 0) / 1e6;
  console.log(
    `${folder}: ${files.length} files (${[...formats].map(([format, count]) => `${count} ${format}`).join(', ')}), ` +
      `${megabytes.toFixed(1)} MB, ${total('classes')} classes, ${total('methods')} methods, ` +
      `${total('problems')} problems, ${((user + system) / 1e6).toFixed(2)} s of CPU`,
  );
  if (files.length === 0 || total('problems') > 0) process.exitCode = 1;
}
