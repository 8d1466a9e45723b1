import { join } from 'node:path';
import { didYouMean } from '../common/wording';
import { Supervisor } from '../image/supervisor';
import { createCodeIndex, ImageStarter, nearestNames } from '../operations';
import { builtInNames } from '../tools/groups';
import { createToolbox } from '../tools/toolbox';
import type { Options } from './arguments';

export type Log = (line: string) => void;

/** The supervisor and the tools, as the command's options want them. */
export function createHost(options: Options, packageRoot: string, howToConnect: string, log: Log) {
  const { workspace, limits, readOnly, selection, download, image: choice } = options;
  const smalltalkDir = join(packageRoot, 'src', 'smalltalk');
  const image = new Supervisor({ smalltalkDir, howToConnect, limits: () => limits, log });
  const starter = new ImageStarter(image, {
    workspace: () => workspace,
    configured: () => choice,
    download: () => download,
  });
  const registry = createToolbox(image, {
    code: createCodeIndex(image, [workspace]),
    starter,
    selection,
    linksWorkspace: options.link,
    log,
  });
  registry.setReadOnlyMode(readOnly);
  return { image, starter, registry };
}

/** Such a name cannot be refused, since an image may define it later. But a mistyped one should not pass unremarked. */
export function warnOfUnknownTools({ selection: { only = [], without = [] } }: Options, log: Log): void {
  const known = builtInNames();
  for (const name of [...only, ...without].filter((each) => !known.includes(each))) {
    const hint = didYouMean(nearestNames(name, known)).replace('\n', ' ');
    log(`"${name}" is no built-in tool or group, so it is taken for a tool or package of the image.${hint}`);
  }
}

/** Aborted by SIGINT, SIGTERM or SIGHUP. */
export function terminationSignal(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => controller.abort());
  return controller.signal;
}
