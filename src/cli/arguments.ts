import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { expandHome } from '../common/paths';
import { VERSIONS } from '../image/install/archives';
import { DEFAULT_LIMITS, MAX_SECONDS } from '../image/limits';
import type { Limits } from '../image/protocol';
import { CUSTOM_GROUP, GROUPS, type ToolSelection } from '../tools/groups';

export const EXIT_USAGE = 2;
const DEFAULT_VERSION = '13';

export const HELP = `Serves a live Pharo image to an MCP client on stdin and stdout.

Usage: pharo-mcp [--workspace DIR] [--vm PATH --image PATH] [--attach [IMAGE]] [--link] [--read-only]
       pharo-mcp call TOOL [JSON] [options]
       pharo-mcp setup CLIENT

With no options, the client connects an image by calling start-image.
"call" calls one tool, on the VS Code window or the image that is running for the workspace.
JSON holds its arguments, and - reads them from stdin. It exits with 1 if the tool reports an error.
"setup" registers this command with an agent. See pharo-mcp setup --help.

  --vm PATH          The Pharo VM: its program, its folder or a Pharo.app. Default: $PHARO_MCP_VM
  --image PATH       The image to launch headless. It ends with this command and is not saved.
                     If it already listens, it is attached to instead. Default: $PHARO_MCP_IMAGE
  --attach [IMAGE]   Use an image that is running, and leave it running. Name it if several are.
  --workspace DIR    The project: its code is read, and relative paths start from it. Default: the current one
  --link             Load the workspace's project into the image and link it, so that the two follow each other
  --read-only        Offer only the tools, resources and prompts that run and change no code

Which tools are offered. NAMES are tools, groups, or packages that declare tools, with commas between:
  --tools NAMES          Only these
  --without-tools NAMES  Not these, even if --tools names them
  The groups are ${GROUPS.map(({ name }) => name).join(', ')}, and ${CUSTOM_GROUP} for all that are not built in.

What start-image downloads:
  --download-version N   Pharo 12, 13 or 14. Default: ${DEFAULT_VERSION}
  --download-mirror URL  A site laid out like the official one

Limits for each call:
  --timeout SECONDS  How long it may run. Default: ${DEFAULT_LIMITS.seconds}
  --stack-depth N    How many frames deep its stack may grow. Default: ${DEFAULT_LIMITS.stackDepth}
  --memory MB        How much the image may grow. Default: ${DEFAULT_LIMITS.memoryMegabytes}

  -h, --help         Show this text
  -v, --version      Show the version

Running images are listed in $PHARO_MCP_HOME, by default ~/.pharo-mcp.
`;

export type ImageChoice =
  | { kind: 'none'; vm?: string }
  | { kind: 'launch'; vm: string; image: string }
  | { kind: 'attach'; image: string | undefined };

export interface Options {
  workspace: string;
  image: ImageChoice;
  limits: Partial<Limits>;
  readOnly: boolean;
  link: boolean;
  selection: ToolSelection;
  download: { version: string; mirror?: string };
}

export interface CallCommand extends Options {
  kind: 'call';
  tool: string;
  /** JSON, or `-` for stdin. */
  json: string;
  /** Whether a flag, and not just the environment, names the image. */
  namesImage: boolean;
  /** A window has its own image and limits, so a call with a flag about those does not go to one. */
  mayUseWindow: boolean;
}

export type Command = { kind: 'help' } | { kind: 'version' } | ({ kind: 'serve' } & Options) | CallCommand;

