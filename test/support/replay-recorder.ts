import { homedir, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { BridgeConnection } from '../../src/image/connection';
import { Supervisor } from '../../src/image/supervisor';
import { evaluate } from '../../src/operations';
import type { ToolRegistry } from '../../src/tools/registry';
import { createToolbox } from '../../src/tools/toolbox';
import { copyImage, livePharo } from './pharo';
import { hashSmalltalk, RECORDING_FORMAT, SMALLTALK_DIR, type Recording } from './replay-format';
import { startProxy } from './replay-proxy';
import { steps, type Step } from './scenario';

const IMAGE_PATH = '/recorded/Recorded.image';
const MEMORY_BYTES = 100_000_000;
const HANDLES = ['handle', 'keyHandle'];
const IDS = ['save', 'journal', 'revision'];
const MAX_CHARACTERS = 40_000;
const PING_MILLISECONDS = 30_000;
const LOOP_MILLISECONDS = 1000;

/** Runs the scenario in a copy of the real image, and answers the text of its recording. */
export async function record(): Promise<string> {
  if (!livePharo) throw new Error('Recording needs real Pharo. Set PHARO_MCP_VM and PHARO_MCP_IMAGE.');
  const smalltalkHash = await hashSmalltalk();
  const copy = await copyImage();
  const proxyHome = join(copy.home, 'proxy');
  const supervise = (home: string) =>
    new Supervisor({ smalltalkDir: SMALLTALK_DIR, home, howToConnect: 'The image has gone.' });
  const [owner, client] = [supervise(copy.home), supervise(proxyHome)];
  try {
    await owner.launch(copy);
    const [real] = await owner.runningImages();
    if (!real) throw new Error('The image published no descriptor.');
    const proxy = await startProxy(proxyHome, real);
    try {
      const probe = await BridgeConnection.open(proxy.descriptor);
      await probe.answersWithin(PING_MILLISECONDS);
      probe.close();
      const registry = createToolbox(client);
      await client.attach(proxy.descriptor);
      for (const step of steps) await perform(step, client, registry);
    } finally {
      await proxy.stop();
    }
    const { hello, ping, exchanges } = proxy.heard;
    if (!hello || ping === undefined) throw new Error('The image did not answer hello and ping.');
    const text = publishable({ format: RECORDING_FORMAT, smalltalkHash, hello, ping, exchanges });
    const folders = [dirname(real.imagePath), copy.home, copy.vm, SMALLTALK_DIR, homedir(), tmpdir()];
    checkPublishable(text, [real.secret, proxy.descriptor.secret, ...folders]);
    return text;
  } finally {
    await client.dispose();
    await owner.dispose();
    await copy.remove();
  }
}

/** Throws unless the step ends as the scenario says, so that a broken bridge is never recorded. */
async function perform(step: Step, image: Supervisor, registry: ToolRegistry): Promise<void> {
  const who = 'Recorder';
  const unexpected = (answer: unknown) =>
    new Error(`The step ${JSON.stringify(step)} was answered with ${JSON.stringify(answer)}`);
  if ('name' in step) {
    const result = await registry.call(step.name, step.arguments, { who });
    if (result.isError) throw unexpected(result);
    return;
  }
  const signal = step.fails === 'stopped' ? AbortSignal.timeout(LOOP_MILLISECONDS) : undefined;
  const outcome = await evaluate(image, { source: step.source, mode: step.mode }, { who, signal });
  if (outcome.failure?.kind !== step.fails) throw unexpected(outcome);
}

/**
 * Leaves out this machine's image path, and each failure's `line`, which may quote Pharo's own source.
 * So that recording twice gives the same file, ids are numbered in order and the memory in use is a fixed figure.
 */
function publishable(recording: Recording): string {
  const numbers = new Map<unknown, number>();
  function numberOf(id: unknown): number {
    const number = numbers.get(id) ?? numbers.size + 1;
    numbers.set(id, number);
    return number;
  }
  function redact(key: string, value: unknown): unknown {
    if (key === 'imagePath') return IMAGE_PATH;
    if (key === 'memoryBytes') return MEMORY_BYTES;
    if (key === 'line') return undefined;
    if (HANDLES.includes(key)) return numberOf(value);
    return IDS.includes(key) ? `${key}-${numberOf(value)}` : value;
  }
  return `${JSON.stringify(recording, redact, 2)}\n`;
}

function checkPublishable(text: string, privateTexts: string[]): void {
  if (privateTexts.some((word) => word.length > 1 && text.includes(JSON.stringify(word).slice(1, -1)))) {
    throw new Error('The recording holds a secret or a path of this machine.');
  }
  if (text.length > MAX_CHARACTERS) {
    throw new Error(`The recording has ${text.length} characters, over the limit of ${MAX_CHARACTERS}.`);
  }
}
