import * as vscode from 'vscode';
import { counted } from '../../common/wording';
import { clientNamed, clients, type Client } from '../../setup/clients';
import { diffOf } from '../../setup/file-changes';
import { installedNode } from '../../setup/node';
import {
  applySetup,
  changesOf,
  isSetUp,
  outcomeOf,
  planSetup,
  type Plan,
  type Setup,
} from '../../setup/setup';
import type { Log } from '../log';
import { closeTabs, isTabOf } from '../tabs';

const SCHEME = 'pharo-setup';

/** The argument is a client's id, or `{ client, undo }`. Without one, the person chooses. */
export async function setUpAgent(packageRoot: string, log: Log, argument: unknown): Promise<void> {
  const choice = choiceIn(argument) ?? (await pickClient());
  if (!choice) return;
  const setup = {
    client: choice.client,
    undo: choice.undo,
    packageRoot,
    node: await installedNode(process.env),
  };
  const plan = await planSetup(setup);
  if (changesOf(plan).length > 0 && !(await review(setup, plan))) return;
  const applied = await applySetup(setup);
  log.inform([outcomeOf(setup, applied), ...applied.notes].join(' '));
}

interface Choice {
  client: Client;
  undo: boolean;
}

function choiceIn(argument: unknown): Choice | undefined {
  const given = typeof argument === 'string' ? { client: argument } : (argument ?? {});
  const { client, undo } = given as Record<string, unknown>;
  return typeof client === 'string' ? { client: clientNamed(client), undo: undo === true } : undefined;
}

async function pickClient(): Promise<Choice | undefined> {
  const states = await Promise.all(clients.map(isSetUp));
  const items = [
    ...clients.map((client, index) => ({
      client,
      undo: false,
      label: client.name,
      description: states[index] ? 'set up; choose it to update' : undefined,
    })),
    ...clients
      .filter((_, index) => states[index])
      .map((client) => ({ client, undo: true, label: `$(discard) Undo the Setup of ${client.name}` })),
  ];
  const placeHolder = 'The agent that gets the Pharo tools and skills. You see the changes first';
  return vscode.window.showQuickPick(items, { title: 'Set Up Another Agent', placeHolder });
}

/** Shows the diff and asks. The question is no modal dialog, which would keep the diff from being scrolled. */
async function review({ client, undo }: Setup, plan: Plan): Promise<boolean> {
  const changes = changesOf(plan);
  const text = [...plan.notes, ...changes.map(diffOf)].join('\n');
  const uri = vscode.Uri.from({ scheme: SCHEME, path: `/${client.name}.diff`, query: String(Date.now()) });
  const provider = vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
    provideTextDocumentContent: () => text,
  });
  try {
    await vscode.window.showTextDocument(uri);
    const [action, goal] = undo ? ['Remove', 'remove Pharo from'] : ['Set Up', 'set up'];
    const question = `Change ${counted(changes.length, 'file')} as shown, to ${goal} ${client.name}?`;
    return (await vscode.window.showWarningMessage(question, action, 'Cancel')) === action;
  } finally {
    provider.dispose();
    await closeTabs((tab) => isTabOf(tab, uri));
  }
}
