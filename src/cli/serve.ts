import { setTimeout as delay } from 'node:timers/promises';
import { messageOf } from '../common/wording';
import { runningImages } from '../image/descriptors';
import { defaultHome } from '../image/home';
import { Supervisor } from '../image/supervisor';
import { serveStdio } from '../mcp/stdio';
import { createCodeIndex } from '../operations';
import { createToolbox } from '../tools/toolbox';
import type { ImageChoice, ServeCommand } from './arguments';

/** How long `tools/list` waits for a starting image, whose saved tools belong in it. Clients wait longer. */
const LIST_WAIT_MILLISECONDS = 20_000;

const HOW_TO_CONNECT =
  'Start pharo-mcp with --vm PATH --image PATH to launch an image, or with --attach to use one that is running.';

type Log = (line: string) => void;

/** Serves stdin and stdout until the client goes or a signal comes, and answers the exit code. */
export async function serve(command: ServeCommand, smalltalkDir: string, log: Log): Promise<number> {
  const image = new Supervisor({
    smalltalkDir,
    howToConnect: HOW_TO_CONNECT,
    limits: () => command.limits,
    log,
  });
  const registry = createToolbox(image, { code: createCodeIndex(image, [command.workspace]), log });
  registry.setReadOnlyMode(command.readOnly);
  const signalled = new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  });
  let exitCode = 0;
  image.onDidChangeState(({ kind }) => {
    if (kind === 'failed' || kind === 'connected') exitCode = kind === 'failed' ? 1 : 0;
  });

  const started = startImage(image, command.image, log).catch((error: unknown) => log(messageOf(error)));
  const listable = Promise.race([started, delay(LIST_WAIT_MILLISECONDS, undefined, { ref: false })]);
  const server = await serveStdio(registry, {
    input: process.stdin,
    output: process.stdout,
    log,
    ready: (purpose) => (purpose === 'list' ? listable : started),
  });

  await Promise.race([server.finished, signalled]);
  await server.close();
  await image.dispose();
  return exitCode;
}

/** Resolves when calls need wait no longer. A failure is in the supervisor's state, which it logs and tells. */
async function startImage(image: Supervisor, choice: ImageChoice, log: Log): Promise<void> {
  if (choice.kind === 'none') return log(`No image is connected. ${HOW_TO_CONNECT}`);
  if (choice.kind === 'launch') return image.launch(choice).catch(() => undefined);
  const attached = image.attachWhenRunning(choice.image).catch(() => undefined);
  if ((await runningImages(defaultHome(), choice.image)).length > 0) {
    // The image may end between the two looks, and then nothing is coming.
    return Promise.race([attached, delay(LIST_WAIT_MILLISECONDS, undefined, { ref: false })]);
  }
  log(`Waiting for an image. Paste this into its Playground and run it:\n${await image.attachLine()}`);
}
