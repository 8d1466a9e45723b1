/** What tells which kinds of chat session a VS Code has. It has no API for that, nor for the kind that is open. */
export interface ChatHost {
  version: string;
  /** The value of a setting, by its name after `chat.`. */
  setting(name: string): unknown;
}

/** The setting that chooses the default will go when Local sessions do. */
const isCopilotFirst = ({ version }: ChatHost) =>
  version.localeCompare('1.143', 'en', { numeric: true }) >= 0;

export function hasCopilotSessions(host: ChatHost): boolean {
  return isCopilotFirst(host) || host.setting('defaultToCopilotHarness') !== undefined;
}

/** A Copilot session has no participants, and starts MCP servers by itself. A Local one uses VS Code's client. */
export function defaultSession(host: ChatHost): 'Copilot' | 'Local' {
  const isCopilot =
    (host.setting('defaultToCopilotHarness') ?? isCopilotFirst(host)) === true ||
    host.setting('editor.preferCopilotHarness') === true ||
    (hasCopilotSessions(host) && host.setting('editor.localAgent.enabled') === false);
  return isCopilot ? 'Copilot' : 'Local';
}
