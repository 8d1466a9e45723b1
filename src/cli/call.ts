import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text as readText } from 'node:stream/consumers';
import { isRecord } from '../common/records';
import { messageOf } from '../common/wording';
import { runningImages } from '../image/descriptors';
import { defaultHome } from '../image/home';
import { callOver } from '../mcp/client';
import { connectToWindowOn } from '../relay/window-file';
import type { CallContext, Content, ToolResult } from '../tools/tool';
import { type CallCommand, EXIT_USAGE } from './arguments';
import { createHost, type Log, terminationSignal, warnOfUnknownTools } from './host';

const EXIT_SIGNALLED = 130;
const HOW_TO_CONNECT =
  'Open this folder in VS Code and run "pharo-mcp call start-image", or pass --vm PATH --image PATH to launch an image for one call.';

/** Calls one tool, prints its answer, and answers the exit code. */
export async function call(command: CallCommand, packageRoot: string, log: Log): Promise<number> {
  const json = command.json === '-' ? await readText(process.stdin) : command.json;
  const args = parseArguments(json, log);
  if (!args) return EXIT_USAGE;
  warnOfUnknownTools(command, log);
  const context = { who: 'pharo-mcp call', signal: terminationSignal() };
  try {
    const window = command.mayUseWindow && (await connectToWindowOn(defaultHome(), command.workspace));
    const { result, isKnown } = window
      ? await callOver(window, command.tool, args, context)
      : await callHere(command, args, packageRoot, context, log);
    const text = (await Promise.all(result.content.map(asText))).join('\n');
    await new Promise((done) => (isKnown ? process.stdout : process.stderr).write(`${text}\n`, done));
    if (context.signal.aborted) return EXIT_SIGNALLED;
    return !isKnown ? EXIT_USAGE : result.isError ? 1 : 0;
  } catch (error) {
    log(context.signal.aborted ? 'The call was cancelled.' : messageOf(error));
    return context.signal.aborted ? EXIT_SIGNALLED : 1;
  }
}

function parseArguments(json: string, log: Log): Record<string, unknown> | undefined {
  const expected = 'The arguments must be a JSON object, such as {"expression": "3 + 4"}.';
  try {
    const args: unknown = JSON.parse(json);
    if (isRecord(args)) return args;
    log(expected);
  } catch (error) {
    log(`${expected} ${messageOf(error)}`);
  }
  return undefined;
}

/** With no window: on the image that the options name, else on one that is running, else on the files. */
async function callHere(
  command: CallCommand,
  args: Record<string, unknown>,
  packageRoot: string,
  context: CallContext,
  log: Log,
): Promise<{ result: ToolResult; isKnown: boolean }> {
  const { image, starter, registry } = createHost(command, packageRoot, HOW_TO_CONNECT, () => undefined);
  const { image: choice, tool } = command;
  try {
    if (choice.kind === 'attach') {
      if ((await runningImages(image.home, choice.image)).length === 0) {
        throw new Error(`${choice.image ?? 'An image'} with the bridge is not running.`);
      }
      await image.attachWhenRunning(choice.image, context.signal);
    } else if (tool !== 'start-image') {
      const isAttached = !command.namesImage && (await starter.attachIfRunning());
      if (!isAttached && choice.kind === 'launch') await image.launch(choice, context.signal);
    }
    const isKnown = registry.has(tool);
    const result = await registry.call(tool, args, context);
    if (image.pid !== undefined)
      log('The image was launched for this call alone. It ends now, and is not saved.');
    return { result, isKnown };
  } finally {
    await Promise.all([registry.images.dispose(), image.dispose(), starter.last()]);
  }
}

/** A terminal shows no picture, so one goes to a file. */
async function asText(item: Content): Promise<string> {
  if (item.type === 'text') return item.text;
  const ending = /^image\/(\w+)/.exec(item.mimeType)?.[1] ?? 'bin';
  const file = join(await mkdtemp(join(tmpdir(), 'pharo-mcp-')), `picture.${ending}`);
  await writeFile(file, item.data, 'base64');
  return `Picture: ${file}`;
}
