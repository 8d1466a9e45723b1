import path from 'node:path';
import { Supervisor, type SupervisorOptions } from '../../src/image/supervisor';
import { createCodeIndex } from '../../src/operations';
import type { ToolResult } from '../../src/tools/tool';
import { createToolbox } from '../../src/tools/toolbox';
import type { ImageCopy } from './pharo';

export const smalltalkDir = path.resolve(import.meta.dirname, '../../src/smalltalk');

export function textOf(result: ToolResult): string {
  return result.content.map((item) => (item.type === 'text' ? item.text : `<${item.mimeType}>`)).join('\n');
}

export type Client = ReturnType<typeof createClient>;

/** A supervisor and its tools, as the extension and the command put them together. */
export function createClient(
  copy: Pick<ImageCopy, 'home'>,
  options: Partial<SupervisorOptions> = {},
  folders: string[] = [],
) {
  const image = new Supervisor({ smalltalkDir, home: copy.home, howToConnect: 'Launch one.', ...options });
  const code = createCodeIndex(image, folders);
  const registry = createToolbox(image, { code });

  async function call(name: string, args: object = {}, signal?: AbortSignal) {
    const result = await registry.call(name, args, { who: 'test', signal });
    return { text: textOf(result), isError: result.isError ?? false };
  }

  /** The printed value of Smalltalk that must succeed. It does not need the `evaluate` tool. */
  async function print(source: string): Promise<string> {
    const params = { source, mode: 'print', maxCharacters: 100_000 } as const;
    const { value, failure } = await image.request('evaluate', params, { who: 'test', seconds: 100 });
    if (failure) throw new Error(JSON.stringify(failure, null, 1));
    return value.text ?? '';
  }

  return {
    image,
    code,
    registry,
    call,
    print,
    evaluate: (expression: string, more: object = {}) => call('evaluate', { expression, ...more }),
    toolNames: () => registry.entries().map((entry) => entry.tool.name),
  };
}

/** A Smalltalk string literal. */
export function quote(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

export function isAlive(pid: number | undefined): boolean {
  try {
    return pid !== undefined && process.kill(pid, 0);
  } catch {
    return false;
  }
}
