import { cp, mkdir, mkdtemp, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { emptyEnvironment } from '../../support/loopback-only';
import { projectRoot } from './programs';

export interface ProfileOptions {
  /** The folder to open. By default a copy of the sample project. */
  workspace?: string;
  /** Folders of further extensions, installed with the proposed APIs that they ask for. */
  extensions?: string[];
  /** User settings, such as `workbench.colorTheme`. */
  settings?: Record<string, unknown>;
  /** The base URL of a chat-completions model, which Copilot Chat uses with no sign-in. */
  modelUrl?: string;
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
  changeSettings(changes: Record<string, unknown>): Promise<void>;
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

/** An editor that has Copilot built in must not see the user's environment or home. */
export async function createProfile(options: ProfileOptions, { hasCopilot = false } = {}): Promise<Profile> {
  // A short name: VS Code puts a socket in here, and macOS allows its path 103 characters.
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'pm-')));
  const userData = join(folder, 'data');
  const extensions = join(folder, 'extensions');
  const workspace = options.workspace ?? join(folder, 'workspace');
  const home = options.env?.PHARO_MCP_HOME ?? join(folder, 'home');
  if (!options.workspace) await cp(join(projectRoot, 'examples'), workspace, { recursive: true });
  await mkdir(extensions);
  await mkdir(join(folder, 'user'));
  const inherited = hasCopilot ? { ...emptyEnvironment(join(folder, 'user')), ...forPharo() } : process.env;

  const settings = { ...quietSettings };
  const changeSettings = async (changes: Record<string, unknown>) => {
    Object.assign(settings, changes);
    // A remote window, which code-server's is, reads settings of machine scope from Machine.
    for (const scope of ['User', 'Machine']) {
      await mkdir(join(userData, scope), { recursive: true });
      await writeFile(join(userData, scope, 'settings.json'), JSON.stringify(settings));
    }
  };
  await changeSettings(options.settings ?? {});

  if (options.modelUrl) {
    await writeFile(
      join(userData, 'User/chatLanguageModels.json'),
      JSON.stringify(modelsAt(options.modelUrl)),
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
    env: { ...inherited, ...options.env, PHARO_MCP_HOME: home },
    changeSettings,
    remove: () => rm(folder, { recursive: true, force: true, maxRetries: 10 }),
  };
}

function forPharo(): NodeJS.ProcessEnv {
  const needed = /^(PHARO_MCP_.*|DISPLAY|XAUTHORITY|LD_LIBRARY_PATH|TMPDIR)$/;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => needed.test(name)));
}

function modelsAt(baseUrl: string) {
  const limits = { toolCalling: true, vision: true, maxInputTokens: 128_000, maxOutputTokens: 16_000 };
  const model = { id: 'scripted', name: 'Scripted', url: `${baseUrl}/chat/completions`, ...limits };
  return [{ name: 'Loopback', vendor: 'customendpoint', apiType: 'chat-completions', models: [model] }];
}