const OPTIONS = {
  workspace: { type: 'string' },
  vm: { type: 'string' },
  image: { type: 'string' },
  attach: { type: 'string' },
  link: { type: 'boolean' },
  'read-only': { type: 'boolean' },
  tools: { type: 'string' },
  'without-tools': { type: 'string' },
  timeout: { type: 'string' },
  'stack-depth': { type: 'string' },
  memory: { type: 'string' },
  'download-version': { type: 'string' },
  'download-mirror': { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

const LIMIT_FLAGS = [
  { flag: 'timeout', limit: 'seconds', least: 1, most: MAX_SECONDS },
  { flag: 'stack-depth', limit: 'stackDepth', least: 1000, most: 100_000_000 },
  { flag: 'memory', limit: 'memoryMegabytes', least: 16, most: 1_000_000 },
] as const;

type Values = ReturnType<typeof readFlags>['values'];

/** Throws, naming the argument, unless the command makes sense and the files that it names exist. */
export function parseCommand(argv: string[], env: NodeJS.ProcessEnv, cwd: string): Command {
  const isCall = argv[0] === 'call';
  const { values, positionals } = readFlags(isCall ? argv.slice(1) : argv, isCall);
  if (values.help) return { kind: 'help' };
  if (values.version) return { kind: 'version' };
  const workspace = resolve(cwd, expandHome(values.workspace ?? '.'));
  if (!statOf(workspace)?.isDirectory()) throw new Error(`The workspace ${workspace} is not a folder.`);
  if (values.link && values['read-only'])
    throw new Error('--link loads code, so it cannot go with --read-only.');
  const options: Options = {
    workspace,
    limits: readLimits(values),
    image: chooseImage(values, env, workspace),
    readOnly: values['read-only'] ?? false,
    link: values.link ?? false,
    selection: { only: readNames(values, 'tools'), without: readNames(values, 'without-tools') },
    download: readDownload(values),
  };
  if (!isCall) return { kind: 'serve', ...options };

  const [tool, json = '{}', stray] = positionals;
  if (!tool) throw new Error('Name the tool to call, as in: pharo-mcp call system-info');
  if (stray !== undefined) throw new Error(`"${stray}" is one argument too many. Put the JSON in quotes.`);
  const namesImage = values.image !== undefined;
  const mayUseWindow = Object.keys(values).every((flag) => flag === 'workspace');
  return { kind: 'call', ...options, tool, json, namesImage, mayUseWindow };
}

function readFlags(argv: string[], allowPositionals: boolean) {
  // parseArgs has no optional values, so a bare --attach is given an empty one.
  const args = argv.map((arg, index) =>
    arg === '--attach' && (argv[index + 1]?.startsWith('-') ?? true) ? '--attach=' : arg,
  );
  const { values, positionals, tokens } = parseArgs({
    args,
    options: OPTIONS,
    tokens: true,
    allowPositionals,
  });
  const seen = new Set<string>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    if (seen.has(token.name)) throw new Error(`--${token.name} is given twice.`);
    if (token.value === '' && token.name !== 'attach') throw new Error(`--${token.name} is empty.`);
    seen.add(token.name);
  }
  return { values, positionals };
}

function readNames(values: Values, flag: 'tools' | 'without-tools'): string[] | undefined {
  const names = values[flag]?.split(/[\s,]+/).filter(Boolean);
  if (names?.length === 0) throw new Error(`--${flag} is empty.`);
  const pattern = names?.find((name) => /[*?]/.test(name));
  if (pattern) throw new Error(`--${flag} takes whole names, not a pattern such as "${pattern}".`);
  return names;
}

function readDownload({ 'download-version': version = DEFAULT_VERSION, 'download-mirror': mirror }: Values) {
  if (VERSIONS.includes(version)) return { version, mirror };
  throw new Error(`--download-version must be one of ${VERSIONS.join(', ')}, not "${version}".`);
}

function readLimits(values: Values): Partial<Limits> {
  const limits: Partial<Limits> = {};
  for (const { flag, limit, least, most } of LIMIT_FLAGS) {
    const text = values[flag];
    if (text === undefined) continue;
    if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most) {
      throw new Error(`--${flag} must be a whole number from ${least} to ${most}, not "${text}".`);
    }
    limits[limit] = Number(text);
  }
  return limits;
}

function chooseImage(values: Values, env: NodeJS.ProcessEnv, workspace: string): ImageChoice {
  if (values.attach !== undefined) {
    if (values.vm ?? values.image) {
      throw new Error('--attach launches nothing, so it takes no --vm or --image. Write --attach IMAGE.');
    }
    return { kind: 'attach', image: values.attach ? imageFile(workspace, values.attach) : undefined };
  }
  const vm = values.vm ?? env.PHARO_MCP_VM;
  const image = values.image ?? env.PHARO_MCP_IMAGE;
  if (!vm && !image) return { kind: 'none' };
  if (!vm) throw new Error('An image is given but no VM. Add --vm PATH, or set PHARO_MCP_VM.');
  if (!image && values.vm)
    throw new Error('A VM is given but no image. Add --image PATH, or set PHARO_MCP_IMAGE.');
  const vmPath = resolve(workspace, expandHome(vm));
  const program = basename(vm) === vm && !statOf(vmPath) ? vm : vmPath;
  return image
    ? { kind: 'launch', vm: program, image: imageFile(workspace, image) }
    : { kind: 'none', vm: program };
}

function imageFile(workspace: string, given: string): string {
  const path = resolve(workspace, expandHome(given));
  const stats = statOf(path);
  if (!stats?.isFile()) throw new Error(`The image ${path} ${stats ? 'is not a file' : 'does not exist'}.`);
  return path;
}

function statOf(path: string) {
  try {
    return statSync(path);
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}
