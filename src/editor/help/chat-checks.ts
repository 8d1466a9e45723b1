import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { messageOf, someOf } from '../../common/wording';
import { thisHost } from '../chat/host';
import { NO_MODEL } from '../chat/model';
import { defaultSession, hasCopilotSessions } from '../chat/sessions';
import { type Definition, LABEL, type RelayCommand } from '../server/definition';
import type { Endpoint } from '../server/endpoint';
import type { Services } from '../services';
import { settings } from '../settings';
import { findBlock, findSandbox } from './chat-settings';
import { PATIENCE_MS } from './pharo-checks';
import type { Verdict } from './report';

export interface DiagnosisServices extends Services {
  endpoint: Endpoint;
  definition: Definition;
}

export async function checkServer({ endpoint, tools }: DiagnosisServices): Promise<Verdict> {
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

/** Takes the way to the tools that a new chat session takes. */
export async function checkRegistration({ definition, image, tools }: DiagnosisServices): Promise<Verdict> {
  const relay = await definition.relay();
  const block = findBlock(thisHost, { name: LABEL, command: [relay.command, ...relay.args] });
  if (block) return block;
  const names = tools.offered().map(({ name }) => name);
  if (names.length === 0) return { status: 'skipped', saw: 'Every tool is off.' };
  const seen: string[] = [];
  const session = defaultSession(thisHost);
  if (session === 'Local') seen.push(await checkLocalSession(definition, names));
  // A session of either kind may be open, whichever is the default.
  if (hasCopilotSessions(thisHost)) seen.push(await checkRelay(relay, names));
  const sandbox = findSandbox(thisHost, image.home);
  const saw = [`New chats are ${session} sessions.`, ...seen].join(' ');
  return sandbox ? { ...sandbox, saw: `${saw} ${sandbox.saw}` } : { status: 'ok', saw };
}

/** A Copilot session runs the command as it is provided, out of an extension's sight. So this runs it too. */
async function checkRelay(relay: RelayCommand, names: string[]): Promise<string> {
  const { probeStdio } = await import('../../mcp/probe');
  const what = `The relay that Copilot sessions start, ${[relay.command, ...relay.args].join(' ')},`;
  const listed = await probeStdio(relay, PATIENCE_MS).catch((cause: unknown) => {
    throw new Error(`${what} did not answer: ${messageOf(cause)}`, { cause });
  });
  const missing = names.filter((name) => !listed.includes(name));
  if (missing.length > 0) throw new Error(`${what} lacks ${someOf(missing, 3)}.`);
  return `The relay that Copilot sessions start reached this window's ${names.length} tools.`;
}

/** Has VS Code start the server, as a first chat message would, and looks for our tools among its own. */
async function checkLocalSession(definition: Definition, names: string[]): Promise<string> {
  const missing = () => {
    const listed = new Set(vscode.lm.tools.map(({ name }) => /^mcp_pharo\d*_(.*)/.exec(name)?.[1]));
    return names.filter((name) => !listed.has(name));
  };
  const deadline = Date.now() + PATIENCE_MS;
  while (!definition.isUsedByLocalChat || missing().length > 0) {
    if (Date.now() > deadline) {
      throw new Error(
        definition.isUsedByLocalChat
          ? `VS Code lacks ${someOf(missing(), 3)}.`
          : 'VS Code did not connect to the server.',
      );
    }
    await Promise.race([definition.connectLocalChat(), sleep(PATIENCE_MS / 4)]);
    await sleep(250);
  }
  return `VS Code connected to the server, and has its ${names.length} tools for agent mode.`;
}

export async function checkModel(): Promise<Verdict> {
  if (defaultSession(thisHost) === 'Copilot') return checkSignIn();
  // Other kinds of session list models that a Local one cannot use, and do so with nobody signed in.
  const models = (await vscode.lm.selectChatModels())
    .filter(({ vendor }) => !/^(copilotcli$|agent-host-)/.test(vendor))
    .map(({ name }) => name);
  if (models.length === 0)
    return { status: 'warning', saw: 'Other MCP clients work without one.', remedy: NO_MODEL };
  return { status: 'ok', saw: `Chat can use ${someOf(models, 1)}.` };
}

/** A Copilot session brings its own models, which `vscode.lm` need not list. */
async function checkSignIn(): Promise<Verdict> {
  if ((await vscode.authentication.getAccounts('github')).length > 0)
    return {
      status: 'skipped',
      saw: "You are signed in to GitHub. A Copilot session's models cannot be checked from here.",
    };
  return {
    status: 'warning',
    saw: 'You are not signed in to GitHub.com, and a Copilot session asks for a sign-in.',
    remedy: 'Sign in to GitHub Copilot in the Chat view, unless you use GitHub Enterprise or another agent.',
  };
}
