import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './root.mjs';
import { ensureInstalled } from './run.mjs';

/**
 * Makes `npm install --global <git URL>` work. npm builds a temporary clone with a nested `npm install`
 * that inherits `--global`. So the clone gets no dependencies, and is linked in the package's place, where
 * the link dangles once the clone is deleted. Does nothing in any other kind of install.
 */
export async function repairGlobalGitInstall() {
  const {
    _PACOTE_NO_PREPARE_: inClone,
    npm_config_global_prefix: prefix,
    npm_package_name: name,
  } = process.env;
  if (!inClone || !prefix || !name) return;
  await ensureInstalled();
  const place = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (existsSync(place) && lstatSync(place).isSymbolicLink() && realpathSync(place) === realpathSync(root)) {
    unlinkSync(place);
    mkdirSync(place);
  }
}
