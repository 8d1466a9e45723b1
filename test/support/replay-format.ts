import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { SHIPPED } from '../../src/image/home';
import type { ImageInfo, ImageTools } from '../../src/image/protocol';

export const RECORDING_FORMAT = 1;
export const RECORDING_FILE = join(import.meta.dirname, '../recordings/scenario.json');
export const SMALLTALK_DIR = join(import.meta.dirname, '../../src/smalltalk');
export const RECORD_AGAIN = 'Run `npm run record` with PHARO_MCP_VM and PHARO_MCP_IMAGE set.';

export interface Exchange {
  method: string;
  params: Record<string, unknown>;
  /** The names of the image's tools before a request that changed them. */
  toolsBefore?: string[];
  /** The list that the image announced before it answered. */
  toolsChanged?: ImageTools;
  /** Set if the answer came only after a cancellation. */
  cancelled?: true;
  result: unknown;
}

export interface Recording {
  format: number;
  smalltalkHash: string;
  hello: { info: ImageInfo; tools: ImageTools };
  /** The answer to `ping`, which a client may send at any time. */
  ping: unknown;
  exchanges: Exchange[];
}

/** Who asks and under which limits. No recorded request comes near a limit, so these decide no answer. */
const INCIDENTAL = ['who', 'limits', 'progressToken', 'maxCharacters'];

/** The parameters by which a request is found in a recording. */
export function essentialParams(params: unknown): Record<string, unknown> {
  return Object.fromEntries(Object.entries(params ?? {}).filter(([name]) => !INCIDENTAL.includes(name)));
}

export function toolNames({ tools }: ImageTools): string[] {
  return tools.map(({ name }) => name);
}

/** Of the Smalltalk that ships. Line ends, a BOM and the files that a desktop leaves behind do not count. */
export async function hashSmalltalk(directory = SMALLTALK_DIR): Promise<string> {
  const paths = (await readdir(directory, { recursive: true }))
    .filter((path) => path.endsWith('.st'))
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => SHIPPED.includes(path.split('/')[0] ?? ''))
    .sort();
  const hash = createHash('sha256');
  for (const path of paths) {
    const text = await readFile(join(directory, path), 'utf8');
    hash.update(`${path}\0${text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n')}\0`);
  }
  return hash.digest('hex');
}

/** Rejects unless the recording was made, in today's format, from the Smalltalk that is in the folder now. */
export async function readRecording(file = RECORDING_FILE, smalltalkDir = SMALLTALK_DIR): Promise<Recording> {
  let recording: Recording;
  try {
    recording = JSON.parse(await readFile(file, 'utf8')) as Recording;
  } catch (cause) {
    throw new Error(`The recording ${file} cannot be read. ${RECORD_AGAIN}`, { cause });
  }
  if (recording.format !== RECORDING_FORMAT) {
    throw new Error(`The recording is not in format ${RECORDING_FORMAT}. ${RECORD_AGAIN}`);
  }
  if (recording.smalltalkHash !== (await hashSmalltalk(smalltalkDir))) {
    throw new Error(`src/smalltalk has changed since the recording was made. ${RECORD_AGAIN}`);
  }
  return recording;
}
