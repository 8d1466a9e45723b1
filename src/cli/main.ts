import { join } from 'node:path';
import { version } from '../../package.json';
import { messageOf } from '../common/wording';
import { resolveVm } from '../image/discovery/vm';
import { HELP, parseCommand, type Command } from './arguments';
import { serve } from './serve';

const EXIT_USAGE = 2;

function log(line: string): void {
  process.stderr.write(`pharo-mcp: ${line}\n`);
}

async function readCommand(): Promise<Command> {
  const command = parseCommand(process.argv.slice(2), process.env, process.cwd());
  if (command.kind === 'serve' && command.image.kind === 'launch') await resolveVm(command.image.vm);
  return command;
}

async function main(): Promise<number> {
  const command = await readCommand().catch((error: unknown) => {
    log(`${messageOf(error)}\nSee pharo-mcp --help.`);
  });
  if (!command) return EXIT_USAGE;
  // The bundle is dist/cli.js.
  if (command.kind === 'serve') return serve(command, join(__dirname, '..', 'src', 'smalltalk'), log);
  await new Promise((done) => process.stdout.write(command.kind === 'help' ? HELP : `${version}\n`, done));
  return 0;
}

// A client that has gone takes our log with it, which must not keep us from ending the image.
process.stderr.on('error', () => undefined);

void main()
  .catch((error: unknown) => {
    log(messageOf(error));
    return 1;
  })
  .then((code) => process.stderr.write('', () => process.exit(code)));
