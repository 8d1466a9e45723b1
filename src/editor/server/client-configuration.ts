export interface Address {
  url: string;
  token: string;
}

const entry = ({ url, token }: Address) => ({
  pharo: { type: 'http', url, headers: { Authorization: `Bearer ${token}` } },
});

const json = (value: object): string => JSON.stringify(value, undefined, 2);

/** The shapes in which MCP clients take an HTTP server. */
export const clientFormats = [
  {
    id: 'mcpServers',
    label: 'JSON with "mcpServers"',
    description: 'Claude Code, Cursor and most others',
    write: (address: Address) => json({ mcpServers: entry(address) }),
  },
  {
    id: 'servers',
    label: 'JSON with "servers"',
    description: 'mcp.json in another VS Code',
    write: (address: Address) => json({ servers: entry(address) }),
  },
  {
    id: 'codex',
    label: 'TOML',
    description: 'config.toml of Codex',
    write: ({ url, token }: Address) =>
      `[mcp_servers.pharo]\nurl = "${url}"\nhttp_headers = { Authorization = "Bearer ${token}" }\n`,
  },
];
