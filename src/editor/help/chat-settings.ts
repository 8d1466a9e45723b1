import { isRecord } from '../../common/records';
import { type ChatHost, defaultSession } from '../chat/sessions';
import type { Verdict } from './report';

/** The setting that keeps every session from starting the server, if there is one. */
export function findBlock(host: ChatHost, server: { name: string; command: string[] }): Verdict | undefined {
  const failed = (saw: string, change: string): Verdict => ({
    status: 'failed',
    saw,
    remedy: `${change}, or if a policy sets it, ask your administrator.`,
  });
  const isOurs = (entry: unknown) =>
    isRecord(entry) &&
    (entry.serverName === server.name ||
      JSON.stringify(entry.serverCommand) === JSON.stringify(server.command));

  if (host.setting('disableAIFeatures') === true)
    return failed("VS Code's AI features are off.", 'Clear chat.disableAIFeatures');
  const access = host.setting('mcp.access') ?? 'all';
  if (access !== 'all')
    return failed(`The setting chat.mcp.access is ${JSON.stringify(access)}.`, 'Set it to "all"');
  const denied = host.setting('mcp.deniedServers');
  if (Array.isArray(denied) && denied.some(isOurs))
    return failed(`The setting chat.mcp.deniedServers has ${server.name}.`, 'Take it out');
  const allowed = host.setting('mcp.allowedServers');
  if (Array.isArray(allowed) && !allowed.some(isOurs))
    return failed(
      `The setting chat.mcp.allowedServers lacks ${server.name}.`,
      `Add { "serverName": "${server.name}" }`,
    );
  return undefined;
}

/** Only a warning: a session can turn its sandbox off, and its settings may grant what the relay needs. */
export function findSandbox(host: ChatHost, home: string): Verdict | undefined {
  const holdsServers = host.setting('agent.sandbox.mcpServers') ?? defaultSession(host) === 'Copilot';
  if (host.setting('agent.sandbox.enabled') !== 'on' || !holdsServers) return undefined;
  return {
    status: 'warning',
    saw: `But chat.agent.sandbox.enabled is on, and in Copilot's sandbox the relay can by default neither read ${home} nor reach loopback.`,
    remedy:
      'If a Copilot session lacks the Pharo tools, turn chat.agent.sandbox.mcpServers off. What the agent evaluates runs outside the sandbox.',
  };
}
