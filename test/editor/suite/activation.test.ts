import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { after, before, describe, it } from 'mocha';
import * as vscode from 'vscode';
import manifest from '../../../package.json';
import {
  api,
  callFromChat,
  chatTool,
  command,
  extension,
  startChatClient,
  textOf,
  toolNamed,
  until,
} from './support';

interface Copied {
  url: string;
  headers: Record<string, string>;
}

async function copyConfiguration(): Promise<Copied> {
  await command('copyConfiguration', 'mcpServers');
  return (JSON.parse(await vscode.env.clipboard.readText()) as { mcpServers: { pharo: Copied } }).mcpServers
    .pharo;
}

async function toolsAt({ url, headers }: Copied): Promise<string[]> {
  const client = new Client({ name: 'Another client', version: '1' });
  await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }));
  const { tools } = await client.listTools();
  await client.close();
  return tools.map(({ name }) => name);
}

const setPort = (port: number | undefined) =>
  vscode.workspace
    .getConfiguration('pharoMcp')
    .update('server.port', port, vscode.ConfigurationTarget.Workspace);

describe('in a Pharo project', () => {
  it('activates by itself', () => until('it is active', () => extension().isActive));

  it('registers exactly the commands that it declares', async () => {
    const declared = manifest.contributes.commands.map((each) => each.command);
    const ofViews = /^pharoMcp\.(image|browser|changes|project|tools|calls)\./;
    const registered = (await vscode.commands.getCommands()).filter(
      (name) => name.startsWith('pharoMcp.') && !ofViews.test(name),
    );
    assert.deepEqual(registered.sort(), declared.sort());
  });
});

describe('with no image', () => {
  before(startChatClient);

  it('tells chat how to connect', async () => {
    assert.equal(api().state.kind, 'disconnected');
    assert.match(await callFromChat('system-info', {}), /Pharo sidebar/);
  });

  it('rejects an evaluation', () => assert.rejects(api().evaluate('3 + 4'), /Pharo sidebar/));

  it('reports a VM that does not exist', async () => {
    await command('launch', { vm: '/no/such/vm', image: __filename });
    assert.equal(api().state.kind, 'failed');
    assert.match(api().state.reason ?? '', /such.vm/);
    await command('disconnect');
  });

  it('stops waiting for a pasted line when an image is launched instead', async () => {
    await vscode.env.clipboard.writeText('');
    const waiting = command('attach');
    assert.match(await until('the line is copied', () => vscode.env.clipboard.readText()), /asFileReference/);
    await command('launch', { vm: '/no/such/vm', image: __filename });
    await waiting;
    await command('disconnect');
  });

  it("offers another extension's tool to chat until it is disposed", async () => {
    const added = api().addTool({
      name: 'shout',
      description: 'Shout a word',
      inputSchema: { type: 'object', properties: { word: { type: 'string' } }, required: ['word'] },
      handler: ({ word }) => String(word).toUpperCase(),
    });
    assert.equal(await callFromChat('shout', { word: 'pharo' }), 'PHARO');
    const refused = await api().callTool('shout', { word: 3 });
    assert.equal(refused.isError, true);
    assert.match(textOf(refused), /word/);
    added.dispose();
    await until('chat forgets the tool', () => !chatTool('shout'));
  });

  it('refuses a tool with a bad name', () => {
    assert.throws(
      () => api().addTool({ name: 'two words', description: 'Bad', handler: () => '' }),
      /two words/,
    );
  });

  it('counts a read-only mark from its approval until the tool is redefined', async () => {
    const define = () =>
      api().addTool({ name: 'peek', description: 'Peek', readOnly: true, handler: () => '' });
    define();
    assert.equal(toolNamed('peek')?.readOnly, false);
    await command('approveReadOnly', 'peek');
    assert.equal(toolNamed('peek')?.readOnly, true);
    const redefined = define();
    assert.equal(toolNamed('peek')?.readOnly, false);
    redefined.dispose();
  });

  it('takes a tool from chat while it is switched off', async () => {
    await command('disableTool', 'list-classes');
    await until('chat forgets the tool', () => !chatTool('list-classes'));
    await command('enableTool', 'list-classes');
    await until('chat has it again', () => chatTool('list-classes'));
    assert.equal(toolNamed('list-classes')?.enabled, true);
  });
});

describe('the configuration for another client', () => {
  const occupant = createServer();
  let port: number;

  before(async () => {
    await once(occupant.listen(0, '127.0.0.1'), 'listening');
    ({ port } = occupant.address() as AddressInfo);
  });

  after(async () => {
    occupant.close();
    await setPort(undefined);
  });

  it('works, and only with its token', async () => {
    const copied = await copyConfiguration();
    assert.ok((await toolsAt(copied)).includes('evaluate'));
    assert.equal((await fetch(copied.url, { method: 'POST' })).status, 401);
  });

  it('names a free port while the fixed one is taken', async () => {
    await setPort(port);
    const copied = await copyConfiguration();
    assert.notEqual(new URL(copied.url).port, String(port));
    assert.ok((await toolsAt(copied)).includes('evaluate'));
  });

  it('names the fixed port once that is free, with the same token, and chat follows', async () => {
    const { headers } = await copyConfiguration();
    await once(occupant.close(), 'close');
    await setPort(undefined);
    await setPort(port);
    assert.deepEqual(await copyConfiguration(), {
      type: 'http',
      url: `http://127.0.0.1:${port}/mcp`,
      headers,
    });
    await startChatClient();
    assert.match(await callFromChat('system-info', {}), /Pharo sidebar/);
  });
});
