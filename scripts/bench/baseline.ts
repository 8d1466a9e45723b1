import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { type ImageCopy, startAndPaste } from '../../test/support/pharo';
import { until } from '../../test/support/until';

export interface Baseline {
  /** The text that a handler of `baseline.st` answers. It must match `expected`. */
  ask(handler: string, argument: string, expected: RegExp): Promise<string>;
  stop(): Promise<void>;
}

/** Starts a stock image that serves Pharo's own queries, with no bridge in it. */
export async function startBaseline(copy: ImageCopy): Promise<Baseline> {
  const secret = randomUUID();
  const script = await readFile(path.join(import.meta.dirname, 'baseline.st'), 'utf8');
  const image = await startAndPaste(copy, `${script} value: '${secret}'`);
  let port = '';
  const portFile = path.join(path.dirname(copy.image), 'port');
  if (!(await until(async () => (port = await readFile(portFile, 'utf8').catch(() => '')) !== '', 120))) {
    await image.stop();
    throw new Error(`The baseline's image did not start.${image.process.describeOutput()}`);
  }
  return {
    stop: () => image.stop(),
    async ask(handler, body, expected) {
      const response = await fetch(`http://127.0.0.1:${port}/${secret}/${handler}`, { method: 'POST', body });
      const text = await response.text();
      if (response.ok && expected.test(text)) return text;
      throw new Error(`Pharo's ${handler} answered: ${text.slice(0, 500)}`);
    },
  };
}
