import { expect, test } from 'vitest';
import { findBlock, findSandbox } from '../../../src/editor/help/chat-settings';

type Settings = Record<string, unknown>;

const server = { name: 'Pharo', command: ['node', 'relay'] };
const host = (settings: Settings, version = '1.146.0') => ({
  version,
  setting: (name: string) => settings[name],
});

test.each<Settings>([
  { disableAIFeatures: true },
  { 'mcp.access': 'registry' },
  { 'mcp.deniedServers': [null, { serverName: 'Pharo' }] },
  { 'mcp.allowedServers': [{ serverName: 'Other' }] },
])('%j blocks the server, and is named', (settings) => {
  const verdict = findBlock(host(settings), server);
  expect(verdict?.status).toBe('failed');
  expect(JSON.stringify(verdict)).toContain(`chat.${Object.keys(settings)[0]}`);
});

test.each<Settings>([
  {},
  { 'mcp.allowedServers': null, 'mcp.deniedServers': [{ serverName: 'Other' }] },
  { 'mcp.allowedServers': [{ serverCommand: ['node', 'relay'] }] },
])('%j does not', (settings) => expect(findBlock(host(settings), server)).toBeUndefined());

test('the sandbox is a warning only while it holds MCP servers', () => {
  const on = { 'agent.sandbox.enabled': 'on' };
  expect(findSandbox(host({ ...on, 'agent.sandbox.mcpServers': true }), '/h')?.saw).toContain('read /h');
  expect(findSandbox(host({ ...on, 'agent.sandbox.mcpServers': false }), '/h')).toBeUndefined();
  expect(findSandbox(host({ 'agent.sandbox.mcpServers': true }), '/h')).toBeUndefined();
  expect(findSandbox(host(on, '1.114.0'), '/h')).toBeUndefined();
});
