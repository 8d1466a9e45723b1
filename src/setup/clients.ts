import { join } from 'node:path';
import { jsonSettings } from './json-settings';
import type { SettingsFormat } from './settings-format';
import { tomlSettings } from './toml-settings';

export interface Client {
  id: string;
  name: string;
  format: SettingsFormat;
  /** The user's own settings, not a project's: the entry holds paths of this machine. */
  locate(userHome: string, env: NodeJS.ProcessEnv): { settings: string; skills: string };
  /** What its entry has besides the command. */
  fields: object;
  args?: string[];
  /** What the person must know before the first turn. */
  advice?: string;
}

const within = (folder: string, settings: string) => ({
  settings: join(folder, settings),
  skills: join(folder, 'skills'),
});

export const clients: Client[] = [
  {
    id: 'copilot',
    name: 'Copilot CLI',
    format: jsonSettings,
    locate: (home, env) => within(env.COPILOT_HOME || join(home, '.copilot'), 'mcp-config.json'),
    fields: { type: 'stdio', tools: ['*'] },
  },
  {
    id: 'claude',
    name: 'Claude Code',
    format: jsonSettings,
    locate: (home, env) => ({
      settings: join(env.CLAUDE_CONFIG_DIR || home, '.claude.json'),
      skills: join(env.CLAUDE_CONFIG_DIR || join(home, '.claude'), 'skills'),
    }),
    fields: { type: 'stdio' },
  },
  {
    id: 'codex',
    name: 'Codex',
    format: tomlSettings,
    locate: (home, env) => within(env.CODEX_HOME || join(home, '.codex'), 'config.toml'),
    fields: {
      // Codex passes on only the variables that are named.
      env_vars: ['PHARO_MCP_VM', 'PHARO_MCP_IMAGE', 'PHARO_MCP_OFFLINE', 'XDG_CONFIG_HOME'],
      // Otherwise it waits one second, and then starts the turn without our tools.
      required: true,
    },
    advice: 'It will not start without them, so undo this before you remove Pharo MCP or Node.',
  },
  {
    id: 'gemini',
    name: 'Gemini CLI',
    format: jsonSettings,
    locate: (home, env) => within(join(env.GEMINI_CLI_HOME || home, '.gemini'), 'settings.json'),
    fields: {},
    advice: 'It starts servers only in a folder that you trust.',
  },
  {
    id: 'cursor',
    name: 'Cursor',
    format: jsonSettings,
    locate: (home) => within(join(home, '.cursor'), 'mcp.json'),
    fields: { type: 'stdio' },
    // Cursor does not start the user's servers in the project's folder.
    args: ['--workspace', '${workspaceFolder}'],
  },
];

/** By its id or its name, so `claude-code` and `Gemini CLI` are found too. */
export function clientNamed(given: string): Client {
  const plain = (text: string) => text.toLowerCase().replace(/[\s-]/g, '');
  const client = clients.find(({ id, name }) => [id, plain(name)].includes(plain(given)));
  if (client) return client;
  throw new Error(`"${given}" is not one of the clients: ${clients.map(({ id }) => id).join(', ')}.`);
}
