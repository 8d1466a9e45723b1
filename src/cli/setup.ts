import { createInterface } from 'node:readline/promises';
import { parseArgs } from 'node:util';
import { messageOf } from '../common/wording';
import { clientNamed, clients } from '../setup/clients';
import { diffOf, type FileChange } from '../setup/file-changes';
import { ownNode } from '../setup/node';
import { applySetup, changesOf, outcomeOf, planSetup, type Setup } from '../setup/setup';

const HELP = `Gives another agent the Pharo tools and skills, in your own settings of that client.

Usage: pharo-mcp setup CLIENT [--dry-run] [--yes] [--undo]

${clients.map(({ id, name }) => `  ${id.padEnd(12)}${name}`).join('\n')}

  --dry-run   Show every line that would change, and write nothing
  -y, --yes   Do not ask. It asks only on a terminal
  --undo      Take out what was put in
`;

const OPTIONS = {
  'dry-run': { type: 'boolean' },
  yes: { type: 'boolean', short: 'y' },
  undo: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

const print = (text: string) => new Promise((done) => process.stdout.write(text, done));

/** `pharo-mcp setup`. Answers 0 if done, 1 if refused or declined, and 2 for a wrong argument. */
export async function runSetup(argv: string[], packageRoot: string): Promise<number> {
  let command;
  try {
    command = parseCommand(argv);
  } catch (error) {
    process.stderr.write(`pharo-mcp: ${messageOf(error)}\nSee pharo-mcp setup --help.\n`);
    return 2;
  }
  if (!command) return print(HELP).then(() => 0);
  const { client, undo = false, yes = false, 'dry-run': isDryRun = false } = command;
  try {
    return await run({ client, undo, packageRoot, node: await ownNode() }, { yes, isDryRun });
  } catch (error) {
    process.stderr.write(`pharo-mcp: ${messageOf(error)}\n`);
    return 1;
  }
}

/** Answers nothing for `--help`. */
function parseCommand(args: string[]) {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help) return undefined;
  if (positionals.length === 0) throw new Error(`Name a client: ${clients.map(({ id }) => id).join(', ')}.`);
  return { ...values, client: clientNamed(positionals.join(' ')) };
}

async function run(setup: Setup, { yes, isDryRun }: { yes: boolean; isDryRun: boolean }): Promise<number> {
  const plan = await planSetup(setup);
  const shown = changesOf(plan).map((each) => (isDryRun || each === plan.settings ? diffOf : lineOf)(each));
  await print([...shown, ...plan.notes.map((note) => `${note}\n`)].join(''));
  if (isDryRun) return print(shown.length > 0 ? 'Nothing was written.\n' : 'No change.\n').then(() => 0);
  if (shown.length > 0 && !yes && process.stdin.isTTY && !(await agrees()))
    return print('Nothing was written.\n').then(() => 1);
  await print(`${outcomeOf(setup, await applySetup(setup))}\n`);
  return 0;
}

function lineOf({ file, before, after }: FileChange): string {
  return `${before === undefined ? 'Add' : after === undefined ? 'Remove' : 'Update'} ${file}\n`;
}

async function agrees(): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await new Promise<string>((resolve) => {
    // Ctrl+C and Ctrl+D close it with no answer.
    terminal.once('close', () => setImmediate(resolve, ''));
    terminal.question('Make these changes? [y/N] ').then(resolve, () => resolve(''));
  });
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}
