import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { runOffline, startOffline, type ClientOptions, type Finished } from './loopback-only';
import type { ScriptedModel } from './scripted-model';

const program = join(
  import.meta.dirname,
  `../agreement/node_modules/@github/copilot-${process.platform}-${process.arch}`,
  process.platform === 'win32' ? 'copilot.exe' : 'copilot',
);

/** Whether the real Copilot CLI is installed in test/agreement, which `npm test` sees to. */
export const hasCopilotCli = existsSync(program);

export interface CopilotOptions extends ClientOptions {
  model: ScriptedModel;
  /** Further flags, such as `--plugin-dir`. */
  args?: string[];
}

/** With a model of one's own, Copilot CLI works offline and needs no sign-in. */
function prepare({ model, args = [], env, ...options }: CopilotOptions) {
  const provider = {
    COPILOT_OFFLINE: 'true',
    COPILOT_PROVIDER_BASE_URL: model.baseUrl,
    COPILOT_MODEL: 'scripted',
  };
  return {
    args: ['--allow-all-tools', '--no-auto-update', '--no-color', ...args],
    options: { ...options, env: { ...provider, ...env } },
  };
}

/** One turn in a new process, with every tool allowed. It names our tools `pharo-evaluate` and so on. */
export function runCopilot(prompt: string, given: CopilotOptions): Promise<Finished> {
  const { args, options } = prepare(given);
  return runOffline(program, [...args, '--prompt', prompt], options);
}

export interface CopilotSession {
  /** Answers when the turn has ended. */
  prompt(text: string): Promise<void>;
  stop(): Promise<Finished>;
}

/** One process for many turns, driven by the Agent Client Protocol. */
export async function startCopilot(given: CopilotOptions): Promise<CopilotSession> {
  const { args, options } = prepare(given);
  const { child, finished, stop } = startOffline(program, [...args, '--acp'], options);
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  let lastId = 0;

  async function request<Result>(method: string, params: object): Promise<Result> {
    const id = ++lastId;
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\n`);
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const message = JSON.parse(line.value) as { id?: number; method?: string; result?: Result };
      if (message.id === undefined) continue;
      if (message.method || !message.result) throw new Error(`Copilot CLI answered ${method}: ${line.value}`);
      return message.result;
    }
    throw new Error(`Copilot CLI ended during ${method}.\n${(await finished).stderr}`);
  }

  try {
    await request('initialize', { protocolVersion: 1, clientCapabilities: {} });
    const cwd = options.cwd ?? options.home;
    const { sessionId } = await request<{ sessionId: string }>('session/new', { cwd, mcpServers: [] });
    return {
      prompt: (text) => request('session/prompt', { sessionId, prompt: [{ type: 'text', text }] }),
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
