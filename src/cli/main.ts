import { join } from 'node:path';
import { version } from '../../package.json';
import { messageOf } from '../common/wording';
import { resolveVm } from '../image/discovery/vm';
import { EXIT_USAGE, HELP, parseCommand, type Command } from './arguments';

// The bundle is dist/cli.js.
const PACKAGE_ROOT = join(__dirname, '..');

function log(line: string): void {
  process.stderr.write(`pharo-mcp: ${line}\n`);
}

async function readCommand(argv: string[]): Promise<Command> {
  const command = parseCommand(argv, process.env, process.cwd());
  if (command.kind === 'serve' && command.image.kind === 'launch') await resolveVm(command.image.vm);
  return command;
}

/** Each mode is imported when it is wanted, so that the others do not slow its start. */
async function main(argv: string[]): Promise<number> {
  const [mode, file] = argv;
  if (mode === 'setup') return (await import('./setup')).runSetup(argv.slice(1), PACKAGE_ROOT);
  if (mode === 'relay' && file) {
    const { relay } = await import('../relay/relay');
    await relay({ file, input: process.stdin, output: process.stdout, log });
    await new Promise((done) => process.stdout.write('', done));
    return 0;
  }
  const command = await readCommand(argv).catch((error: unknown) => {
    log(`${messageOf(error)}\nSee pharo-mcp --help.`);
  });
  if (!command) return EXIT_USAGE;
  if (command.kind === 'serve') return (await import('./serve')).serve(command, PACKAGE_ROOT, log);
  if (command.kind === 'call') return (await import('./call')).call(command, PACKAGE_ROOT, log);
  await new Promise((done) => process.stdout.write(command.kind === 'help' ? HELP : `${version}\n`, done));
  return 0;
}

// A client that has gone takes our log with it, which must not keep us from ending the image.
process.stderr.on('error', () => undefined);

void main(process.argv.slice(2))
  .catch((error: unknown) => {
    log(messageOf(error));
    return 1;
  })
  .then((code) => process.stderr.write('', () => process.exit(code)));
