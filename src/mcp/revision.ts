import { SUPPORTED_PROTOCOL_VERSIONS } from '@modelcontextprotocol/sdk/types.js';
import { isRecord } from '../common/records';

/**
 * Whether a message is for the stateless server. From 2026-07-28 on, each request names its revision; one
 * that we do not know also goes there, to be told which we serve. `header` is HTTP's MCP-Protocol-Version.
 */
export function isStateless(message: unknown, header?: unknown): boolean {
  if (!isRecord(message) || message.method === 'initialize') return false;
  const meta = isRecord(message.params) && isRecord(message.params._meta) ? message.params._meta : {};
  const revision = meta['io.modelcontextprotocol/protocolVersion'] ?? header;
  return revision !== undefined && !SUPPORTED_PROTOCOL_VERSIONS.some((known) => known === revision);
}
