import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { isRecord } from '../common/records';
import { commandScript, installCommand } from '../image/command';
import { defaultHome } from '../image/home';
import type { Client } from './clients';
import { about, applyChanges, isLink, readText, type FileChange } from './file-changes';
import type { NodeProgram } from './node';
import { readSettings, SERVER_NAME, withEntry, type Table } from './settings-format';
import { planSkills, readSkills } from './skills';

export interface Setup {
  client: Client;
  undo: boolean;
  packageRoot: string;
  node: NodeProgram;
}

export interface Plan {
  /** Absent if the file is already right. */
  settings?: FileChange;
  skills: FileChange[];
  /** What is left alone, and why. */
  notes: string[];
}

export const changesOf = ({ settings, skills }: Plan): FileChange[] =>
  settings ? [settings, ...skills] : skills;

/** What `applySetup` would change. It writes nothing, and throws if a file is in the way. */
export async function planSetup(setup: Setup): Promise<Plan> {
  const places = setup.client.locate(homedir(), process.env);
  const { change, notes = [] } = await about(places.settings, () => planSettings(places.settings, setup));
  const wanted = setup.undo ? new Map<string, string>() : await readSkills(setup.packageRoot);
  const { changes, edited } = await planSkills(places.skills, wanted);
  return {
    settings: change,
    skills: changes,
    notes: [...notes, ...edited.map((file) => `${file} stays as it is, because it has been edited.`)],
  };
}

/** Plans anew, since the client may have written its settings while the person read the last plan. */
export async function applySetup(setup: Setup): Promise<Plan> {
  if (!setup.undo) await installCommand(setup.packageRoot, defaultHome());
  const plan = await planSetup(setup);
  await applyChanges(changesOf(plan));
  return plan;
}

/** False also if its settings cannot be read. */
export function isSetUp(client: Client): Promise<boolean> {
  return readSettingsFile(client.locate(homedir(), process.env).settings, client).then(
    ({ entry }) => isOurs(entry),
    () => false,
  );
}

/** What to tell the person once the plan has been applied. */
export function outcomeOf({ client, undo }: Setup, plan: Plan): string {
  const isChanged = changesOf(plan).length > 0;
  if (undo) return isChanged ? `Removed Pharo from ${client.name}.` : `${client.name} has nothing to undo.`;
  if (!isChanged) return `${client.name} is already set up.`;
  const done = `${client.name} has the Pharo tools and skills from its next start.`;
  return client.advice ? `${done} ${client.advice}` : done;
}

async function readSettingsFile(file: string, { format }: Client) {
  const before = await readText(file);
  const mark = before?.startsWith('\ufeff') ? '\ufeff' : '';
  const text = before?.slice(mark.length) ?? '';
  return { before, mark, text, entry: readSettings(format, text).entry };
}

async function planSettings(file: string, setup: Setup): Promise<{ change?: FileChange; notes?: string[] }> {
  const { format } = setup.client;
  const { before, mark, text, entry } = await readSettingsFile(file, setup.client);
  if (entry !== undefined && !isOurs(entry)) {
    const foreign = `a server "${SERVER_NAME}" that this setup did not write`;
    if (setup.undo) return { notes: [`${file} has ${foreign}. It stays.`] };
    throw new Error(`It has ${foreign}. Rename or remove that first.`);
  }
  const edited = withEntry(format, text, setup.undo ? undefined : entryFor(setup, entry));
  if (edited === text) return {};
  const isLeftEmpty = edited === '' && !(await isLink(file));
  const after = mark + (edited || format.empty);
  return { change: { file, before, after: isLeftEmpty ? undefined : after } };
}

type OurEntry = Table & { args: [string, ...unknown[]] };

function isOurs(entry: unknown): entry is OurEntry {
  const script: unknown = isRecord(entry) && Array.isArray(entry.args) && entry.args[0];
  return typeof script === 'string' && basename(script) === basename(commandScript(''));
}

/** Flags, variables and approvals that were added to an earlier entry stay. */
function entryFor({ client, node }: Setup, earlier?: OurEntry): Table {
  const home = defaultHome();
  const env = { ...(isRecord(earlier?.env) && earlier.env) };
  delete env.ELECTRON_RUN_AS_NODE;
  if (node.isElectron) env.ELECTRON_RUN_AS_NODE = '1';
  if (home !== join(homedir(), '.pharo-mcp')) env.PHARO_MCP_HOME = home;
  const args = [commandScript(home), ...(earlier?.args.slice(1) ?? client.args ?? [])];
  const command = { command: node.path, args };
  const hasEnv = earlier?.env !== undefined || Object.keys(env).length > 0;
  return { ...command, ...(earlier ?? client.fields), ...command, ...(hasEnv && { env }) };
}
