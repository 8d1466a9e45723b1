import { join } from 'node:path';
import { Supervisor } from '../image/supervisor';
import { createCodeIndex, ImageStarter } from '../operations';
import { createToolbox } from '../tools/toolbox';
import type { Options } from './arguments';

export type Log = (line: string) => void;

/** The supervisor and the tools, as the command's options want them. */
export function createHost(options: Options, packageRoot: string, howToConnect: string, log: Log) {
  const { workspace, limits, readOnly, download, image: choice } = options;
  const smalltalkDir = join(packageRoot, 'src', 'smalltalk');
  const image = new Supervisor({ smalltalkDir, howToConnect, limits: () => limits, log });
  const starter = new ImageStarter(image, {
    workspace: () => workspace,
    configured: () => choice,
    download: () => download,
  });
  const registry = createToolbox(image, { code: createCodeIndex(image, [workspace]), starter, log });
  registry.setReadOnlyMode(readOnly);
  return { image, starter, registry };
}

/** Aborted by SIGINT, SIGTERM or SIGHUP. */
export function terminationSignal(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => controller.abort());
  return controller.signal;
}
