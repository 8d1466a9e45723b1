import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { someOf } from '../../common/wording';
import { NO_MODEL } from '../chat/model';
import type { Context } from '../context';
import { settings } from '../settings';
import { PATIENCE_MS } from './pharo-checks';
import type { Verdict } from './report';

export async function checkServer({ endpoint, tools }: Context): Promise<Verdict> {
  const wanted = settings.port();
  const { url, token, port } = await endpoint.start();
  const { probeHttp } = await import('../../mcp/probe');
  const names = await probeHttp(url, token, PATIENCE_MS);
  const off = tools.entries().length - names.length;
  const saw = `A client connected on port ${port} and got ${names.length} tools${off > 0 ? `, without the ${off} switched off` : ''}.`;
  if (names.length === 0) return { status: 'warning', saw, remedy: 'Tick some in the Tools view.' };
  if (wanted === 0 || wanted === port) return { status: 'ok', saw };
  return {
    status: 'warning',
    saw: `${saw} Port ${wanted} was taken, so a client that is set up for it does not reach this window.`,
    remedy: 'Give pharoMcp.server.port another value in this workspace.',
  };
}

/** Has VS Code start the server, as a first chat message would, and looks for our tools among its own. */
export async function checkRegistration({ definition, tools }: Context): Promise<Verdict> {
  const chat = vscode.workspace.getConfiguration('chat');
  if (chat.get('disableAIFeatures') === true) {
    return {
      status: 'failed',
      saw: "VS Code's AI features are off.",
      remedy: 'Clear chat.disableAIFeatures.',
    };
  }
  const access = chat.get('mcp.access', 'all');
  if (access !== 'all') {
    const remedy = 'Set it to "all", or if a policy sets it, ask your administrator.';
    return { status: 'failed', saw: `The setting chat.mcp.access is "${String(access)}".`, remedy };
  }
  const names = tools.offered().map(({ name }) => name);
  if (names.length === 0) return { status: 'skipped', saw: 'Every tool is off.' };
  const missing = () => {
    const listed = new Set(vscode.lm.tools.map(({ name }) => /^mcp_pharo\d*_(.*)/.exec(name)?.[1]));
    return names.filter((name) => !listed.has(name));
  };
  const deadline = Date.now() + PATIENCE_MS;
  while (!definition.isUsedByLocalChat || missing().length > 0) {
    if (Date.now() > deadline) {
      throw new Error(
        definition.isUsedByLocalChat
          ? `VS Code lacks these tools: ${missing().join(', ')}.`
          : 'VS Code did not connect to the server.',
      );
    }
    await Promise.race([definition.connectLocalChat(), sleep(PATIENCE_MS / 4)]);
    await sleep(250);
  }
  return {
    status: 'ok',
    saw: `VS Code connected to the server, and has its ${names.length} tools for agent mode.`,
  };
}

export async function checkModel(): Promise<Verdict> {
  const models = (await vscode.lm.selectChatModels()).map(({ name }) => name);
  if (models.length === 0)
    return { status: 'warning', saw: 'Other MCP clients work without one.', remedy: NO_MODEL };
  return { status: 'ok', saw: `Chat can use ${someOf(models, 1)}.` };
}
