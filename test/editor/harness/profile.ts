import { cp, mkdir, mkdtemp, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { projectRoot } from './programs';

export interface ProfileOptions {
  /** The folder to open. By default a copy of the sample project. */
  workspace?: string;
  /** Folders of further extensions, installed with the proposed APIs that they ask for. */
  extensions?: string[];
  /** User settings, such as `workbench.colorTheme`. */
  settings?: Record<string, unknown>;
  /** Added to the editor's environment. `undefined` removes a variable. */
  env?: Record<string, string | undefined>;
}

/** Everything that an editor keeps, in one temporary folder. */
export interface Profile {
  workspace: string;
  userData: string;
  /** The editor's PHARO_MCP_HOME. */
  home: string;
  /** Command-line arguments that both VS Code and code-server take. */
  args: string[];
  env: NodeJS.ProcessEnv;
  remove(): Promise<void>;
}

const quietSettings = {
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'telemetry.telemetryLevel': 'off',
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'git.enabled': false,
};

export async function createProfile(options: ProfileOptions): Promise<Profile> {
  // A short name: VS Code puts a socket in here, and macOS allows its path 103 characters.
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'pm-')));
  const userData = join(folder, 'data');
  const extensions = join(folder, 'extensions');
  const workspace = options.workspace ?? join(folder, 'workspace');
  const home = options.env?.PHARO_MCP_HOME ?? join(folder, 'home');
  if (!options.workspace) await cp(join(projectRoot, 'examples'), workspace, { recursive: true });
  await mkdir(extensions);

  // A remote window, which code-server's is, reads settings of machine scope from Machine.
  for (const scope of ['User', 'Machine']) {
    await mkdir(join(userData, scope), { recursive: true });
    await writeFile(
      join(userData, scope, 'settings.json'),
      JSON.stringify({ ...quietSettings, ...options.settings }),
    );
  }

  const args = [`--user-data-dir=${userData}`, `--extensions-dir=${extensions}`];
  for (const source of options.extensions ?? []) {
    const manifest = await readFile(join(source, 'package.json'), 'utf8');
    const { publisher, name, version } = JSON.parse(manifest) as Record<string, string>;
    await cp(source, join(extensions, `${publisher}.${name}-${version}`), { recursive: true });
    args.push(`--enable-proposed-api=${publisher}.${name}`);
  }

  return {
    workspace,
    userData,
    home,
    args,
    env: { ...process.env, ...options.env, PHARO_MCP_HOME: home },
    remove: () => rm(folder, { recursive: true, force: true, maxRetries: 10 }),
  };
}
