import { homedir } from 'node:os';
import { join, sep } from 'node:path';

/** A folder is inside itself. */
export function isInside(file: string, folder: string): boolean {
  return file === folder || file.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** Settings and MCP clients have no shell, so a leading `~` arrives as typed. */
export function expandHome(path: string, home = homedir()): string {
  return /^~([/\\]|$)/.test(path) ? join(home, path.slice(1)) : path;
}
