import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { messageOf } from '../common/wording';
import { runningImages } from '../image/descriptors';
import type { Supervisor } from '../image/supervisor';
import { serveStdio } from '../mcp/stdio';
import { isSelected } from '../tools/groups';
import type { ImageChoice, Options } from './arguments';
import { createHost, type Log, terminationSignal, warnOfUnknownTools } from './host';

/** How long the first list waits for the tools of an image that is already running. Codex waits one second. */
const LIST_WAIT_MILLISECONDS = 300;
const ATTACH_WAIT_MILLISECONDS = 20_000;

const BY_FLAGS =
  'start pharo-mcp with --vm PATH --image PATH to launch an image, or with --attach to use one that is running.';

/** Serves stdin and stdout until the client goes or a signal comes, and answers the exit code. */
export async function serve(options: Options, packageRoot: string, log: Log): Promise<number> {
  warnOfUnknownTools(options, log);
  const canStart = isSelected({ name: 'start-image', origin: { kind: 'builtIn' } }, options.selection);
  const howToConnect =
    options.readOnly || !canStart
      ? `The user can ${BY_FLAGS}`
      : `Call start-image. Or the user can ${BY_FLAGS}`;
  const { image, starter, registry } = createHost(options, packageRoot, howToConnect, log);
  const signalled = once(terminationSignal(), 'abort');
  let exitCode = 0;
  image.onDidChangeState(({ kind }) => {
    if (kind === 'failed' || kind === 'connected') exitCode = kind === 'failed' ? 1 : 0;
  });

  const started = startImage(image, options.image, log).catch((error: unknown) => log(messageOf(error)));
  const listable = foresee().catch((error: unknown) => log(messageOf(error)));
  const server = await serveStdio(registry, {
    input: process.stdin,
    output: process.stdout,
    log,
    ready: (purpose) => (purpose === 'list' ? listable : started.then(() => image.settled())),
  });

  await Promise.race([server.finished, signalled]);
  await server.close();
  await Promise.all([registry.images.dispose(), image.dispose(), starter.last()]);
  return exitCode;

  /** Some clients read the list only once, so it names the tools of the image that is coming, if they are known. */
  async function foresee(): Promise<void> {
    const coming = options.image.kind === 'none' ? await starter.likelyImage() : options.image.image;
    if (coming) await image.expectToolsOf(coming);
    if ((await runningImages(image.home, coming)).length === 0) return;
    await Promise.race([started, delay(LIST_WAIT_MILLISECONDS, undefined, { ref: false })]);
  }
}

/** Resolves when calls need wait no longer. A failure is in the supervisor's state, which it logs and tells. */
async function startImage(image: Supervisor, choice: ImageChoice, log: Log): Promise<void> {
  if (choice.kind === 'none') return log('No image is connected until the client calls start-image.');
  if (choice.kind === 'launch') return image.launch(choice).catch(() => undefined);
  const attached = image.attachWhenRunning(choice.image).catch(() => undefined);
  if ((await runningImages(image.home, choice.image)).length > 0) {
    // The image may end between the two looks, and then nothing is coming.
    return Promise.race([attached, delay(ATTACH_WAIT_MILLISECONDS, undefined, { ref: false })]);
  }
  log(`Waiting for an image. Paste this into its Playground and run it:\n${await image.attachLine()}`);
}
