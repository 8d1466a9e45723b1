import { existsSync, realpathSync, statSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';

export const projectRoot = resolve(import.meta.dirname, '../../..');

/** A program with the arguments that always come first. */
export interface Command {
  program: string;
  args: string[];
}

/** The two VS Codes that we test. Only the newest has Copilot Chat built in. */
export type Version = 'oldest' | 'newest';

/** From its variable, or where scripts/install-code-server.sh puts it. Any on PATH stands in for the oldest. */
export function findCodeServer(version: Version = 'oldest'): Command | undefined {
  const installed = (name: string) =>
    [join(projectRoot, '.vscode-test', name, 'bin/code-server')].find(isFile);
  const found =
    version === 'newest'
      ? (namedBy('PHARO_MCP_NEWEST_CODE_SERVER') ?? installed('code-server-newest'))
      : (namedBy('PHARO_MCP_CODE_SERVER') ?? installed('code-server') ?? onPath('code-server'));
  if (!found) return undefined;
  // conda-forge's wrapper takes any Node on PATH, though its native modules are built for its own.
  for (let prefix = dirname(realpathSync(found)); prefix !== dirname(prefix); prefix = dirname(prefix)) {
    const node = join(prefix, 'bin/node');
    const entry = join(prefix, 'share/code-server/out/node/entry.js');
    if (isFile(node) && isFile(entry)) return { program: node, args: [entry] };
  }
  return { program: found, args: [] };
}

export function defaultVersion(): Version {
  return findCodeServer('newest') ? 'newest' : 'oldest';
}

/** From PHARO_MCP_CHROMIUM, or on PATH, or in macOS's Applications. */
export function findChromium(): string | undefined {
  return (
    namedBy('PHARO_MCP_CHROMIUM') ??
    onPath('chromium', 'google-chrome', 'chromium-browser') ??
    ['/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'].find(isFile)
  );
}

/** Whether `openEditor` can work on this machine. */
export function canOpenEditor(version: Version = defaultVersion()): boolean {
  return Boolean(findCodeServer(version) && findChromium());
}

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** The first of these programs that is on PATH. */
export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const endings = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  return names
    .flatMap((name) => folders.flatMap((folder) => endings.map((ending) => join(folder, name + ending))))
    .find(isFile);
}

/** The program that an environment variable names. A wrong path is an error, never a silent skip. */
export function namedBy(variable: string): string | undefined {
  const path = process.env[variable];
  if (!path) return undefined;
  if (!isFile(path)) throw new Error(`${variable} names ${path}, which is not a file.`);
  return resolve(path);
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}
